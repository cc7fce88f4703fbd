import fc from 'fast-check';
import { expect } from 'vitest';
import { TennisMatch } from '../src/match';
import { players, policyOf } from './games';

export const commandOf = (step) =>
  ({
    a: { type: 'point', player: 'a' },
    b: { type: 'point', player: 'b' },
    A: { type: 'award', player: 'a' },
    B: { type: 'award', player: 'b' },
    1: { type: 'server', player: 'a' },
    2: { type: 'server', player: 'b' },
  })[step];

/** The match that a testkit row describes. */
export function matchOf({ format = 'SET3-S:6/TB7', steps = '', server, game, award } = {}) {
  const match = new TennisMatch({ players, format, server, game: game && policyOf(game) });
  for (const step of steps) expect(match.apply(commandOf(step)).reason).toBeUndefined();
  if (award) match.awardMatch(award);
  return match;
}

/** Short formats, so that a few dozen steps reach tie-breaks and final sets. */
export const setups = fc.record({
  format: fc.constantFrom(
    'SET3-S:2/TB3',
    'SET3-S:2/TB2@1-F:2',
    'SET5-S:2/TB7@1-F:TB10',
    'SET3-S:TB3-F:3/TB5NOAD@2',
    'SET1-S:2/TB7@3',
  ),
  server: fc.constantFrom('a', 'b'),
  game: fc.constantFrom(undefined, { id: 'no-ad' }, { id: 'limited-ad', options: { deuces: 2 } }),
});

export const steps = fc.constantFrom(...'aaaaabbbbbAABB12');
