import type { Level, Pipe } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { NumberField } from '../../ui/entered-fields';
import { widthOf } from '../stage/geometry';

interface PipeEditorProps {
  readonly level: Level;
  readonly index: number;
  readonly onSelect: (index: number) => void;
  readonly onPipe: (index: number, pipe: Pipe) => void;
}

/** What a drag does, by numbers. */
export function PipeEditor({ level, index, onSelect, onPipe }: PipeEditorProps): VNode {
  const pipe = level.pipes[index]!;
  return (
    <div class="fields pairs">
      <NumberField
        label="Pipe"
        min={1}
        max={level.pipes.length}
        value={index + 1}
        onChange={(number) => onSelect(number - 1)}
      />
      <NumberField
        label="Position"
        fractions
        value={pipe.position}
        onChange={(position) => onPipe(index, { ...pipe, position })}
      />
      <NumberField
        label="Top of the gap"
        fractions
        value={pipe.topHeight}
        onChange={(topHeight) => onPipe(index, { ...pipe, topHeight })}
      />
      <NumberField label="Gap" fractions min={0} value={pipe.gap} onChange={(gap) => onPipe(index, { ...pipe, gap })} />
      {level.rules.pipes === 'individual' && (
        <NumberField
          label="Width"
          fractions
          min={0}
          value={widthOf(level, pipe)}
          onChange={(width) => onPipe(index, { ...pipe, width })}
        />
      )}
    </div>
  );
}
