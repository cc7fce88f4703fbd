import { type Game, type Level, type LevelWarning, levelWarnings } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Draft } from '../storage/draft';
import { asWritten } from './levels';

/** Those of the present value, and those about keys of its file that parsing dropped. */
function warningsOf({ original, value }: Draft<Level | Game>): LevelWarning[] {
  const kept = new Set(levelWarnings(original).map(({ message }) => message));
  const dropped = levelWarnings(asWritten.get(original) ?? original).filter(({ message }) => !kept.has(message));
  return [...dropped, ...levelWarnings(value)];
}

/** What is valid but probably not meant. It stands by the verdict, which may not be about the game that was meant. */
export function Warnings({ draft }: { draft: Draft<Level | Game> }): VNode | null {
  const warnings = useMemo(() => warningsOf(draft), [draft, draft.value]);
  if (warnings.length === 0) return null;
  return (
    <div class="warnings" role="status">
      <strong>This may not be what you meant</strong>
      <ul>
        {warnings.map(({ path, message }) => (
          <li key={message}>
            {message}
            {path.startsWith('pipes[') && ' (counting pipes from 0, as files do)'}
          </li>
        ))}
      </ul>
    </div>
  );
}
