import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Choices, Select } from '../../ui/fields';
import { nameOfLevel } from '../levels';
import { EXAMPLES } from './examples';

const BUILT_IN = Object.values(EXAMPLES);

interface LevelPickerProps {
  /** The level in view, or null once it has been edited and so is none of those on offer. */
  readonly shown: Level | null;
  /** What was last opened, and last generated. */
  readonly opened: readonly Level[];
  readonly onPick: (level: Level) => void;
}

/** A stored level is a copy of its entry. Identity comes first, as a list may hold the same level twice. */
export function placeIn(levels: readonly Level[], level: Level | null): number {
  if (level && levels.includes(level)) return levels.indexOf(level);
  const text = JSON.stringify(level);
  return levels.findIndex((other) => JSON.stringify(other) === text);
}

export function isExample(level: Level): boolean {
  return placeIn(BUILT_IN, level) >= 0;
}

export function LevelPicker({ shown, opened, onPick }: LevelPickerProps): VNode {
  const [example, position] = useMemo(() => [placeIn(BUILT_IN, shown), placeIn(opened, shown)], [shown, opened]);
  const listed = opened.map((level, index) => [index, `${index + 1}. ${nameOfLevel(level)}`] as const);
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
