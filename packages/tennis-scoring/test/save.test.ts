import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MAX_EVENTS, noAd, TennisGame } from '../src/index';
import { history } from '../src/position';
import { logOf } from '../src/scorer';
import { errorOf, gameOf, players, standing } from './games';

const sample = readFileSync(new URL('samples/game-v1.json', import.meta.url), 'utf8');
const resaved = (text) => ({ ...JSON.parse(text), version: 3 });

it('opens the version 1 sample whole', () => {
  const game = TennisGame.fromJSON(sample, { clock: () => 12_000 });
  expect(game.toJSON()).toStrictEqual(resaved(sample));
  expect([standing(game), game.state.score, game.timeline[2].penalty]).toEqual(['babb', '3-1', true]);
  expect(game.recordPoint('a', { eventId: 'chair-2', expectedSeq: 1 }).state.score).toBe('3-1');
  expect(game.redo().state).toMatchObject({ score: 'Game Zoë', endedBy: 'award' });
  expect(game.events.at(-1)).toEqual({ type: 'redo', seq: 12, at: 12_000 });
});

it('opens the version 2 sample whole, with the head that it always had', () => {
  const bytes = readFileSync(new URL('samples/game-v2.json', import.meta.url));
  const game = TennisGame.fromJSON(bytes);
  expect([game.toJSON(), game.head]).toStrictEqual([resaved(bytes), '6-7pdbiunk7s']);
  expect(game.timeline).toMatchObject([
    { data: { shot: 'ace', speed: 190 } },
    { note: 'Net cord', data: { shots: 9 } },
  ]);
  expect([game.players[1].name, game.redo().state.score]).toEqual(['小林', '15-30']);
});

it('keeps a struck point and its head through a store that drops nulls', () => {
  const game = TennisGame.fromJSON(JSON.parse(sample, (_, value) => value ?? undefined));
  expect([game.toJSON(), game.head]).toEqual([resaved(sample), TennisGame.fromJSON(sample).head]);
});

// A missing option is refused, so an option that is added to a built-in policy needs a default for these saves.
it.each([
  { id: 'standard', options: {} },
  { id: 'no-ad', options: {} },
  { id: 'limited-ad', options: { deuces: 3 } },
  { id: 'tiebreak', options: { to: 7, ends: 'standard' } },
  { id: 'short-tiebreak', options: {} },
])('opens the policy $id as version 1 saves it', (policy) => {
  expect(TennisGame.fromJSON({ ...gameOf().toJSON(), policy }).policy).toMatchObject(policy);
});

it('reads text with a byte-order mark, CRLF and spare white space', () => {
  const messy = `\ufeff \r\n${sample.replaceAll('\n', '\r\n')}\t\r\n`;
  expect(TennisGame.fromJSON(messy).toJSON()).toEqual(resaved(sample));
});

it.each([
  ['invalid-save', 'format', (saved) => (saved.format = '@games/grid-duel')],
  ['invalid-save', 'version', (saved) => (saved.version = '1')],
  ['unsupported-version', 'version', (saved) => Object.assign(saved, { version: 4, events: 'packed' })],
  ['invalid-save', 'players[1].id', (saved) => (saved.players[1].id = 'a')],
  ['invalid-save', 'server', (saved) => delete saved.server],
  ['invalid-save', 'server', (saved) => (saved.server = 'c')],
  ['invalid-save', 'policy', (saved) => delete saved.policy],
  ['invalid-save', 'policy.options.to', (saved) => (saved.policy.options.to = 0)],
  ['invalid-save', 'policy.options.to', (saved) => (saved.policy.id = 'standard')],
  ['invalid-save', 'policy.options.to', (saved) => delete saved.policy.options.to],
  ['unknown-policy', 'policy.id', (saved) => (saved.policy.id = 'constructor')],
  ['invalid-save', 'eventCount', (saved) => delete saved.eventCount],
  ['invalid-save', 'events', (saved) => saved.events.pop()],
  ['invalid-save', 'events[3]', (saved) => (saved.events[3] = null)],
  ['invalid-save', 'events[3]', (saved) => (saved.events[3].player = 'c')],
  ['invalid-save', 'events[3].at', (saved) => delete saved.events[3].at],
  ['invalid-save', 'events[3].score', (saved) => (saved.events[3].score = '3-1')],
])('refuses a damaged save: %s at %s', (code, path, damage) => {
  const saved = JSON.parse(sample);
  damage(saved);
  expect(errorOf(() => TennisGame.fromJSON(saved))).toMatchObject({ code, path });
});

