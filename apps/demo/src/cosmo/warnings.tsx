import { type Game, type Level, type LevelWarning, levelWarnings } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { asWritten } from './levels';

/** Those of the present value, and those about keys of its file that parsing dropped. */
function warningsOf(original: Level | undefined, value: Level | Game): LevelWarning[] {
  if (!original) return levelWarnings(value);
  const kept = new Set(levelWarnings(original).map(({ message }) => message));
  const dropped = levelWarnings(asWritten.get(original) ?? original).filter(({ message }) => !kept.has(message));
  return [...dropped, ...levelWarnings(value)];
}

interface WarningsProps {
  /** A level as it was opened, before any edit. */
  readonly original?: Level;
  readonly value: Level | Game;
  /** Puts into the page's terms what the library words in those of a file. */
  readonly describe: (message: string) => string;
}

/** What is valid but probably not meant. It stands by the verdict, which may not be about the game that was meant. */
export function Warnings({ original, value, describe }: WarningsProps): VNode | null {
  const warnings = useMemo(() => warningsOf(original, value), [original, value]);
  if (warnings.length === 0) return null;
  return (
    <div class="warnings" role="status">
      <strong>This may not be what you meant</strong>
      <ul>
        {warnings.map(({ message }) => (
          <li key={message}>{describe(message)}</li>
        ))}
      </ul>
    </div>
  );
}
