import { CosmoError, type Game } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import type { Draft } from '../../storage/draft';
import { EnteredText, NumberField } from '../../ui/entered-fields';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { useProblem } from '../../ui/use-problem';
import { messageOf } from '../../ui/words';
import { CHOICE_FORMS, readChoice, writeChoice } from './choice-text';
import { type Constant, withEndless } from './constants';
import { viewableGame } from './games';

export interface GameEditor {
  readonly game: Game;
  /** Takes a changed game, or says why the field with this label cannot have that value. */
  readonly change: (label: string, changed: Game | (() => Game)) => void;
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
  return `${error.path.endsWith('.step') ? 'Its step' : 'It'} must be ${error.expected}.`;
}

export function useGameEditor(draft: Draft<Game>): GameEditor {
  const [problem, setProblem] = useProblem<Problem>();
  return {
    game: draft.value,
    change: (label, changed) => {
      try {
        draft.change(viewableGame(typeof changed === 'function' ? changed() : changed));
      } catch (error) {
        setProblem({ text: `“${label}” was not changed. ${describeRefusal(error)}`, detail: messageOf(error) });
      }
    },
    notice: <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />,
  };
}

export function ConstantField({
  editor: { game, change },
  constant,
}: {
  editor: GameEditor;
  constant: Constant;
}): VNode {
  const { label, read, write } = constant;
  return (
    <NumberField
      label={label}
      fractions
      value={read(game)}
      onChange={(value) => change(label, () => write(game, value))}
    />
  );
}

interface DrawnFieldProps {
  readonly editor: GameEditor;
  readonly label: string;
  readonly name: 'gap' | 'spacing' | 'topHeight';
}

/** What the game draws anew for each pipe. */
export function DrawnField({ editor: { game, change }, label, name }: DrawnFieldProps): VNode {
  return (
    <EnteredText
      label={label}
      value={writeChoice(game.endless[name] ?? [])}
      read={readChoice}
      advice={`Write ${CHOICE_FORMS}.`}
      onChange={(choice) => change(label, withEndless(game, { [name]: choice }))}
    />
  );
}
