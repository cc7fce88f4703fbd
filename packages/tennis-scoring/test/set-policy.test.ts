import { checkTennisPolicy } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TennisGame } from '../src/index';
import { odds } from '../src/odds';
import { gameOf, play, players } from './games';
import { set } from './set-policy';

const newSet = () => new TennisGame({ players, policy: set() });

it('a set as a policy scores and serves as its games do one after another', () => {
  const results = new Set();
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat(9)), (dice) => {
      const [whole, won] = [newSet(), [0, 0]];
      while (!won.includes(7) && !(won.includes(6) && Math.abs(won[0] - won[1]) >= 2)) {
        const played = won[0] + won[1];
        const game = gameOf({ policy: { id: played === 12 ? 'tiebreak' : 'standard' }, server: 'ab'[played % 2] });
        expect(whole.state.changeEnds).toBe(played % 2 === 1);
        while (!game.state.winner) {
          const { server, court, display } = game.state;
          const labels = display.labels.map((label, index) => `${won[index]} (${label})`);
          expect(whole.state).toMatchObject({ server, court, winner: null, display: { labels } });
          const winner = dice.next().value < 7 === (server === 'a') ? 'a' : 'b';
          for (const each of [game, whole]) each.recordPoint(winner);
        }
        won['ab'.indexOf(game.state.winner)]++;
      }
      expect(whole.state.winner).toBe(won[0] > won[1] ? 'a' : 'b');
      results.add(won[0] + won[1]);
    }),
    { seed: 3, numRuns: 40 },
  );
  expect([...results]).toEqual(expect.arrayContaining([10, 12, 13]));
});

it('that set is a sound policy, with odds', () => {
  expect(checkTennisPolicy(set(), { factory: set, maxPoints: 30 })).toEqual([]);
  const decider = play(newSet(), 'aaaabbbb'.repeat(6));
  expect(odds(decider, [0.7, 0.6]).win[0]).toBeCloseTo(
    odds(gameOf({ policy: { id: 'tiebreak' } }), [0.7, 0.6]).win[0],
    11,
  );
});
