import type { Game } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { Choices } from '../../../ui/fields';
import { useUnit } from '../../settings';
import { OptionalField, OptionalNumber } from '../optional-fields';
import { frameRateOf, UNITS } from '../units';
import { askedOf, isChoice, type Sizes, sizesOf, valueAt, withValue } from './sizes';

interface SizeFieldsProps {
  readonly sizes: Sizes;
  /** The game in view, whose sizes are on offer. */
  readonly game: Game;
  readonly onChange: (sizes: Sizes) => void;
}

/** Asks for what a recording does not show. No field has a default. */
export function SizeFields({ sizes, game, onChange }: SizeFieldsProps): VNode {
  const [unit, setUnit] = useUnit();
  const { frameTime } = sizes;
  return (
    <>
      <p class="hint">
        A recording shows only how the bird moves. Fill in the rest, or drop a file that has it. The screen’s width and
        the offsets may stay empty.
      </p>
      <Choices label="Unit of the recorded game" hideLabel options={UNITS} value={unit} onChange={setUnit} />
      <div class="fields constants">
        <OptionalNumber
          label="Frames a second"
          value={typeof frameTime === 'number' ? frameRateOf({ frameTime }) : undefined}
          least={1}
          advice="Write how many rows of the recording make a second."
          onChange={(rate) => onChange({ ...sizes, frameTime: rate && 1000 / rate })}
        />
        {askedOf(sizes).map(({ label, path }) => {
          const value = valueAt(sizes, path);
          return (
            <OptionalField
              key={path}
              label={label}
              value={isChoice(value) ? value : undefined}
              onChange={(typed) => onChange(withValue(sizes, path, typed))}
            />
          );
        })}
      </div>
      <div class="row">
        <button class="small" onClick={() => onChange({ ...sizesOf(game, unit), frameTime })}>
          Copy the sizes of the game above
        </button>
      </div>
    </>
  );
}
