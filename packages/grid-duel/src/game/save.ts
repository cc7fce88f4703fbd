import { fields, integerFrom, list, oneOf, onlyFields, optional, readJson } from '@games/internal';
import type { ChangeLog } from '@games/internal';
import * as v from 'valibot';
import { ownStep, type DuelEvent, type Incoming } from './commands';
import { DuelError, quote } from '../error';
import type { Position } from './position';
import type { Board, DuelState } from '../types';
import { validate } from '../validate';

const FORMAT = '@games/grid-duel';
const VERSION = 4;
const CODE = 'invalid-save';

export type DuelLog = ChangeLog<Position, DuelState, Incoming, DuelError>;

/** A saved duel, as plain JSON. */
export interface SavedDuel {
  readonly format: '@games/grid-duel';
  readonly version: number;
  readonly board: Board;
  readonly revision: number;
  /** The length of `events`, which catches a log cut short. */
  readonly eventCount: number;
  /** Every change, undo and redo included. */
  readonly events: readonly DuelEvent[];
}

const any = v.unknown();
const given = v.custom((value) => value != null, 'a value');
const count = integerFrom(0);

const saveSchema = fields({
  version: oneOf(1, 2, 3, VERSION),
  // A default would turn a lost field into another game, so each must be there, unless it is one that a store may drop.
  // The values are checked as any set-up's are, and each step by the rules when it is replayed.
  board: onlyFields({
    ...v.entriesFromList(['width', 'height', 'starts', 'diagonal', 'stay', 'contact'], given),
    walls: optional(any),
    maxPlies: optional(any),
    firstPlayer: optional(any),
    repetitions: optional(any),
  }),
  revision: count,
});

/** Version 1 has no events. Its `log` lists the moves that stand, and then the `undone` that can be redone. */
const movesSchema = fields({
  count,
  undone: count,
  log: optional(
    v.array(fields({ type: oneOf('move', 'resign'), player: oneOf(1, 2), step: optional(any) }), 'a list of moves'),
    [],
  ),
});

const eventsSchema = fields({ eventCount: count, events: optional(list, []) });

type Save = v.InferOutput<typeof saveSchema> & (v.InferOutput<typeof eventsSchema> | v.InferOutput<typeof movesSchema>);

export function writeSave({ position, events }: DuelLog): SavedDuel {
  return {
    format: FORMAT,
    version: VERSION,
    board: position.grid.board,
    revision: position.state.revision,
    eventCount: events.items.length,
    events: [...events.items],
  };
}

function checkLength(items: readonly unknown[], length: number, path: string, field: string): void {
  if (items.length !== length)
    throw new DuelError(CODE, path, `${length} entries, as ${field} says`, `${items.length}`);
}

/** Checks the shape and the counts of a save, given as a value, as text or as bytes. */
export function readSave(input: unknown): Save {
  const data = readJson(DuelError, input);
  // These two come first, since another format or a newer version may differ in every other field.
  const { format, version } = (data ?? {}) as Record<string, unknown>;
  validate(oneOf(FORMAT), format, CODE, 'format');
  if (typeof version === 'number' && version > VERSION) {
    throw new DuelError('unsupported-version', 'version', `${VERSION} or less`, `${version}, from a newer ${FORMAT}`);
  }

  const save = validate(saveSchema, data, CODE);
  if (version === 1) {
    const moves = validate(movesSchema, data, CODE);
    checkLength(moves.log, moves.count, 'log', 'count');
    if (moves.undone > moves.count) throw new DuelError(CODE, 'undone', `${moves.count} or less`, quote(moves.undone));
    return { ...save, ...moves };
  }
  const log = validate(eventsSchema, data, CODE);
  checkLength(log.events, log.eventCount, 'events', 'eventCount');
  return { ...save, ...log };
}

/** Plays a save into the log of a new duel on its board. */
export function restore(log: DuelLog, save: Save, duel: object): void {
  const { revision } = save;
  const changes = 'events' in save ? save.eventCount : save.count + save.undone;
  validate(integerFrom(changes), revision, CODE, 'revision');
  // Version 1 counted changes that it did not keep.
  const { position } = log;
  log.position = { ...position, state: Object.freeze({ ...position.state, revision: revision - changes }) };

  if ('events' in save) {
    log.replay(save.events, CODE);
    return;
  }
  // Version 1 has no times. With 0 for each, every device makes the same events of it, and so the same head.
  save.log.forEach(({ type, player, step }, index) => {
    const command = type === 'move' ? { type, player, step: ownStep(step) } : { type, player };
    const result = log.change({ ...command, seq: undefined, at: 0 }, duel);
    if (result.ok) return;
    const found = `${type === 'move' ? quote(step) : 'a resignation'} by player ${player} (${result.reason})`;
    throw new DuelError(CODE, `log[${index}]`, 'a legal move', found);
  });
  for (let left = save.undone; left > 0; left--) log.change({ type: 'undo', seq: undefined, at: 0 }, duel);
}
