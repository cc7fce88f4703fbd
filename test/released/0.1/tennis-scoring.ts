import { strict as assert } from 'node:assert';
import { limitedAd, noAd, shortTiebreak, standard, TennisError, TennisGame, tiebreak } from '@games/tennis-scoring';
import { MAX_EVENTS, MAX_OPTIONS_DEPTH } from '@games/tennis-scoring';
import type { AwardDetails, ChangeDetails, Court, Display, Json, LimitedAdOptions } from '@games/tennis-scoring';
import type { LoadOptions, Player, PointDetails, Policy, PolicyDisplay, RefusalReason } from '@games/tennis-scoring';
import type { SavedTennisGame, ScoreKind, Side, TennisCommand, TennisErrorCode } from '@games/tennis-scoring';
import type { TennisEvent, TennisResult, TennisSetup, TennisState } from '@games/tennis-scoring';
import type { TiebreakOptions, TimelineEntry } from '@games/tennis-scoring';
import { call, en, es, fr, type Language, type Scoreboard } from '@games/tennis-scoring/calls';
import { MAX_ODDS_POINTS, odds, oddsTimeline, type Odds } from '@games/tennis-scoring/odds';

const players: [Player, Player] = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
];
const setup: TennisSetup = { players, policy: standard(), server: 'a', clock: () => 5 };
const game = new TennisGame(setup);
assert.deepEqual(
  [game.players, game.firstServer, game.policy.id, game.canUndo, game.canRedo],
  [players, 'a', 'standard', false, false],
);

const heard: [TennisState, TennisEvent][] = [];
const unsubscribe = game.subscribe((...told) => heard.push(told));
const details: ChangeDetails = { at: 1, eventId: 'first', note: 'Late' };
const point: PointDetails = { ...details, penalty: true, expectedSeq: 0 };
const result: TennisResult = game.recordPoint('a', point);
unsubscribe();

const kind: ScoreKind = 'points';
const court: Court = 'ad';
const display: Display = { kind, labels: ['15', 'Love'], leader: 'a', deuce: null };
const state: TennisState = {
  points: [1, 0],
  score: '15-Love',
  display,
  server: 'a',
  serviceTurn: 0,
  court,
  changeEnds: false,
  gamePoint: [],
  breakPoint: false,
  decidingPoint: false,
  winner: null,
  endedBy: null,
};
const accepted: TennisResult = { ok: true, state };
assert.deepEqual(result.ok && result.state, accepted.state);
const event: TennisEvent = { type: 'point', player: 'a', ...point, seq: 1, at: 1 };
assert.deepEqual([game.events, game.lastSeq], [[event], 1]);
const entry: TimelineEntry = { seq: 1, player: 'a', penalty: true, score: '15-Love', state };
assert.deepEqual(
  game.timeline.map(({ seq, player, penalty, score, state }) => ({ seq, player, penalty, score, state })),
  [entry],
);

const saved: SavedTennisGame = {
  format: '@games/tennis-scoring',
  version: 1,
  players,
  policy: { id: 'standard', options: {} },
  server: 'a',
  eventCount: 1,
  events: [event],
};
assert.deepEqual(game.toJSON(), saved);
assert.deepEqual(TennisGame.fromJSON(saved).state, state);
for (const events of [[event], JSON.stringify([event])])
  assert.deepEqual(TennisGame.fromEvents(setup, events).state, state);

const reason: RefusalReason = 'stale';
const stale: TennisResult = { ok: false, reason };
assert.deepEqual(game.undo({ expectedSeq: 0 }), stale);
const award: AwardDetails = { reason: 'retirement' };
assert.ok(
  game.undo().ok && game.redo({ note: 'Again' }).ok && game.correct(1, 'b').ok && game.awardGame('b', award).ok,
);
assert.deepEqual([game.state.winner, game.state.endedBy, heard], ['b', 'award', [[state, event]]]);

const commands: TennisCommand[] = [
  { type: 'point', player: 'b' },
  { type: 'undo' },
  { type: 'redo' },
  { type: 'correct', target: 2, player: null },
  { type: 'award', player: 'a', reason: 'penalty' },
];
const mirror = new TennisGame({ players });
for (const command of [event, JSON.stringify(event), ...commands]) assert.ok(mirror.apply(command).ok);
assert.equal(mirror.lastSeq, 6);
const code: TennisErrorCode = 'invalid-json';
const refused = mirror.apply('{');
assert.ok(!refused.ok && refused.error instanceof TennisError && refused.error.code === code);
const { name, path, expected, found } = new TennisError('own', 'a', 'b', 'c');
assert.deepEqual<string[]>([name, path, expected, found], ['TennisError', 'a', 'b', 'c']);

const limited: LimitedAdOptions = { deuces: 2 };
const long: TiebreakOptions = { to: 10, ends: 'coman' };
const policies: Policy[] = [standard(), noAd(), limitedAd(limited), tiebreak(long), tiebreak(), shortTiebreak()];
assert.deepEqual(
  policies.map((policy) => policy.winner(4, 3)),
  [null, 0, null, null, null, null],
);
const { changeEnds, court: courtAt, display: displayAt, serviceTurn } = tiebreak();
assert.deepEqual(
  [changeEnds(3, 3), courtAt(1, 0), displayAt(1, 0).labels, serviceTurn(1, 0)],
  [true, 'ad', ['1', '0'], 1],
);

const firstTo = (options: { to: number; tags: Json }): Policy => ({
  id: 'first-to',
  options,
  winner: (a, b): Side | null => (a >= options.to ? 0 : b >= options.to ? 1 : null),
  display: (a, b): PolicyDisplay => ({
    kind: 'tiebreak',
    labels: [`${a}`, `${b}`],
    leader: a === b ? null : a > b ? 0 : 1,
    deuce: null,
  }),
  serviceTurn: () => 0,
  court: () => 'receivers-choice',
  changeEnds: () => false,
});
class CountingGame extends TennisGame {
  calls = 0;
  override recordPoint(id: string, more?: PointDetails) {
    this.calls++;
    return super.recordPoint(id, more);
  }
}
const own = new CountingGame({ players, policy: firstTo({ to: 1, tags: ['club'] }) });
assert.deepEqual([own.recordPoint('b').ok, own.calls, game instanceof CountingGame], [true, 1, false]);
const load: LoadOptions = { policies: { 'first-to': firstTo }, clock: Date.now };
assert.equal(TennisGame.fromJSON(JSON.stringify(own), load).state.winner, 'b');

const scoreboard: Scoreboard = { players, state };
const terse: Language = {
  words: { Love: 'nil' },
  points: '{server}/{receiver}',
  pointsLevel: '{score}',
  deuce: 'D',
  advantage: '{name}',
  tiebreak: '{leader}/{trailer}',
  tiebreakLevel: '{score}',
  game: 'G {name}',
  decidingPoint: '{call}',
  receiversChoice: '{call}',
};
assert.deepEqual([call(scoreboard, terse), call(game, terse)], ['15/nil', 'G Bo']);
assert.equal(call(scoreboard), call(scoreboard, en));
assert.equal(new Set([en, es, fr].map((language) => call(scoreboard, language))).size, 3);

const even: Odds = { win: [0.5, 0.5], importance: 0.3125 };
assert.deepEqual(odds(new TennisGame({ players }), [0.5, 0.5]), even);
assert.deepEqual(oddsTimeline(TennisGame.fromJSON(saved), [0.5, 0.5])[0], even);

assert.ok(MAX_EVENTS >= 5e6 && MAX_OPTIONS_DEPTH >= 32 && MAX_ODDS_POINTS >= 1e4);
