import type { Game } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import type { Draft } from '../../storage/draft';
import { Disclosure } from '../../ui/disclosure';
import { NumberField } from '../../ui/entered-fields';
import { Choices, Select } from '../../ui/fields';
import { Card } from '../../ui/sections';
import { useUnit } from '../settings';
import { mapChoice } from './choice-text';
import { inAllStages, ratesOf, SIZES, TOP } from './constants';
import type { Design } from './design';
import { FrameRates } from './frame-rates';
import { ConstantField, DrawnField, useGameEditor } from './game-fields';
import { RuleFields } from './rule-fields';
import { JumpField, SpeedFields, StageFields } from './stage-fields';
import { frameRateOf, tidy, UNITS, withFrameRate } from './units';

const PACES = [
  ['spacing', 'At a distance'],
  ['every', 'On a timer'],
] as const;

/** The same pipes, by the other of the two ways to say when they come. */
function pacedBy(game: Game, pace: 'spacing' | 'every'): Game {
  const { pipeSpeed } = game;
  return inAllStages(game, ({ spacing, every }) =>
    pace === 'every'
      ? { spacing: undefined, every: every ?? (spacing && mapChoice(spacing, (apart) => tidy(apart / pipeSpeed))) }
      : { every: undefined, spacing: spacing ?? (every && mapChoice(every, (frames) => tidy(frames * pipeSpeed))) },
  );
}

/** `badge` repeats the verdict, which is out of view from here. */
export function ConstantsCard({ draft, badge }: { draft: Draft<Design>; badge: VNode }): VNode {
  const editor = useGameEditor(draft);
  const { game, change, perSecond } = editor;
  const [unit, setUnit] = useUnit();
  const steps = (game.endless.stages?.length ?? 0) + (game.rules.speeds?.length ?? 0);
  const isTimed = game.endless.every !== undefined;
  return (
    <Card title="Constants" aside={badge}>
      <Choices label="Unit" hideLabel options={UNITS} value={unit} onChange={setUnit} />
      <div class="fields constants">
        <NumberField
          label="Frames a second"
          fractions
          min={1}
          value={frameRateOf(game)}
          onChange={(rate) =>
            change(
              'Frames a second',
              withFrameRate(game, rate, (path) => perSecond.includes(path)),
            )
          }
        />
        {[...ratesOf(game), ...SIZES].map((constant) => (
          <ConstantField key={constant.path} editor={editor} constant={constant} />
        ))}
        <JumpField editor={editor} />
        <div class="wide">
          <DrawnField editor={editor} constant={TOP} />
        </div>
        <Select
          label="Pipes come"
          options={PACES}
          value={isTimed ? 'every' : 'spacing'}
          onChange={(pace) => change('Pipes come', pacedBy(game, pace))}
        />
      </div>
      {editor.notice}
      <p class="hint">
        Sizes are in pixels, and y points down. Speeds are in pixels a {unit}
        {game.rules.motion
          ? '. This game’s fall and bounce follow a table of frames, which cannot be edited here.'
          : `, and gravity in pixels a ${unit} squared.`}{' '}
        At a new frame rate, what you typed in seconds keeps its value, and all else keeps what it does in a frame.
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
