import type { Speed, Stage } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { NumberField } from '../../ui/entered-fields';
import { speedAt, timerAt, withEndless, withRules, withStage } from './constants';
import { withoutEntry } from './design';
import { ConstantField, type GameEditor } from './game-fields';
import { OptionalField, OptionalNumber } from './optional-fields';
import { inUnit } from './units';

/** How many pipes after the last one a new stage or speed starts. */
const NEXT_AFTER = 10;

const DRAWN = [
  ['gap', 'gap'],
  ['topHeight', 'top'],
  ['maxJump', 'jump'],
] as const;

export function JumpField({ editor: { game, change } }: { editor: GameEditor }): VNode {
  const label = 'Largest jump, if any';
  return (
    <OptionalNumber
      label={label}
      value={game.endless.maxJump}
      least={0}
      advice="Write how far a gap’s top may be from the last, or leave it empty."
      onChange={(maxJump) => change(label, withEndless(game, { maxJump }))}
    />
  );
}

function nextAfter(list: readonly (Stage | Speed)[]): number {
  return (list.at(-1)?.after ?? 0) + NEXT_AFTER;
}

/** A stage's spacing, or its timer in a game that has one. */
function PaceField({ editor, index }: { editor: GameEditor; index: number }): VNode {
  const { game, change, unit } = editor;
  const { spacing, every } = game.endless.stages![index]!;
  if (spacing !== undefined || (every ?? game.endless.every) === undefined) {
    const label = `Stage ${index + 1} spacing`;
    return (
      <OptionalField
        label={label}
        value={spacing}
        onChange={(value) => change(label, withStage(game, index, { spacing: value }))}
      />
    );
  }
  const timer = timerAt(index);
  return (
    <OptionalField
      label={timer.label}
      value={every && inUnit(timer, unit).read(game)}
      onChange={(value) =>
        value === undefined ? change(timer.label, withStage(game, index, { every: value })) : editor.enter(timer, value)
      }
    />
  );
}

export function StageFields({ editor }: { editor: GameEditor }): VNode {
  const { game, change, perSecond } = editor;
  const { stages = [], gap } = game.endless;
  const set = (label: string, list: readonly Stage[], paths?: string[]): void =>
    change(label, withEndless(game, { stages: list }), paths);
  const lastGap = stages.findLast((stage) => stage.gap !== undefined)?.gap ?? gap;
  return (
    <>
      <p class="hint">A stage changes the pipes after so many have been dealt. An empty field stays as it was.</p>
      {stages.map((stage, index) => {
        const name = `Stage ${index + 1}`;
        const edit = (word: string, part: object): void => change(`${name} ${word}`, withStage(game, index, part));
        return (
          <div key={index} class="fields step">
            <NumberField label={`${name} after`} value={stage.after} onChange={(after) => edit('after', { after })} />
            <PaceField editor={editor} index={index} />
            {DRAWN.map(([key, word]) => (
              <OptionalField
                key={key}
                label={`${name} ${word}`}
                value={stage[key]}
                onChange={(value) => edit(word, { [key]: value })}
              />
            ))}
            <button
              aria-label={`Remove ${name}`}
              onClick={() => set(name, stages.toSpliced(index, 1), withoutEntry(perSecond, 'endless.stages', index))}
            >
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

export function SpeedFields({ editor }: { editor: GameEditor }): VNode {
  const { game, change, unit, perSecond } = editor;
  const { speeds = [] } = game.rules;
  const set = (label: string, list: readonly Speed[], paths?: string[]): void =>
    change(label, withRules(game, { speeds: list }), paths);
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
            <ConstantField editor={editor} constant={speedAt(index)} />
            <button
              aria-label={`Remove ${name}`}
              onClick={() => set(name, speeds.toSpliced(index, 1), withoutEntry(perSecond, 'rules.speeds', index))}
            >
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
