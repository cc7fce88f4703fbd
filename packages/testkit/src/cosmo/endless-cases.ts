import type { CosmoGame } from './draws';
import { cosmoMotionTables } from './motion-tables';

/** An endless game, with the least sight that survives it for ever, or the fewest pipes that no flight passes. */
export interface CosmoEndlessCase {
  readonly name: string;
  readonly game: CosmoGame;
  readonly expected:
    { readonly verdict: 'safe'; readonly sight: number } | { readonly verdict: 'unbeatable'; readonly pipes: number };
}

/** High and low pipes, eight frames apart. No edge of theirs ties with one of the hitbox. */
function zigzag(endless: Partial<CosmoGame['endless']>, rules: CosmoGame['rules'] = {}): CosmoGame {
  return {
    cosmo: { x: 0, y: 14, velocity: 0, gravity: 1, bouncePower: -3, width: 3, height: 3 },
    pipeSpeed: 2,
    pipeWidth: 5,
    canvasHeight: 36,
    groundHeight: 0,
    rules: { bounce: 'instant', maxFallSpeed: 4, ...rules },
    endless: { firstPosition: 24.5, spacing: 16, topHeight: [4, 16], gap: 10, ...endless },
  };
}

const safe = (sight: number): CosmoEndlessCase['expected'] => ({ verdict: 'safe', sight });
const killedBy = (pipes: number): CosmoEndlessCase['expected'] => ({ verdict: 'unbeatable', pipes });
const { held, cooldown } = cosmoMotionTables;

/** Endless games on either side of a verdict. */
export const cosmoEndlessCases: readonly CosmoEndlessCase[] = [
  { name: 'the next pipe is enough to see', game: zigzag({}), expected: safe(1) },
  { name: 'a pixel less takes a second pipe in sight', game: zigzag({ gap: 9 }), expected: safe(2) },
  { name: 'two pipes kill', game: zigzag({ gap: 6 }), expected: killedBy(2) },
  { name: 'the narrowest of several gaps counts', game: zigzag({ gap: [12, 6] }), expected: killedBy(2) },
  { name: 'a nearer spacing takes more sight', game: zigzag({ spacing: [14, 16] }), expected: safe(2) },
  { name: 'the first pipe is too near', game: zigzag({ firstPosition: 4.5, gap: 16 }), expected: killedBy(1) },
  { name: 'pipes overlap', game: zigzag({ spacing: 6, gap: 15 }), expected: killedBy(3) },
  { name: 'a delayed bounce', game: zigzag({ gap: 7 }, { bounce: 'delayed' }), expected: safe(1) },
  { name: 'an immediate bounce', game: zigzag({ gap: 5 }, { bounce: 'immediate' }), expected: killedBy(3) },
  { name: 'fatal touching takes more sight', game: zigzag({ gap: 11 }, { touching: 'fatal' }), expected: safe(2) },
  {
    name: 'fatal touching wears a flight down',
    game: zigzag({ gap: 8 }, { touching: 'fatal' }),
    expected: killedBy(4),
  },
  { name: 'a held thrust', game: zigzag({}, { motion: held }), expected: safe(2) },
  { name: 'a cooldown', game: zigzag({ gap: 16 }, { motion: cooldown }), expected: killedBy(2) },
];

const LADDER = { topHeight: { min: 0, max: 24, step: 6 }, gap: 10 };

/** The same for `maxJump`, `stages`, `speeds`, a timer and a screen. */
export const cosmoDealtCases: readonly CosmoEndlessCase[] = [
  { name: 'a far jump kills', game: zigzag({ ...LADDER, maxJump: 24 }), expected: killedBy(2) },
  { name: 'near jumps do not', game: zigzag({ ...LADDER, maxJump: 6 }), expected: safe(2) },
  {
    name: 'a stage lifts the limit on jumps',
    game: zigzag({ ...LADDER, maxJump: 6, stages: [{ after: 2, maxJump: 24 }] }),
    expected: killedBy(3),
  },
  {
    name: 'a stage forces a jump past the limit',
    game: zigzag({ topHeight: 24, maxJump: 1, stages: [{ after: 2, topHeight: 0 }] }),
    expected: killedBy(3),
  },
  { name: 'a late stage shuts the gap', game: zigzag({ stages: [{ after: 3, gap: 2 }] }), expected: killedBy(4) },
  { name: 'a stage narrows the gap for good', game: zigzag({ stages: [{ after: 2, gap: 9 }] }), expected: safe(2) },
  {
    name: "a stage's spacing leads up to its first pipe",
    game: zigzag({ stages: [{ after: 2, spacing: 6 }] }),
    expected: killedBy(3),
  },
  {
    name: 'a higher speed wears a flight down',
    game: zigzag({}, { speeds: [{ after: 2, pipeSpeed: 8 }] }),
    expected: killedBy(4),
  },
  {
    name: 'a lower speed makes up for nearer pipes',
    game: zigzag({ spacing: 12, gap: 9 }, { speeds: [{ after: 1, pipeSpeed: 1 }] }),
    expected: safe(1),
  },
  {
    name: 'a timer spawns pipes too near',
    game: zigzag({ stages: [{ after: 2, every: 5 }], gap: 7 }),
    expected: killedBy(3),
  },
  {
    name: 'a screen shows each pipe in time',
    game: { ...zigzag({ spacing: 32, gap: 12 }), canvasWidth: 20 },
    expected: safe(1),
  },
];
