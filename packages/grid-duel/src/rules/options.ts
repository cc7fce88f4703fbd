import { DuelError, quote } from '../error';
import type { ChangeOptions } from '../types';

/** The revision in a change's options, which may have no fields but it and `others`. It runs on every move, so has no schema. */
export function revisionIn(options: unknown, others: readonly string[] = []): number | undefined {
  if (options == null) return undefined;
  // A bare or misspelt revision would otherwise switch the check off unseen.
  const stray =
    typeof options === 'object'
      ? Object.keys(options).find(
          (key) => key !== 'revision' && !others.includes(key) && (options as Record<string, unknown>)[key] != null,
        )
      : options;
  if (stray !== undefined) {
    throw new DuelError('invalid-argument', 'options', `{ ${['revision', ...others].join(', ')} }`, quote(stray));
  }
  const { revision } = options as ChangeOptions;
  if (revision == null || Number.isInteger(revision)) return revision ?? undefined;
  throw new DuelError('invalid-argument', 'options.revision', 'an integer', quote(revision));
}
