import { level, NO_AD, STANDARD, TIEBREAK } from './specs';
import type { TennisModelState, TennisPolicySpec } from './types';

/** A command to apply, with the reason if it must be refused; or a save and load. */
export type TennisHistoryStep =
  | { readonly command: Readonly<Record<string, string | number | boolean | null>>; readonly refused?: string }
  | { readonly reload: true };

/** Steps in a game of Ana (`a`, serving) and Bo (`b`), and where they leave it. */
export interface TennisHistoryCase {
  readonly name: string;
  readonly policy: TennisPolicySpec;
  readonly steps: readonly TennisHistoryStep[];
  /** The winners of the points that stand. */
  readonly standing: string;
  readonly eventCount: number;
  readonly expected: Partial<TennisModelState>;
}

type Change = Extract<TennisHistoryStep, { command: unknown }>;

const point = (player: string, details = {}): Change => ({ command: { type: 'point', player, ...details } });
const points = (winners: string): Change[] => Array.from(winners, (player) => point(player));
const award = (player: string): Change => ({ command: { type: 'award', player } });
const correct = (target: number, player: string | null): Change => ({ command: { type: 'correct', target, player } });
const annotate = (target: number): Change => ({ command: { type: 'annotate', target, note: 'Net cord' } });
const rename = (player: string, name: string): Change => ({ command: { type: 'rename', player, name } });
const serve = (player: string): Change => ({ command: { type: 'server', player } });
const restore = (target: number, player: string | null): Change => ({
  command: { type: 'correct', target, player, restore: true },
});
const refused = (change: Change, reason: string): Change => ({ ...change, refused: reason });
const undo: Change = { command: { type: 'undo' } };
const redo: Change = { command: { type: 'redo' } };
const reload = { reload: true } as const;
const withId = point('a', { eventId: 'x' });

const row = (
  name: string,
  steps: TennisHistoryStep[],
  standing: string,
  eventCount: number,
  expected: TennisHistoryCase['expected'] = {},
  policy = STANDARD,
): TennisHistoryCase => ({ name, policy, steps, standing, eventCount, expected });

