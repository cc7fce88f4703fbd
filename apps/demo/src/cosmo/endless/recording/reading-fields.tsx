import type { TraceOptions } from '@games/cosmo-physics/traces';
import type { VNode } from 'preact';
import { EnteredText, NumberField } from '../../../ui/entered-fields';
import { Check } from '../../../ui/fields';

const COLUMNS = [
  ['y', 'Column of y'],
  ['bounce', 'Column of taps'],
] as const;

interface ReadingFieldsProps {
  readonly options: TraceOptions;
  readonly isNeeded: boolean;
  /** Where y is taken to start from if it points up. */
  readonly screenHeight: number;
  readonly set: (part: TraceOptions) => void;
}

/** For a recording that is not read rightly as it is. */
export function ReadingFields({ options, isNeeded, screenHeight, set }: ReadingFieldsProps): VNode {
  return (
    <details open={isNeeded || Object.keys(options).length > 0}>
      <summary>How to read the file</summary>
      <div class="stack">
        <div class="fields constants">
          {COLUMNS.map(([column, label]) => (
            <EnteredText
              key={column}
              label={label}
              value={String(options.columns?.[column] ?? column)}
              read={(text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : text.trim() || undefined)}
              advice="Write the column’s name, or its number from 1."
              onChange={(header) => set({ columns: { ...options.columns, [column]: header } })}
            />
          ))}
          <EnteredText
            label="Word for a tap, if any"
            value={options.tap ?? ''}
            read={(text) => text.trim()}
            advice=""
            onChange={(tap) => set({ tap: tap || undefined })}
          />
          <NumberField
            label="Run, or 0 for the longest"
            min={0}
            value={options.run ?? 0}
            onChange={(run) => set({ run: run || undefined })}
          />
          {options.yUp !== undefined && (
            <NumberField label="y of the screen’s top" fractions value={options.yUp} onChange={(yUp) => set({ yUp })} />
          )}
        </div>
        <Check
          label="y points up"
          value={options.yUp !== undefined}
          onChange={(isUp) => set({ yUp: isUp ? screenHeight : undefined })}
        />
      </div>
    </details>
  );
}
