import { checkTennisPolicy } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { standard, TennisGame } from '../src/index';
import { odds, oddsTimeline } from '../src/odds';
import { errorOf, play, players, standing } from './games';

/** The rally's winner serves, and only the server scores. */
const sideOut = ({ to }) => ({
  ...standard(),
  id: 'side-out',
  options: { to },
  start: { turn: 0, scores: [0, 0] },
  next: ({ turn, scores }, side) =>
    side === turn % 2 ? { turn, scores: scores.with(side, scores[side] + 1) } : { turn: turn + 1, scores },
  winner: (_a, _b, { scores }) => (scores.includes(to) ? scores.indexOf(to) : null),
  display: (_a, _b, { scores }) => ({ kind: 'points', labels: scores.map(String), leader: null }),
  serviceTurn: (_a, _b, { turn }) => turn,
  court: (_a, _b, { turn, scores }) => (scores[turn % 2] % 2 === 0 ? 'deuce' : 'ad'),
  changeEnds: (_a, _b, { turn }) => turn === 2,
});

/** The same game from its text: a point goes to whoever wins two rallies running, the first server having a start. */
function model(rallies, first, to) {
  const scores = { a: 0, b: 0 };
  for (const [index, id] of [...rallies].entries()) {
    if (Math.max(scores.a, scores.b) === to) return null;
    if (id === (first + rallies)[index]) scores[id]++;
  }
  const winner = ['a', 'b'].find((id) => scores[id] === to) ?? null;
  const server = winner ? null : (first + rallies).at(-1);
  const gamePoint = server && scores[server] === to - 1 ? [server] : [];
  return { winner, server, gamePoint, display: { labels: [`${scores.a}`, `${scores.b}`] } };
}

it('follows a memory through undo, redo, corrections and saves', () => {
  const side = fc.constantFrom('a', 'b');
  const command = fc.oneof(
    { weight: 3, arbitrary: fc.record({ type: fc.constant('point'), player: side }) },
    fc.record({ type: fc.constantFrom('undo', 'redo') }),
    fc.record({ type: fc.constant('correct'), target: fc.nat(9), player: fc.option(side) }),
  );
  const reasons = new Set();
  fc.assert(
    fc.property(side, fc.array(command, { maxLength: 30, size: 'max' }), (server, commands) => {
      const game = new TennisGame({ players, server, policy: sideOut({ to: 3 }) });
      for (const command of commands) {
        const corrected = game.timeline.map(({ seq, player }) => (seq === command.target ? command.player : player));
        const { reason } = game.apply(command);
        reasons.add(reason);
        expect(reason === 'would-end-earlier').toBe(model(corrected.join(''), server, 3) === null);
        expect(game.state).toMatchObject(model(standing(game), server, 3));
      }
      expect(game.timeline.map((point) => point.server).join('')).toBe((server + standing(game)).slice(0, -1));
      const loaded = TennisGame.fromJSON(JSON.stringify(game), { policies: { 'side-out': sideOut } });
      expect([loaded.state, loaded.timeline]).toEqual([game.state, game.timeline]);
    }),
    { seed: 4, numRuns: 150 },
  );
  expect([...reasons]).toEqual(expect.arrayContaining(['would-end-earlier', 'game-over']));
});

it('gives the court, the ends and the last turn from the memory', () => {
  const game = new TennisGame({ players, policy: sideOut({ to: 2 }) });
  expect(play(game, 'aba').state).toMatchObject({ court: 'ad', changeEnds: true, breakPoint: false });
  expect(play(game, 'a').state).toMatchObject({ winner: 'a', serviceTurn: 2 });
  expect(checkTennisPolicy(sideOut({ to: 2 }), { factory: sideOut })).toEqual([]);
});

it('gives the odds of the closed form, from either side', () => {
  // To one point: the server wins by holding, or by losing the serve and winning it back.
  const [p, q] = [0.6, 0.45];
  const serving = p / (1 - (1 - p) * (1 - q));
  const game = play(new TennisGame({ players, server: 'b', policy: sideOut({ to: 1 }) }), 'a');
  expect(odds(game, [p, q]).win[0]).toBeCloseTo(serving, 12);
  const expected = [(1 - q) * serving, serving, 1].map((chance) => expect.closeTo(chance, 12));
  expect(oddsTimeline(play(game, 'a'), [p, q]).map(({ win }) => win[0])).toEqual(expected);
});

it.each([
  ['never forgets', { start: '', next: (memory, side) => memory + side, winner: () => null }, [0.5, 0.5], 'policy'],
  ['never ends', {}, [0, 0], ''],
])('refuses the odds of a game that %s', (_, change, onServe, path) => {
  const policy = { ...(path ? standard() : sideOut({ to: 1 })), id: 'long', ...change };
  const error = errorOf(() => odds(new TennisGame({ players, policy }), onServe));
  expect(error).toMatchObject({ code: 'limit-exceeded', path });
});

it('lets no policy write to a memory, or keep one that is no JSON', () => {
  const gameWith = (change) => new TennisGame({ players, policy: { ...sideOut({ to: 2 }), ...change } });
  expect(() => gameWith({ next: (memory) => (memory.turn++, memory) }).recordPoint('a')).toThrow(TypeError);
  expect(errorOf(() => gameWith({ next: () => undefined }).recordPoint('a')).path).toBe('policy.next()');
  expect(errorOf(() => gameWith({ start: new Map() })).path).toBe('policy.start');
});
