import type { Unsure } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { Check, Select } from '../../ui/fields';
import { NO_BOUNCE, PLACES, withRules } from './constants';
import { ConstantField, type GameEditor } from './game-fields';

/** For each rule its label, and the words for its values, the default first. */
const RULES = [
  [
    'bounce',
    'A bounce acts',
    { delayed: 'A frame late', immediate: 'At once, then gravity', instant: 'At once, no gravity' },
  ],
  [
    'ceiling',
    'The ceiling',
    { stop: 'Stops the climb', slide: 'Holds, speed is kept', fatal: 'Kills', open: 'Is open' },
  ],
  ['floor', 'The floor', { fatal: 'Kills', stop: 'Stops the fall' }],
  ['touching', 'Just touching', { safe: 'Is safe', fatal: 'Kills' }],
  [
    'pipeTest',
    'Pipes are tested',
    {
      last: 'After all moves',
      'before-pipes-move': 'Before pipes move',
      'before-cosmo-moves': 'Before the bird moves',
    },
  ],
] as const;

/** What a maker may be unsure of, as a sentence names it. */
export const UNSURE: Readonly<Record<Unsure, string>> = {
  ceiling: 'what the ceiling does',
  touching: 'whether just touching kills',
  pipeTest: 'when pipes are tested',
  shape: 'the hitbox’s shape',
};

function NotSure({ editor: { game, change }, rule }: { editor: GameEditor; rule: Unsure }): VNode {
  const { unsure = [] } = game.rules;
  const others = unsure.filter((name) => name !== rule);
  return (
    <Check
      label="Not sure"
      subject={UNSURE[rule]}
      value={unsure.includes(rule)}
      onChange={(isUnsure) => change('Not sure', withRules(game, { unsure: isUnsure ? [...others, rule] : others }))}
    />
  );
}

export function RuleFields({ editor }: { editor: GameEditor }): VNode {
  const { game, change } = editor;
  const { rules } = game;
  const limited = rules.noBounceAbove !== undefined;
  return (
    <details>
      <summary>Rules of a frame{rules.unsure && ` (${rules.unsure.length} not sure)`}</summary>
      <div class="stack">
        <p class="hint">
          If you are not sure of a rule, a verdict is given only if it holds whichever way the rule is.
        </p>
        <div class="fields rules">
          {RULES.filter(([name]) => name !== 'bounce' || !rules.motion).map(([name, label, words]) => (
            <div key={name}>
              <Select
                label={label}
                options={Object.entries(words)}
                value={rules[name] ?? Object.keys(words)[0]!}
                onChange={(value) => change(label, withRules(game, { [name]: value }))}
              />
              {name !== 'bounce' && name !== 'floor' && <NotSure editor={editor} rule={name} />}
            </div>
          ))}
          <fieldset>
            <legend>The hitbox is a box</legend>
            <NotSure editor={editor} rule="shape" />
          </fieldset>
        </div>
        <div class="fields constants">
          {(limited ? [...PLACES, NO_BOUNCE] : PLACES).map((constant) => (
            <ConstantField key={constant.path} editor={editor} constant={constant} />
          ))}
        </div>
        <Check
          label="Ignore a bounce above some height"
          value={limited}
          onChange={(wanted) => change(NO_BOUNCE.label, withRules(game, { noBounceAbove: wanted ? 0 : undefined }))}
        />
      </div>
    </details>
  );
}
