import { strict as assert } from 'node:assert';
import { MAX_DATA_DEPTH, MAX_DATA_LENGTH, standard, TennisError, TennisGame } from '@games/tennis-scoring';
import type { BatchOptions, Json, Policy, Side, StoredSetup, TennisBatchResult } from '@games/tennis-scoring';
import type { TennisChangeResult, TennisCommand, TennisEvent } from '@games/tennis-scoring';
import { MAX_ODDS_STATES, odds } from '@games/tennis-scoring/odds';

const bytes = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));
const players = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
];
const host = new TennisGame({ players, clock: () => 5 });
const start: string = host.head;
const heard: TennisEvent['type'][] = [];
const { subscribe } = host;
subscribe((_state, event) => heard.push(event.type));

const data: Json = { shot: 'ace', speeds: [190, null] };
const first: TennisChangeResult = host.recordPoint('a', { data, eventId: 'first' });
assert.ok(first.ok);
assert.deepEqual([first.repeated, first.event.seq, first.event.data], [false, 1, data]);
const again = host.apply(bytes(first.event));
assert.ok(again.ok && again.repeated);

const point: TennisCommand = { type: 'point', player: 'b' };
assert.deepEqual([host.preview(point).ok, host.lastSeq], [true, 1]);
assert.ok(host.apply(JSON.stringify(point)).ok && host.annotate(2, { note: 'Net cord' }).ok);
assert.ok(host.rename('b', 'Bea', { expectedSeq: 3 }).ok);
assert.deepEqual([heard, host.players[1].name], [['point', 'point', 'annotate', 'rename'], 'Bea']);
const entries: [string, number, string | undefined][] = host.timeline.map(({ server, at, note }) => [server, at, note]);
assert.deepEqual(entries, [
  ['a', 5, undefined],
  ['a', 5, 'Net cord'],
]);

// Devices on different releases compare heads.
console.log(start, host.head); // 0-2a1053ucrg2 4-xg23gftlfg
const guest = new TennisGame({ players });
const options: BatchOptions = { expectedHead: start };
const batch: TennisBatchResult = guest.applyAll(host.eventsSince(start) ?? [], options);
assert.ok(batch.ok);
assert.deepEqual([batch.events, batch.state, guest.head], [host.events, host.state, host.head]);
assert.equal(host.eventsSince('1-unknown'), null);

const refused = guest.applyAll(bytes([point, { type: 'point' }]));
assert.ok(!refused.ok && refused.error instanceof TennisError);
assert.deepEqual([refused.reason, refused.index, guest.head], ['invalid-command', 1, host.head]);

const stored: StoredSetup = { players, policy: { id: 'standard' } };
assert.equal(TennisGame.fromEvents(stored, bytes(host.events)).head, host.head);
assert.equal(TennisGame.fromJSON(bytes(host)).head, host.head);

const { changeEnds, court, display, serviceTurn } = standard();
const twoInARow = (): Policy<{ last: Side | null; won: boolean }> => ({
  id: 'two-in-a-row',
  options: {},
  start: { last: null, won: false },
  next: ({ last }, side) => ({ last: side, won: last === side }),
  winner: (_a, _b, { last, won }) => (won ? last : null),
  display: (a, b, { last, won }) =>
    won
      ? { ...display(0, 0), kind: 'game', leader: last }
      : { kind: 'tiebreak', labels: [`${a}`, `${b}`], leader: null },
  changeEnds: (a, b) => changeEnds(a, b),
  court: (a, b) => court(a, b),
  serviceTurn: (a, b) => serviceTurn(a, b),
});
const own = new TennisGame({ players, policy: twoInARow() });
assert.equal(odds(own, [0.5, 0.5]).win[0].toFixed(3), '0.500');
for (const id of 'abb') own.recordPoint(id);
const policies = { 'two-in-a-row': twoInARow };
assert.equal(
  TennisGame.fromEvents({ players, policy: { id: 'two-in-a-row' } }, own.events, { policies }).state.winner,
  'b',
);

assert.ok(MAX_DATA_DEPTH >= 32 && MAX_DATA_LENGTH >= 65_536 && MAX_ODDS_STATES >= 5_000_000);
