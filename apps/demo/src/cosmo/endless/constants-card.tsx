import type { Game } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import type { Draft } from '../../storage/draft';
import { Disclosure } from '../../ui/disclosure';
import { NumberField } from '../../ui/entered-fields';
import { Check, Choices, Select } from '../../ui/fields';
import { Card } from '../../ui/sections';
import { useUnit } from '../settings';
import {
  type Constant,
  frameRateOf,
  inUnit,
  NO_BOUNCE,
  PLACES,
  ratesOf,
  SIZES,
  withFrameRate,
  withRules,
} from './constants';
import { FrameRates } from './frame-rates';
import { ConstantField, DrawnField, type GameEditor, useGameEditor } from './game-fields';
import { JumpField, SpeedFields, StageFields } from './stage-fields';

const UNITS = [
  ['frame', 'Pixels a frame'],
  ['second', 'Pixels a second'],
] as const;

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

function fieldsOf(editor: GameEditor, constants: readonly Constant[]): VNode[] {
  return constants.map((constant) => <ConstantField key={constant.label} editor={editor} constant={constant} />);
}

/** `badge` repeats the verdict, which is out of view from here. */
export function ConstantsCard({ draft, badge }: { draft: Draft<Game>; badge: VNode }): VNode {
  const editor = useGameEditor(draft);
  const { game, change } = editor;
  const [unit, setUnit] = useUnit();
  const steps = (game.endless.stages?.length ?? 0) + (game.rules.speeds?.length ?? 0);
  const rates = ratesOf(game).map((constant) => inUnit(constant, unit));
  return (
    <Card title="Constants" aside={badge}>
      <Choices label="Unit" hideLabel options={UNITS} value={unit} onChange={setUnit} />
      <div class="fields constants">
        <NumberField
          label="Frames a second"
          fractions
          min={1}
          value={frameRateOf(game)}
          onChange={(rate) => change('Frames a second', () => withFrameRate(game, rate, unit))}
        />
        {fieldsOf(editor, rates)}
        {fieldsOf(editor, SIZES)}
        <div class="wide">
          <DrawnField editor={editor} label="Top of the gap" name="topHeight" />
        </div>
        <JumpField editor={editor} />
      </div>
      {editor.notice}
      <p class="hint">
        Sizes are in pixels, and y points down. Speeds are in pixels a {unit}
        {game.rules.motion
          ? '. This game’s fall and bounce follow a table of frames, which only its file can change.'
          : `, and gravity in pixels a ${unit} squared.`}
        {unit === 'second' && ' The verdict is for a fixed step of one frame.'}
      </p>
      <RuleFields editor={editor} />
      <Disclosure summary={`Stages and speeds${steps > 0 ? ` (${steps})` : ''}`}>
        <StageFields editor={editor} />
        <SpeedFields editor={editor} />
      </Disclosure>
      <Disclosure summary="The verdict at other frame rates">
        <FrameRates game={game} />
      </Disclosure>
    </Card>
  );
}

function RuleFields({ editor }: { editor: GameEditor }): VNode {
  const { game, change } = editor;
  const { rules } = game;
  const limited = rules.noBounceAbove !== undefined;
  return (
    <details>
      <summary>Rules of a frame</summary>
      <div class="stack">
        <div class="fields rules">
          {RULES.filter(([name]) => name !== 'bounce' || !rules.motion).map(([name, label, words]) => (
            <Select
              key={name}
              label={label}
              options={Object.entries(words)}
              value={rules[name] ?? Object.keys(words)[0]!}
              onChange={(value) => change(label, withRules(game, { [name]: value }))}
            />
          ))}
          {fieldsOf(editor, limited ? [...PLACES, NO_BOUNCE] : PLACES)}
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
