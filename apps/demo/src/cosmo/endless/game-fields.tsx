import { type Choice, CosmoError, type Game } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import type { Draft } from '../../storage/draft';
import { EnteredText, NumberField } from '../../ui/entered-fields';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { useProblem } from '../../ui/use-problem';
import { messageOf } from '../../ui/words';
import { useUnit } from '../settings';
import { CHOICE_FORMS, readChoice, writeChoice } from './choice-text';
import type { Constant } from './constants';
import { type Design, editableGame, withTyped } from './design';
import { inPageTerms } from './page-terms';
import { inUnit, type Unit } from './units';

export interface GameEditor extends Design {
  readonly unit: Unit;
  /** Takes a changed game, or says why the field with this label cannot have that value. */
  readonly change: (label: string, changed: Game, perSecond?: readonly string[]) => void;
  /** The same for one constant, as it was typed in the chosen unit. */
  readonly enter: <Value extends Choice>(constant: Constant<Value>, typed: Value) => void;
  /** Says why, and belongs near the fields. */
  readonly notice: VNode;
}

function describeRefusal(error: unknown): string {
  if (!(error instanceof CosmoError) || error.code === 'limit-exceeded') {
    return 'With that value the game moves too slowly, or its pipes lie too far off, for this page to show.';
  }
  if (error.path === 'cosmo.bouncePower') return 'It must be a speed above 0, of at most a billion pixels a frame.';
  if (error.path.endsWith('.max') && error.expected.includes('min'))
    return 'A range must go from the lower number to the higher.';
  if (error.found === 'a timer') return 'A game cannot have both a timer and speeds that change.';
  return `${error.path.endsWith('.step') ? 'Its step' : 'It'} must be ${inPageTerms(error.expected)}.`;
}

export function useGameEditor(draft: Draft<Design>): GameEditor {
  const [problem, setProblem] = useProblem<Problem>();
  const [unit] = useUnit();

  function change(label: string, changed: Game, perSecond = draft.value.perSecond): void {
    try {
      draft.change({ ...draft.value, game: editableGame(changed), perSecond });
    } catch (error) {
      setProblem({
        text: `“${label}” was not changed. ${describeRefusal(error)}`,
        detail: inPageTerms(messageOf(error)),
      });
    }
  }

  return {
    ...draft.value,
    unit,
    change,
    enter: (constant, typed) => {
      const { game, perSecond } = withTyped(draft.value, constant, typed, unit);
      change(constant.label, game, perSecond);
    },
    notice: <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />,
  };
}

export function ConstantField({ editor, constant }: { editor: GameEditor; constant: Constant }): VNode {
  return (
    <NumberField
      label={constant.label}
      fractions
      value={inUnit(constant, editor.unit).read(editor.game)}
      onChange={(value) => editor.enter(constant, value)}
    />
  );
}

/** What the game draws anew for each pipe. */
export function DrawnField({ editor, constant }: { editor: GameEditor; constant: Constant<Choice> }): VNode {
  return (
    <EnteredText
      label={constant.perTime ? `${constant.label}, ${editor.unit}s` : constant.label}
      value={writeChoice(inUnit(constant, editor.unit).read(editor.game))}
      read={readChoice}
      advice={`Write ${CHOICE_FORMS}.`}
      onChange={(choice) => editor.enter(constant, choice)}
    />
  );
}
