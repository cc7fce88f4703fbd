import { fields, integerFrom, list, oneOf, onlyFields, optional, readJson } from '@games/internal';
import type { ChangeLog } from '@games/internal';
import * as v from 'valibot';
import { ownStep, type DuelEvent, type Incoming } from './commands';
import { DuelError, quote } from '../error';
import { historyOf, type Position } from './position';
import { stepCode } from '../board/steps';
import type { Board, DuelState, Player, Step } from '../types';
import { validate } from '../validate';

const FORMAT = '@games/grid-duel';
const VERSION = 3;
const CODE = 'invalid-save';

export type DuelLog = ChangeLog<Position, DuelState, Incoming, DuelError>;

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
  /** The moves and any resignation that stand or can be redone, oldest first. */
  readonly log: readonly (
    | { readonly type: 'move'; readonly player: Player; readonly step: Step }
    | { readonly type: 'resign'; readonly player: Player }
  )[];
  /** The length of `events`. From version 2. */
  readonly eventCount?: number;
  /** Every change, undo and redo included. From version 2. */
  readonly events?: readonly DuelEvent[];
}

const any = v.unknown();
const given = v.custom((value) => value != null, 'a value');
const count = integerFrom(0);

const saveSchema = fields({
  version: oneOf(1, 2, VERSION),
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
  count,
  undone: count,
  log: optional(
    v.array(fields({ type: oneOf('move', 'resign'), player: oneOf(1, 2), step: optional(any) }), 'a list of moves'),
    [],
  ),
});

const eventsSchema = fields({ eventCount: count, events: optional(list, []) });

type Save = v.InferOutput<typeof saveSchema> & { events?: readonly unknown[] };

export function writeSave({ position, events }: DuelLog): SavedDuel {
  const { board } = position.grid;
  const entries = historyOf(position, position.undone);
  const needsVersion3 =
    board.firstPlayer ?? board.repetitions ?? events.items.some((event) => event.type === 'end' || 'data' in event);
  return {
    format: FORMAT,
    // The lowest that holds the game, so that a device on an older release can still open it.
    version: needsVersion3 ? VERSION : 2,
    board,
    revision: position.state.revision,
    count: entries.length,
    undone: entries.length - historyOf(position).length,
    log: entries.map((entry) =>
      entry.type === 'move' ? { type: entry.type, player: entry.player, step: entry.step } : entry,
    ),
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
  checkLength(save.log, save.count, 'log', 'count');
  if (save.undone > save.count) throw new DuelError(CODE, 'undone', `${save.count} or less`, quote(save.undone));
  if (version === 1) return save;
  const { events, eventCount } = validate(eventsSchema, data, CODE);
  checkLength(events, eventCount, 'events', 'eventCount');
  return { ...save, events };
}

/** Plays a save into the log of a new duel on its board. */
export function restore(log: DuelLog, save: Save, duel: object): void {
  const { events, revision } = save;
  const changes = events?.length ?? save.count + save.undone;
  validate(integerFrom(changes), revision, CODE, 'revision');
  // Version 1 counted changes that it did not keep.
  const { position } = log;
  log.position = { ...position, state: Object.freeze({ ...position.state, revision: revision - changes }) };

  if (events) {
    log.replay(events, CODE);
    checkSummary(writeSave(log), save);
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

/** `log` and `undone` sum the events up for programs that read saves. One that edits them must not be passed over. */
function checkSummary(replayed: SavedDuel, save: Save): void {
  const [ours, theirs] = [replayed, save].map(({ log, undone }) =>
    [undone, ...(log as Save['log']).map(({ type, player, step }) => `${type}${player}${stepCode(step)}`)].join(),
  );
  if (ours !== theirs) throw new DuelError(CODE, 'log', 'the moves that the events lead to', 'others');
}