/** Calls after the end, undo, redo, awards, corrections, changes of server, notes, names, retries, stale changes and reloads. */
export const tennisHistoryCases: readonly TennisHistoryCase[] = [
  row('a point after the end', [...points('aaaa'), refused(point('b'), 'game-over')], 'aaaa', 4, { winner: 'a' }),
  row('an award after the end', [...points('aaaa'), refused(award('b'), 'game-over')], 'aaaa', 4, { winner: 'a' }),
  row('a point after an award', [award('b'), refused(point('a'), 'game-over')], '', 1, { winner: 'b' }),
  row('a name is not an id', [refused(point('Ana'), 'unknown-player'), refused(award('Bo'), 'unknown-player')], '', 0),

  row('nothing to undo or redo', [refused(undo, 'nothing-to-undo'), refused(redo, 'nothing-to-redo')], '', 0),
  row('undo to the start', [...points('ab'), undo, undo, refused(undo, 'nothing-to-undo')], '', 4),
  row('undo across the end', [...points('aaaa'), undo], 'aaa', 5, { score: '40-Love', winner: null, server: 'a' }),
  row('redo across the end', [...points('aaaa'), undo, undo, redo, redo], 'aaaa', 8, { winner: 'a' }),
  row('undo restores the server', [...points('aba'), undo], 'ab', 4, { server: 'b', serviceTurn: 1 }, TIEBREAK),
  row('undo to 0-0 changes no ends', [point('a'), undo], '', 2, { changeEnds: false, server: 'a' }, TIEBREAK),
  row('a point drops the redo list', [point('a'), undo, point('b'), refused(redo, 'nothing-to-redo')], 'b', 3),
  row('an award drops the redo list', [point('a'), undo, award('b'), refused(redo, 'nothing-to-redo')], '', 3),
  row(
    'a correction drops the redo list',
    [...points('aa'), undo, correct(1, 'b'), refused(redo, 'nothing-to-redo')],
    'b',
    4,
  ),
  row('a refusal keeps the redo list', [point('a'), undo, refused(point('c'), 'unknown-player'), redo], 'a', 3),
  row('undo an award', [point('a'), award('b'), undo], 'a', 3, { winner: null, endedBy: null }),
  row('redo an award', [award('b'), undo, redo], '', 3, { winner: 'b', endedBy: 'award' }),

  row('give a point to the other side', [...points('aab'), correct(1, 'b')], 'bab', 4, { score: '15-30' }),
  row('strike a point', [...points('aba'), correct(2, null)], 'aa', 4, { score: '30-Love' }),
  row('undo a strike', [...points('aba'), correct(2, null), undo], 'aba', 5),
  row('redo a correction', [...points('aa'), correct(1, 'b'), undo, redo], 'ba', 5),
  row('correct a point twice', [...points('aa'), correct(1, 'b'), correct(1, null), undo], 'ba', 5),
  row('correct a redone point', [point('a'), undo, redo, correct(1, 'b')], 'b', 4),
  row('a correction reopens the game', [...points('aaaa'), correct(2, 'b')], 'abaa', 5, { winner: null }),
  row('a correction ends the game', [...points('abaa'), correct(2, 'a')], 'aaaa', 5, { winner: 'a' }),
  row('a correction under an award', [point('a'), award('a'), correct(1, 'b')], 'b', 3, { winner: 'a' }),
  row(
    'a correction that ends it early',
    [...points('abaab'), refused(correct(2, 'a'), 'would-end-earlier')],
    'abaab',
    5,
  ),
  row(
    'a strike that ends it early',
    [...points(level(5)), refused(correct(2, null), 'would-end-earlier')],
    level(5),
    10,
  ),
  row(
    'a correction that ends it before the award',
    [...points('abaa'), award('b'), refused(correct(2, 'a'), 'would-end-earlier')],
    'abaa',
    5,
  ),
  row('a correction to the same side', [point('a'), refused(correct(1, 'a'), 'no-change')], 'a', 1),
  row('a correction to nobody known', [point('a'), refused(correct(1, 'c'), 'unknown-player')], 'a', 1),
  row(
    'only a point that stands can be corrected',
    [
      ...points('aa'),
      undo,
      award('a'),
      ...[-1, 0, 1.5, 2, 3, 4, 5].map((seq) => refused(correct(seq, 'b'), 'unknown-point')),
    ],
    'a',
    4,
  ),

  row('a note keeps the redo list', [...points('ab'), undo, annotate(1), reload, redo], 'ab', 5),
  row('a note is not undone', [point('a'), annotate(1), undo, refused(annotate(3), 'unknown-point')], '', 3),
  row('a new name', [award('b'), rename('b', 'Bob'), undo, reload, redo], '', 4, { score: 'Game Bob' }),

  row('a retry', [withId, withId], 'a', 1),
  row('a retry at another time', [withId, point('a', { eventId: 'x', at: 5 })], 'a', 1),
  row('a retry after the end', [...points('aaa'), withId, withId], 'aaaa', 4),
  row('a retry after an undo', [withId, undo, withId], '', 2),
  row('a retry after a reload', [withId, reload, withId], 'a', 1),
  row('one id for two players', [withId, refused(point('b', { eventId: 'x' }), 'event-id-conflict')], 'a', 1),
  row(
    'one id with a new note',
    [withId, refused(point('a', { eventId: 'x', note: 'Ace' }), 'event-id-conflict')],
    'a',
    1,
  ),
  row('a stale change', [point('a', { expectedSeq: 0 }), refused(point('b', { expectedSeq: 0 }), 'stale')], 'a', 1),
  row('a change from the future', [refused(point('b', { expectedSeq: 1 }), 'stale')], '', 0),
  row(
    'a retry is not stale',
    [point('a', { eventId: 'x', expectedSeq: 0 }), point('b'), point('a', { eventId: 'x', expectedSeq: 0 })],
    'ab',
    2,
  ),

  row(
    'restore a struck point',
    [...points('aba'), correct(2, null), refused(correct(2, 'b'), 'unknown-point'), restore(2, 'b'), reload],
    'aba',
    5,
  ),
  row(
    'undo a restoration',
    [...points('ab'), correct(1, null), refused(restore(1, null), 'no-change'), restore(1, 'b'), undo],
    'b',
    5,
  ),
  row('an undone point is not restored', [...points('ab'), undo, refused(restore(2, 'b'), 'unknown-point')], 'a', 3),
  row(
    'a restoration that ends it early',
    [point('a'), correct(1, null), ...points('aaaa'), refused(restore(1, 'a'), 'would-end-earlier')],
    'aaaa',
    6,
  ),

  row('a change of server', [...points('bbb'), serve('b'), reload], 'bbb', 4, {
    server: 'b',
    serviceTurn: 1,
    breakPoint: false,
    court: 'ad',
  }),
  row(
    'the order goes on from a change of server',
    [point('a'), serve('a'), ...points('aa')],
    'aaa',
    4,
    { server: 'b' },
    TIEBREAK,
  ),
  row('undo a change of server', [point('a'), serve('b'), undo], 'a', 3, { server: 'a', serviceTurn: 0 }),
  row('redo a change of server', [serve('b'), undo, redo], '', 3, { server: 'b' }),
  row('a change to the server', [refused(serve('a'), 'no-change'), refused(serve('c'), 'unknown-player')], '', 0),
  row('a change of server after the end', [...points('aaaa'), refused(serve('b'), 'game-over')], 'aaaa', 4),
  row('a change of server is no point', [serve('b'), refused(correct(1, 'a'), 'unknown-point')], '', 1),
  row(
    'a change of server outlasts a strike',
    [point('a'), serve('a'), correct(1, null)],
    '',
    3,
    { server: 'a' },
    TIEBREAK,
  ),
  row('a correction ends it before a change of server', [...points('abaa'), serve('b'), correct(2, 'a')], 'aaaa', 6, {
    winner: 'a',
  }),

  row('a reload keeps the redo list', [...points('ab'), undo, undo, reload, redo, redo], 'ab', 6),
  row(
    'a reload keeps the policy',
    [...points(level(3)), reload, point('b')],
    `${level(3)}b`,
    7,
    { winner: 'b' },
    NO_AD,
  ),
  row('a reload keeps the end', [award('a'), reload, refused(point('a'), 'game-over')], '', 1, { endedBy: 'award' }),
];
