import type { Choice, Speed, Stage } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { EnteredText, NumberField } from '../../ui/entered-fields';
import { useUnit } from '../settings';
import { CHOICE_FORMS, readChoice, writeChoice } from './choice-text';
import { type Constant, inUnit, withEndless, withRules } from './constants';
import { ConstantField, type GameEditor } from './game-fields';

/** How many pipes after the last one a new stage or speed starts. */
const NEXT_AFTER = 10;

const DRAWN = [
  ['gap', 'gap'],
  ['spacing', 'spacing'],
  ['topHeight', 'top'],
  ['maxJump', 'jump'],
] as const;

interface OptionalFieldProps {
  readonly label: string;
  readonly value: Choice | undefined;
  readonly onChange: (value: Choice | undefined) => void;
}

function OptionalField({ label, value, onChange }: OptionalFieldProps): VNode {
  return (
    <EnteredText
      label={label}
      value={value === undefined ? '' : writeChoice(value)}
      read={(text) => (text.trim() === '' ? null : readChoice(text))}
      advice={`Leave it empty, or write ${CHOICE_FORMS}.`}
      onChange={(choice) => onChange(choice ?? undefined)}
    />
  );
}

export function JumpField({ editor: { game, change } }: { editor: GameEditor }): VNode {
  const label = 'Largest jump, if any';
  return (
    <EnteredText
      label={label}
      value={String(game.endless.maxJump ?? '')}
      read={(text) => (text.trim() === '' ? null : readNumber(text))}
      advice="Write how far a gap’s top may be from the last, or leave it empty."
      onChange={(maxJump) => change(label, withEndless(game, { maxJump: maxJump ?? undefined }))}
    />
  );
}

function readNumber(text: string): number | undefined {
  const choice = readChoice(text);
  return typeof choice === 'number' ? choice : undefined;
}

function nextAfter(list: readonly (Stage | Speed)[]): number {
  return (list.at(-1)?.after ?? 0) + NEXT_AFTER;
}

export function StageFields({ editor: { game, change } }: { editor: GameEditor }): VNode {
  const { stages = [], gap } = game.endless;
  const set = (label: string, list: readonly Stage[]): void => change(label, withEndless(game, { stages: list }));
  const lastGap = stages.findLast((stage) => stage.gap !== undefined)?.gap ?? gap;
  return (
    <>
      <p class="hint">A stage changes the pipes after so many have been dealt. An empty field stays as it was.</p>
      {stages.map((stage, index) => {
        const name = `Stage ${index + 1}`;
        const edit = (word: string, part: object): void =>
          set(`${name} ${word}`, stages.with(index, { ...stage, ...part }));
        return (
          <div key={index} class="fields step">
            <NumberField label={`${name} after`} value={stage.after} onChange={(after) => edit('after', { after })} />
            {DRAWN.map(([key, word]) => (
              <OptionalField
                key={key}
                label={`${name} ${word}`}
                value={stage[key]}
                onChange={(value) => edit(word, { [key]: value })}
              />
            ))}
            <button aria-label={`Remove ${name}`} onClick={() => set(name, stages.toSpliced(index, 1))}>
              Remove
            </button>
          </div>
        );
      })}
      <div class="row">
        <button class="small" onClick={() => set('Stages', [...stages, { after: nextAfter(stages), gap: lastGap }])}>
          Add a stage
        </button>
      </div>
    </>
  );
}

function speedAt(index: number): Constant {
  return {
    label: `Speed ${index + 1}`,
    perTime: 1,
    read: ({ rules }) => rules.speeds![index]!.pipeSpeed,
    write: (game, pipeSpeed) =>
      withRules(game, { speeds: game.rules.speeds!.with(index, { ...game.rules.speeds![index]!, pipeSpeed }) }),
  };
}

export function SpeedFields({ editor }: { editor: GameEditor }): VNode {
  const { game, change } = editor;
  const [unit] = useUnit();
  const { speeds = [] } = game.rules;
  const set = (label: string, list: readonly Speed[]): void => change(label, withRules(game, { speeds: list }));
  const { pipeSpeed } = speeds.at(-1) ?? game;
  return (
    <>
      <p class="hint">A speed, in pixels a {unit}, holds after so many pipes have been passed.</p>
      {speeds.map((speed, index) => {
        const name = `Speed ${index + 1}`;
        return (
          <div key={index} class="fields step">
            <NumberField
              label={`${name} after`}
              value={speed.after}
              onChange={(after) => set(`${name} after`, speeds.with(index, { ...speed, after }))}
            />
            <ConstantField editor={editor} constant={inUnit(speedAt(index), unit)} />
            <button aria-label={`Remove ${name}`} onClick={() => set(name, speeds.toSpliced(index, 1))}>
              Remove
            </button>
          </div>
        );
      })}
      <div class="row">
        <button class="small" onClick={() => set('Speeds', [...speeds, { after: nextAfter(speeds), pipeSpeed }])}>
          Add a speed
        </button>
      </div>
    </>
  );
}
