import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Choices, Select } from '../../ui/fields';
import { sameJson } from '../../ui/same-json';
import { EXAMPLES } from './examples';

const BUILT_IN = Object.values(EXAMPLES);

interface LevelPickerProps {
  /** The level in view, or null once it has been edited and so is none of those on offer. */
  readonly shown: Level | null;
  /** What was last generated, or opened from a file. */
  readonly opened: readonly Level[];
  readonly onPick: (level: Level) => void;
}

export function isExample(level: Level): boolean {
  return BUILT_IN.some((example) => sameJson(example, level));
}

export function LevelPicker({ shown, opened, onPick }: LevelPickerProps): VNode {
  const example = useMemo(() => BUILT_IN.findIndex((level) => sameJson(level, shown)), [shown]);
  const position = shown ? opened.indexOf(shown) : -1;
  const listed = opened.map(({ mapName }, index) => [index, `${index + 1}. ${mapName ?? 'Unnamed'}`] as const);
  return (
    <div class="level-picker">
      <Choices
        label="Example"
        hideLabel
        value={example}
        onChange={(index) => onPick(BUILT_IN[index]!)}
        options={BUILT_IN.map(({ mapName = '' }, index) => [index, mapName])}
      />
      {opened.length > 0 && (
        <Select
          label="Your levels"
          hideLabel
          value={position}
          onChange={(index) => onPick(opened[index]!)}
          options={position < 0 ? [[-1, 'Your levels'], ...listed] : listed}
        />
      )}
    </div>
  );
}
