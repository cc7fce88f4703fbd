import { tennisHoldChance } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { odds, oddsTimeline } from '../src/odds';
import { errorOf } from './games';
import { commandOf, matchOf, setups, steps } from './matches';

const closeTo = (pair) => pair.map((value) => expect.closeTo(value, 11));

it.each([
  { format: 'SET3-S:4/TB7@3', steps: 'ABb' },
  { format: 'SET3-S:2/TB7-F:2', steps: 'AABBABABa1', server: 'b' },
  { format: 'SET3-S:3NOAD/TB7-F:TB10', steps: 'ABABABab1b' },
])('agrees with a simulation of $format from $steps', (row) => {
  const [onServe, runs] = [[0.68, 0.6], 2500];
  const match = matchOf(row);
  const { game, set, win } = odds(match, onServe);
  const setIndex = match.state.sets.length - 1;
  const counts = [0, 0, 0];
  let seed = 1;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const commands = [...row.steps].map(commandOf);
  for (let run = 0; run < runs; run++) {
    const copy = matchOf({ ...row, steps: '' });
    let [{ state }, firstGame] = [copy.applyAll(commands)];
    while (!state.winner) {
      const chance = state.server === 'a' ? onServe[0] : 1 - onServe[1];
      ({ state } = copy.recordPoint(random() < chance ? 'a' : 'b'));
      firstGame ??= state.gameWinner;
    }
    const [won, lost] = state.sets[setIndex].games;
    [firstGame === 'a', won > lost, state.winner === 'a'].forEach((isWon, index) => (counts[index] += +isWon));
  }
  for (const [index, [chance]] of [game, set, win].entries()) {
    const standardError = Math.sqrt((chance * (1 - chance)) / runs);
    expect(Math.abs(counts[index] / runs - chance)).toBeLessThan(3.5 * standardError);
  }
});

it('is at every score the mean of the odds after the next point, which leaves it no other value', () => {
  const chance = fc.integer({ min: 20, max: 80 }).map((percent) => percent / 100);
  fc.assert(
    fc.property(
      setups,
      fc.array(steps, { maxLength: 40, size: 'max' }),
      fc.tuple(chance, chance),
      (setup, list, onServe) => {
        const match = matchOf(setup);
        for (const step of list) match.apply(commandOf(step));
        if (match.state.winner) match.undo();
        const { server, gamePoint, setPoint } = match.state;
        const [won, lost] = ['a', 'b'].map((id) => {
          match.recordPoint(id);
          const after = odds(match, onServe);
          match.undo();
          const certain = id === 'a' ? [1, 0] : [0, 1];
          return {
            ...after,
            ...(gamePoint.includes(id) && { game: certain }),
            ...(setPoint.includes(id) && { set: certain }),
          };
        });
        const p = server === 'a' ? onServe[0] : 1 - onServe[1];
        const mean = (key) => closeTo([0, 1].map((side) => p * won[key][side] + (1 - p) * lost[key][side]));
        expect(odds(match, onServe)).toEqual({
          win: mean('win'),
          set: mean('set'),
          game: mean('game'),
          importance: expect.closeTo(won.win[0] - lost.win[0], 11),
        });
      },
    ),
    { seed: 4, numRuns: 150 },
  );
});

it('has the closed form for an advantage set at level games', () => {
  const [hold, otherHold] = [0.7, 0.6].map(tennisHoldChance);
  const [both, neither] = [hold * (1 - otherHold), (1 - hold) * otherHold];
  const { set, game } = odds(matchOf({ format: 'SET1-S:6', steps: 'AB'.repeat(20) }), [0.7, 0.6]);
  expect([set[0], game[0]]).toEqual(closeTo([both / (both + neither), hold]));
});

it('is certain where it can be, and refuses a match that never ends', () => {
  const match = matchOf({ format: 'SET5-S:6' });
  expect(odds(match, [1, 0]).win).toEqual([1, 0]);
  expect(errorOf(() => odds(match, [1, 1])).code).toBe('limit-exceeded');
  match.awardMatch('b');
  expect(odds(match, [1, 1])).toEqual({ win: [0, 1], set: [0, 1], game: [0, 1], importance: 0 });
});

it('charts the odds before the first point and after each, without the award of the match', () => {
  const at = (steps) => odds(matchOf({ steps }), [0.6, 0.55]);
  expect(oddsTimeline(matchOf({ steps: 'aBb1', award: 'a' }), [0.6, 0.55])).toEqual(['', 'aB', 'aBb1'].map(at));
});
