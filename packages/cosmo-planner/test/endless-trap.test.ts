import { cosmoDealtGame, cosmoSmallGame, cosmoSurvivesForever } from '@games/testkit';
import { expect, it } from 'vitest';
import { judgeEndless } from '../src/endless';
import { sampleCuts } from '../src/endless/cuts';
import { isSupported } from '../src/endless/prove-safe';
import { trapsEveryPilot } from '../src/endless/trap';
import { Budget } from '../src/input/budget';
import { readGame } from '../src/input/read';
import { compileGame } from '../src/model/endless/endless-game';
import { resonant, scaled, withEndless, withRules, zigzag } from './endless-games';

function isTrapped(game, sight, options = {}) {
  const compiled = compileGame(readGame(game), options, new Budget());
  return isSupported(compiled) && trapsEveryPilot(compiled, sight, sampleCuts(compiled, 8), new Budget());
}

it('traps no pilot that brute force finds, and nearly all others', () => {
  const counts = { trapped: 0, missed: 0, surviving: 0 };
  for (let seed = 0; seed < 48; seed++) {
    const game = withEndless((seed % 2 ? cosmoDealtGame : cosmoSmallGame)(seed), { gap: 10 + (seed % 5) });
    const [sight, options] = [seed % 3 ? 1 : 2, [{}, {}, { minMargin: 1 }, { minBounceInterval: 3 }][(seed >> 1) % 4]];
    const survives = cosmoSurvivesForever(game, sight, { ...options, maxStates: 30_000 });
    if (survives === null) continue;
    const trapped = isTrapped(game, sight, options);
    expect(trapped && survives, `seed ${seed}`).toBe(false);
    counts[survives ? 'surviving' : trapped ? 'trapped' : 'missed']++;
  }
  expect(Math.min(counts.surviving, counts.trapped)).toBeGreaterThan(8);
  expect(counts.missed).toBeLessThan(counts.trapped / 4);
});

it.each([
  ['a ceiling that stops', { ceiling: 'stop' }],
  ['an open sky', { ceiling: 'open' }],
  ['a floor that stops', { floor: 'stop' }],
])('leaves the pilot every tie where heights round, under %s', (_, rules) => {
  // Whole numbers tie often, and some of the same ties pass once they are scaled.
  const game = (gap) => withRules(withEndless(zigzag, { gap }), { touching: 'safe', ...rules });
  const least = [4, 5, 6, 7, 8, 9, 10, 11, 12].find((gap) => cosmoSurvivesForever(game(gap), 1));
  expect([least, least - 3].map((gap) => isTrapped(scaled(game(gap), 0.3), 1))).toEqual([false, true]);
});

it('makes no claim of a run that is too long for a level', () => {
  const slow = { ...withEndless(zigzag, { gap: 0, spacing: 20_000 }), pipeSpeed: 2 ** -6 };
  expect(trapsEveryPilot(compileGame(readGame(slow), {}, new Budget()), 1, [4], new Budget())).toBe(false);
});

it('says that no pilot exists, though no run was found that kills one who knows it all', () => {
  expect(judgeEndless(resonant(112), { maxSight: 1 })).toEqual({
    verdict: 'undecided',
    tried: [{ sight: 1, bands: 8, outcome: 'lost', tops: [100, 110, 120, 130, 140, 150, 160, 170], certain: true }],
  });
});
