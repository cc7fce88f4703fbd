import type { VNode } from 'preact';
import { NumberField } from '../../ui/entered-fields';
import { Check, Choices } from '../../ui/fields';
import { Card } from '../../ui/sections';
import type { Overlays } from '../stage/overlays';
import type { Style } from '../planner/planner-jobs';
import { INTERVALS, SIGHTS } from '../settings';

const STYLES = [
  ['any', 'Any plan'],
  ['safest', 'Safest'],
  ['human', 'Human pace'],
  ['fewest', 'Fewest taps'],
  ['near-sighted', 'Few pipes'],
] as const;

const ABOUT: Record<Style['kind'], string> = {
  any: 'The first flight found, however close it comes.',
  safest: 'The flight that stays farthest from everything fatal.',
  human: 'The safest flight that a thumb could tap.',
  fewest: 'The flight with the fewest bounces, however close it comes.',
  'near-sighted': 'The pilot sees only the next pipes, and keeps its chances open.',
};

const OVERLAYS = [
  ['flight', 'Flight'],
  ['bounces', 'Bounces'],
  ['heights', 'Safe heights'],
  ['tightest', 'Tightest spot'],
] as const;

interface AutopilotCardProps {
  readonly style: Style;
  readonly overlays: Overlays;
  readonly onStyle: (style: Style) => void;
  readonly onOverlay: (name: keyof Overlays, shown: boolean) => void;
}

export function AutopilotCard({ style, overlays, onStyle, onOverlay }: AutopilotCardProps): VNode {
  return (
    <Card title="Autopilot">
      <div class="plans">
        <Choices
          label="Plan"
          hideLabel
          options={STYLES}
          value={style.kind}
          onChange={(kind) => onStyle({ ...style, kind })}
        />
      </div>
      <p class="hint">{ABOUT[style.kind]}</p>
      {style.kind === 'human' && (
        <NumberField
          label="Fewest frames between bounces"
          {...INTERVALS}
          value={style.interval}
          onChange={(interval) => onStyle({ ...style, interval })}
        />
      )}
      {style.kind === 'near-sighted' && (
        <NumberField
          label="Pipes in sight"
          {...SIGHTS}
          value={style.sight}
          onChange={(sight) => onStyle({ ...style, sight })}
        />
      )}
      <fieldset>
        <legend>Overlays</legend>
        <div class="overlay-switches">
          {OVERLAYS.map(([name, label]) => (
            <span key={name} class={`key-${name}`}>
              <Check label={label} value={overlays[name]} onChange={(shown) => onOverlay(name, shown)} />
            </span>
          ))}
        </div>
      </fieldset>
      <p class="hint">
        Safe heights are those of Cosmo’s centre, just after a bounce, from which the level can still be passed.
      </p>
    </Card>
  );
}