it.each([
  ['', 'invalid-json'],
  [sample.slice(0, 200), 'invalid-json'],
  ['null', 'invalid-save'],
  [undefined, 'invalid-save'],
])('refuses what is no save at all (%#)', (input, code) => {
  expect(errorOf(() => TennisGame.fromJSON(input))).toMatchObject({ code, path: '' });
});

it("prefers the caller's factory, so that a later built-in cannot take over an id", () => {
  const saved = gameOf({ points: 'ababab' }).toJSON();
  expect(TennisGame.fromJSON(saved, { policies: { standard: noAd } }).state.decidingPoint).toBe(true);
});

it.each([
  ['policies.standard', { standard: noAd() }],
  ['policies', [noAd]],
])('names %s when it holds no factory', (path, policies) => {
  expect(errorOf(() => TennisGame.fromJSON(gameOf().toJSON(), { policies }))).toMatchObject({
    code: 'invalid-setup',
    path,
  });
});

it('never falls back on a default when a factory gives nothing', () => {
  const policies = { standard: () => undefined };
  expect(errorOf(() => TennisGame.fromJSON(gameOf().toJSON(), { policies })).path).toBe('policy');
});

describe('fromEvents', () => {
  const point = (seq, more) => ({ type: 'point', player: 'a', seq, at: 0, ...more });

  it('rebuilds a game from a log or its text', () => {
    const game = gameOf({ points: 'aab' });
    game.undo();
    for (const events of [game.events, JSON.stringify(game.events)]) {
      const copy = TennisGame.fromEvents({ players }, events);
      expect([copy.events, copy.state, copy.canRedo]).toEqual([game.events, game.state, true]);
    }
  });

  it('takes a policy as a save holds it, or with defaults, or from a factory', () => {
    const { players, server, policy, events } = JSON.parse(sample);
    expect(TennisGame.fromEvents({ players, server, policy }, events).toJSON()).toEqual(resaved(sample));
    const open = (policy, options) => TennisGame.fromEvents({ players, policy }, undefined, options).policy;
    expect(open({ id: 'tiebreak' }).options).toEqual({ to: 7, ends: 'standard' });
    for (const policy of [open({ id: 'mine' }, { policies: { mine: noAd } }), open(noAd())])
      expect(policy).toBe(noAd());
    expect(errorOf(() => open({ id: 'mine' })).code).toBe('unknown-policy');
    expect(errorOf(() => open({ id: 'no-ad', options: { to: 7 } }))).toMatchObject({
      code: 'invalid-setup',
      path: 'policy.options.to',
    });
  });

  it.each([
    ['events: expected a list, found an object', {}],
    ['events[0].seq: expected 1, found nothing', [point(undefined)]],
    ['events[1].seq: expected 2, found 3', [point(1), point(3)]],
    ['events[1].seq: expected 2, found 1', [point(1), point(1)]],
    ['events[1].eventId: expected an id of its own, found "x"', [1, 2].map((seq) => point(seq, { eventId: 'x' }))],
    [
      'events[4]: expected a change that the rules allow, found "point", refused as game-over',
      [1, 2, 3, 4, 5].map((seq) => point(seq)),
    ],
  ])('%s', (message, events) => {
    expect(errorOf(() => TennisGame.fromEvents({ players }, events))).toMatchObject({ code: 'invalid-event', message });
  });
});

it('neither loads nor records more than MAX_EVENTS', () => {
  expect(errorOf(() => TennisGame.fromEvents({ players }, Array(MAX_EVENTS + 1))).code).toBe('limit-exceeded');
  const { position } = logOf(gameOf());
  const pointAfter = (count) => history.next(position, { type: 'point', player: 'a' }, Array(count));
  expect([pointAfter(MAX_EVENTS - 1).tally.seq, pointAfter(MAX_EVENTS)]).toEqual([MAX_EVENTS, 'limit-exceeded']);
});
