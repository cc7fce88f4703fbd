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

interface WarningsProps {
  readonly draft: Draft<Level | Game>;
  /** For a page whose controls can put right what the library words in terms of a file. */
  readonly describe?: (warning: LevelWarning) => string;
}

/** What is valid but probably not meant. It stands by the verdict, which may not be about the game that was meant. */
export function Warnings({ draft, describe = ({ message }) => message }: WarningsProps): VNode | null {
  const warnings = useMemo(() => warningsOf(draft), [draft, draft.value]);
  if (warnings.length === 0) return null;
  return (
    <div class="warnings" role="status">
      <strong>This may not be what you meant</strong>
      <ul>
        {warnings.map(({ path, message }) => (
          <li key={message}>
            {describe({ path, message })}
            {path.startsWith('pipes[') && ' (counting pipes from 0, as files do)'}
          </li>
        ))}
      </ul>
    </div>
  );
}
