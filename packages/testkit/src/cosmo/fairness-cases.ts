import type { CosmoLevel, CosmoState } from './types';

/** A level with the fewest bounces that pass it; null if none do. */
export interface CosmoFewestCase {
  readonly name: string;
  readonly level: CosmoLevel;
  readonly bounces: number | null;
}

/** A level with its tap window in frames; null if it needs no tap, so that the window has no end. */
export interface CosmoWindowCase {
  readonly name: string;
  readonly level: CosmoLevel;
  readonly frames: number | null;
}

/** A state, and whether its level can still be passed after each move. */
export interface CosmoSafeMoveCase {
  readonly name: string;
  readonly level: CosmoLevel;
  readonly state: CosmoState;
  readonly expected: { readonly wait: boolean; readonly bounce: boolean };
}

/** One pixel across a frame, for `frames` frames. Unaided, y goes 21, 23, 26, 30, 35, and then through the floor. */
function hall(frames: number, rules: CosmoLevel['rules'] = {}, topHeight = -99, gap = 999): CosmoLevel {
  return {
    cosmo: { x: 0, y: 20, velocity: 0, gravity: 1, bouncePower: -4, width: 1, height: 4 },
    pipes: [{ position: 0, topHeight, gap }],
    pipeSpeed: 1,
    pipeWidth: frames - 0.5,
    canvasHeight: 40,
    groundHeight: 0,
    rules,
  };
}

const INSTANT = { bounce: 'instant' } as const;
/** Sinks 2 px a frame, and holds its height in a frame with a tap. */
const HOVER = {
  motion: [
    { velocity: 0, fall: 1, bounce: 0 },
    { velocity: 2, fall: 1, bounce: 0 },
  ],
};

const LEVELS: readonly (readonly [name: string, level: CosmoLevel, bounces: number | null, frames: number | null])[] = [
  ['a level that ends before the fall does', hall(5), 0, null],
  ['a floor to rest on', hall(30, { floor: 'stop' }), 0, null],
  ['a shut pipe', hall(6, {}, 0, 0), null, 0],
  ['a delayed bounce must come a frame before the floor', hall(6), 1, 5],
  ['an instant bounce may wait for the last frame', hall(6, INSTANT), 1, 6],
  ['bounces that are ignored up high', hall(6, { ...INSTANT, noBounceAbove: 26 }), 1, 2],
  ['a gap that an early bounce overshoots', hall(6, INSTANT, 19, 99), 1, 3],
  ['a gap that fits one arc exactly', hall(18, INSTANT, 20, 14), 2, 1],
  ['a thrust that must be held', hall(12, HOVER), 4, 3],
];

/** Small levels with the fewest bounces that pass them. */
export const cosmoFewestCases: readonly CosmoFewestCase[] = LEVELS.map(([name, level, bounces]) => ({
  name,
  level,
  bounces,
}));

/** Small levels with their tap windows. */
export const cosmoWindowCases: readonly CosmoWindowCase[] = LEVELS.map(([name, level, , frames]) => ({
  name,
  level,
  frames,
}));

const moves = (
  name: string,
  level: CosmoLevel,
  [frameNumber, y, velocity]: readonly [number, number, number],
  wait: boolean,
  bounce: boolean,
): CosmoSafeMoveCase => ({
  name,
  level,
  state: { frameNumber, x: frameNumber, y, velocity, status: 'flying' },
  expected: { wait, bounce },
});

/** States of small levels with the moves that keep them passable. */
export const cosmoSafeMoveCases: readonly CosmoSafeMoveCase[] = [
  moves('room for either move', hall(6), [0, 20, 0], true, true),
  moves('the last frame for a delayed bounce', hall(6), [4, 30, 4], false, true),
  moves('too late for a delayed bounce', hall(6), [5, 35, 5], false, false),
  moves('in time for an instant bounce', hall(6, INSTANT), [5, 35, 5], false, true),
  moves('a bounce that hits the top two frames later', hall(6, INSTANT, 19, 99), [1, 26, 2], true, false),
  moves('a state that no flight from the start reaches', hall(6, INSTANT), [0, 35.5, 0], false, true),
  moves(
    'an ignored bounce is as good as a wait',
    hall(6, { ...INSTANT, noBounceAbove: 26 }, 19, 99),
    [0, 20, 0],
    true,
    true,
  ),
];
