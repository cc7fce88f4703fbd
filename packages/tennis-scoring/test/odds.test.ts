import { tennisHoldChance } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { standard, TennisGame } from '../src/index';
import { MAX_ODDS_POINTS, odds, oddsTimeline } from '../src/odds';
import { errorOf, gameOf, play, players, policyOf, policySpecs } from './games';

const expectClose = (actual, expected) => expect(Math.abs(actual - expected)).toBeLessThan(1e-12);
const chance = fc.integer({ min: 50, max: 950 }).map((thousandths) => thousandths / 1000);

it('matches the closed form for a standard game, whoever serves', () => {
  expectClose(odds(gameOf(), [0.6, 0.1]).win[0], 0.735729230769);
  for (let percent = 0; percent <= 100; percent++) {
    const p = percent / 100;
    expectClose(odds(gameOf(), [p, 0.3]).win[0], tennisHoldChance(p));
    expectClose(odds(gameOf({ server: 'b' }), [0.3, p]).win[0], 1 - tennisHoldChance(p));
  }
});

it('matches the closed form for a level tie-break, however long it may last', () => {
  const game = gameOf({ policy: { id: 'tiebreak' }, points: 'ab'.repeat(6) });
  for (const [p, q] of [
    [0.7, 0.6],
    [0.99, 0.995],
  ]) {
    expectClose(odds(game, [p, q]).win[0], (p * (1 - q)) / (p * (1 - q) + q * (1 - p)));
  }
});

it.each(policySpecs)('matches a seeded simulation of $id $options', (spec) => {
  const games = 20_000;
  const policy = policyOf(spec);
  const onServe = { a: 0.7, b: 0.55 };
  let seed = 7;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  let won = 0;
  for (let count = 0; count < games; count++) {
    const game = new TennisGame({ players, policy, server: 'b' });
    for (let server = 'b'; server !== null; server = game.state.server) {
      game.recordPoint(random() < onServe[server] === (server === 'a') ? 'a' : 'b');
    }
    if (game.state.winner === 'a') won++;
  }
  const [expected] = odds(gameOf({ policy: spec, server: 'b' }), [onServe.a, onServe.b]).win;
  // Four standard errors.
  expect(Math.abs(won / games - expected)).toBeLessThan(4 * Math.sqrt(0.25 / games));
});

it('weighs the next point by what winning or losing it leads to', () => {
  const side = fc.constantFrom('a', 'b');
  fc.assert(
    fc.property(fc.constantFrom(...policySpecs), side, fc.array(side), chance, chance, (policy, server, ids, p, q) => {
      const game = gameOf({ policy, server });
      for (const id of ids) game.recordPoint(id);
      if (game.state.winner) game.undo();
      const { win, importance } = odds(game, [p, q]);
      const [ifWon, ifLost] = ['a', 'b'].map((id) => {
        const [after] = odds(play(game, id), [p, q]).win;
        game.undo();
        return after;
      });
      const next = game.state.server === 'a' ? p : 1 - q;
      expectClose(win[0], next * ifWon + (1 - next) * ifLost);
      expectClose(win[0] + win[1], 1);
      expectClose(importance, ifWon - ifLost);
    }),
    { seed: 3, numRuns: 200 },
  );
});

it('is certain after the end, and puts everything on a deciding point', () => {
  expect(odds(gameOf({ points: 'aaaa' }), [0.1, 0.9])).toEqual({ win: [1, 0], importance: 0 });
  expect(odds(gameOf({ points: 'aaa', award: 'b' }), [0.9, 0.1])).toEqual({ win: [0, 1], importance: 0 });
  const golden = gameOf({ policy: { id: 'no-ad' }, points: 'ababab' });
  expect(odds(golden, [0.75, 0.5])).toEqual({ win: [0.75, 0.25], importance: 1 });
});

it('charts the odds from the start through each point that stands', () => {
  const game = gameOf({ server: 'b', points: 'bbaaa' });
  game.correct(1, 'a');
  const expected = ['', 'a', 'ab', 'aba', 'abaa', 'abaaa'].map((points) => gameOf({ server: 'b', points }));
  expect(oddsTimeline(game, [0.6, 0.7])).toEqual(expected.map((stage) => odds(stage, [0.6, 0.7])));
});

it('throws for a game that may never end', () => {
  const endless = new TennisGame({ players, policy: { ...standard(), id: 'endless', winner: () => null } });
  const allHolds = gameOf({ policy: { id: 'tiebreak' } });
  for (const work of [() => odds(endless, [0.5, 0.5]), () => odds(allHolds, [1, 1])]) {
    expect(errorOf(work)).toMatchObject({
      code: 'limit-exceeded',
      expected: `a game that ends within ${MAX_ODDS_POINTS} more points`,
    });
  }
});

it('answers at the limit only if no more than 1e-12 is left', () => {
  const game = gameOf({ policy: { id: 'tiebreak' }, points: 'ab'.repeat(6) });
  expectClose(odds(game, [0.9968, 0.9968]).win[0], 0.5);
  expect(errorOf(() => odds(game, [0.998, 0.998])).code).toBe('limit-exceeded');
});

it.each([
  ['onServe', 0.6],
  ['onServe', [0.6]],
  ['onServe[0]', [60, 55]],
  ['onServe[1]', [0.6, NaN]],
  ['onServe[1]', [0.6, '0.5']],
])('names %s in the chances %j', (path, onServe) => {
  expect(errorOf(() => odds(gameOf(), onServe))).toMatchObject({ code: 'invalid-argument', path });
});

it.each([odds, oddsTimeline])('says so when it is given something other than a game (%#)', (compute) => {
  for (const other of [gameOf().state, gameOf().toJSON(), undefined]) {
    expect(errorOf(() => compute(other, [0.6, 0.6])).code).toBe('invalid-argument');
  }
});
