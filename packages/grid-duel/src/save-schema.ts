import * as v from 'valibot';
import { DuelError, quote } from './error';
import type { Board, Player, Step } from './types';
import { fields, integerFrom, oneOf, onlyFields, validate } from './validate';

export const FORMAT = '@games/grid-duel';
export const VERSION = 1;

/** A saved duel, as plain JSON. */
export interface SavedDuel {
  readonly format: '@games/grid-duel';
  readonly version: number;
  readonly board: Board;
  readonly revision: number;
  /** The length of `log`, which shows up a log that was cut short. */
  readonly count: number;
  /** How many entries at the end of `log` were undone and can be redone. */
  readonly undone: number;
  /** The moves and any resignation, oldest first. */
  readonly log: readonly (
    | { readonly type: 'move'; readonly player: Player; readonly step: Step }
    | { readonly type: 'resign'; readonly player: Player }
  )[];
}

const BOARD_FIELDS = ['width', 'height', 'walls', 'starts', 'diagonal', 'stay', 'contact', 'maxPlies'];

const saveSchema = fields({
  version: oneOf(VERSION),
  // A default would turn a lost field into another game, so each must be there. The values are checked as any
  // set-up's are, and each step by the rules when it is replayed.
  board: onlyFields(v.entriesFromList(BOARD_FIELDS, v.unknown())),
  revision: integerFrom(0),
  count: integerFrom(0),
  undone: integerFrom(0),
  log: v.array(
    fields({ type: oneOf('move', 'resign'), player: oneOf(1, 2), step: v.optional(v.unknown()) }),
    'a list of moves',
  ),
});

function parseJson(text: string): unknown {
  try {
    // `trim` takes a byte-order mark away too.
    return JSON.parse(text.trim());
  } catch (error) {
    // The parser's message may quote several lines of the text.
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new DuelError('invalid-json', '', 'JSON', `a syntax error (${cause})`);
  }
}

/** Checks the shape and the counts of a save, given as a value or as its text. */
export function readSave(input: unknown): v.InferOutput<typeof saveSchema> {
  const data = typeof input === 'string' ? parseJson(input) : input;
  // These two come first, since another format or a newer version may differ in every other field.
  const { format, version } = (data ?? {}) as Record<string, unknown>;
  validate(oneOf(FORMAT), format, 'invalid-save', 'format');
  if (typeof version === 'number' && version > VERSION) {
    throw new DuelError('unsupported-version', 'version', `${VERSION}`, `${version}, from a newer ${FORMAT}`);
  }

  const save = validate(saveSchema, data, 'invalid-save');
  const { log, count, undone, revision } = save;
  if (log.length !== count)
    throw new DuelError('invalid-save', 'log', `${count} entries, as count says`, quote(log.length));
  if (undone > count) throw new DuelError('invalid-save', 'undone', `${count} or less`, quote(undone));
  validate(integerFrom(count + undone), revision, 'invalid-save', 'revision');
  return save;
}
