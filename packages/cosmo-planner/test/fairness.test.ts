import { initialState, parseLevel, simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import {
  cosmoFewestBounces,
  cosmoFewestCases,
  cosmoFly,
  cosmoSafeMoveCases,
  cosmoSafeMoves,
  cosmoStart,
  cosmoStep,
  cosmoTapWindow,
  cosmoWindowCases,
} from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAdvisor, generateLevel, safeHeights, solve, tapWindow } from '../src';
import { Budget } from '../src/input/budget';
import { buildCorridor } from '../src/model/corridor';
import { compile } from '../src/model/course';
import { FEWEST_LAUNCHES } from '../src/search/exact/scoring';
import { Sweep } from '../src/search/exact/sweep';
import { errorWith, fitted, named, opened, ordinary, seeds, smallLevels, xOf } from './levels';

const SMALL = { maxStates: 1500 };

/** A model's answer. Inside a property, a level that is too large for it is skipped. */
function known(answer) {
  fc.pre(answer !== null);
  return answer;
}

describe('the fewest bounces', () => {
  it.each(cosmoFewestCases)('$name', ({ level, bounces }) => {
    expect(solve(level, { objective: 'fewest' }).bounces?.length ?? null).toBe(bounces);
  });

  it('are as few as any flight has, at any margin and pace', () => {
    const wishes = fc.constantFrom({}, {}, { minMargin: 2 }, { minBounceInterval: 4 });
    const property = fc.property(smallLevels, wishes, (level, wish) => {
      const fewest = known(cosmoFewestBounces(level, { ...SMALL, ...wish }));
      const { bounces } = solve(level, { objective: 'fewest', ...wish });
      expect(bounces?.length ?? Infinity).toBe(fewest);
      if (bounces) expect(cosmoFly(level, bounces).status).toBe('passed');
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('are those of the plain sweep where many flights touch an edge', () => {
    const level = sampleLevel(games['flappy-learning'], { seed: 1, pipes: 60 });
    const course = compile(level);
    const sweep = new Sweep(buildCorridor(course, 0), new Budget(), { scoring: FEWEST_LAUNCHES }).backTo(0);
    const { bounces } = solve(level, { objective: 'fewest' });
    expect(bounces).toHaveLength(FEWEST_LAUNCHES.won - sweep.scoreOf(course.startY, course.motion.start));
    expect(cosmoFly(level, bounces).status).toBe('passed');
  });

  it.each(['flappy-bird-gymnasium', 'flappy-learning', 'floppybird'])(
    'are at least half those of a safest flight of %s',
    (name) => {
      for (const seed of seeds(2)) {
        const level = sampleLevel(games[name], { seed, pipes: 6 });
        const { bounces, margin } = solve(level, { objective: 'safest' });
        expect(bounces.length).toBeLessThanOrEqual(
          2 * solve(level, { objective: 'fewest', minMargin: margin - 1e-6 }).bounces.length,
        );
      }
    },
  );
});

describe('limitedBy', () => {
  it('names the narrow pipe, wherever the flight is tightest', () => {
    for (const narrow of seeds(5)) {
      const level = ordinary(narrow, { fps: 30, pipes: 5 });
      level.pipes[narrow].gap = 80;
      expect(solve(level, { objective: 'safest' }).limitedBy).toBe(narrow);
    }
  });

  it('names the one of two overlapping pipes that is in the way', () => {
    const base = named('thin-pipe-is-skipped');
    const wide = { position: 120, topHeight: 0, gap: 200 };
    const limitOf = (...pipes) =>
      solve({ ...base, pipeWidth: 18, pipeSpeed: 3, pipes }, { objective: 'safest' }).limitedBy;
    expect(limitOf({ ...wide, gap: 900 }, { ...wide, topHeight: 140, gap: 950 })).toBe(1);
    expect(limitOf({ ...wide, topHeight: -900, gap: 930 }, { ...wide, topHeight: -800, gap: 999 })).toBe(0);
  });

  it('is null where the floor limits the margin, or nothing does', () => {
    const level = fitted(1, 2, 40);
    expect(
      solve({ ...level, cosmo: { ...level.cosmo, y: 205, velocity: 0 } }, { objective: 'safest' }).limitedBy,
    ).toBeNull();
    const free = solve({ ...named('thin-pipe-is-skipped'), rules: { floor: 'stop' } }, { objective: 'safest' });
    expect(free).toMatchObject({ margin: Infinity, limitedBy: null });
  });
});

describe('tapWindow', () => {
  it.each(cosmoWindowCases)('$name', ({ level, frames }) => {
    expect(tapWindow(level).frames).toBe(frames ?? Infinity);
  });

  it('agrees with trying every tap', () => {
    const property = fc.property(smallLevels, (level) => {
      expect(tapWindow(level).frames).toBe(known(cosmoTapWindow(level, SMALL)));
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it('names the first pipe that a wider window cannot pass', () => {
    for (const seed of seeds(4)) {
      const level = sampleLevel(games['flappy-bird-gymnasium'], { seed, pipes: 8 });
      const { frames, pipeIndex } = tapWindow(level);
      const upTo = (count) => tapWindow({ ...level, pipes: level.pipes.slice(0, count) }).frames;
      expect(upTo(pipeIndex + 1)).toBe(frames);
      if (pipeIndex > 0) expect(upTo(pipeIndex)).toBeGreaterThan(frames);
    }
  });

  it('names the pipe that blocks a level, and none where only the sky is in the way', () => {
    expect(tapWindow(named('next-gap-out-of-reach'))).toEqual({ frames: 0, pipeIndex: 1 });
    expect(tapWindow(opened(fitted(1, 3, 0, { ceiling: 'fatal' }), 500)).pipeIndex).toBeNull();
  });

  it.each([1, 3, 6])('is %d in a level that was generated for that', (frames) => {
    for (const base of [undefined, games['flappy-bird-gymnasium'], games['pygame-learning-environment']]) {
      expect(tapWindow(generateLevel({ seed: frames, pipes: 4, tapWindow: frames, base })).frames).toBe(frames);
    }
  });

  it.each([
    [{ tapWindow: 500 }, 'tapWindow'],
    [{ tapWindow: 0 }, 'tapWindow'],
    [{ tapWindow: 2, margin: 2 }, 'margin'],
    [{}, 'margin'],
  ])('the generator refuses %o', (options, path) => {
    expect(() => generateLevel({ seed: 1, pipes: 30, ...options, base: games['flappy-learning'] })).toThrow(
      expect.objectContaining(errorWith('invalid-option', path)),
    );
  });
});

describe('createAdvisor', () => {
  it.each(cosmoSafeMoveCases)('$name', ({ level, state, expected }) => {
    expect(createAdvisor(level)(state)).toEqual(expected);
  });

  it('agrees with trying every flight, on the way and off it', () => {
    const pushes = fc.constantFrom({}, {}, { y: 3.3 }, { y: -25 }, { y: -5000 }, { velocity: 1.37 }, { velocity: -30 });
    const property = fc.property(smallLevels, fc.array(fc.nat(9), { maxLength: 25 }), pushes, (level, taps, push) => {
      const flown = taps.reduce((state, tap) => cosmoStep(level, state, tap === 0), cosmoStart(level));
      const velocity = flown.velocity + (level.rules?.motion ? 0 : (push.velocity ?? 0));
      const state = { ...flown, y: flown.y + (push.y ?? 0), velocity };
      expect(createAdvisor(level)(state)).toEqual(known(cosmoSafeMoves(level, state, SMALL)));
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });

  it('finds the frame by its number or by x', () => {
    const level = parseLevel(fitted(1, 2, 4));
    const advise = createAdvisor(level);
    simulate(level, solve(level).bounces, { trace: true }).trace.forEach(({ x, y, velocity, bounce }, frameNumber) => {
      expect(advise({ x, y, velocity })[bounce ? 'bounce' : 'wait']).toBe(true);
      expect(advise({ frameNumber, y, velocity })).toEqual(advise({ x, y, velocity }));
    });
  });

  it.each([
    [{ frameNumber: 9999 }, 'frameNumber'],
    [{ frameNumber: 1.5 }, 'frameNumber'],
    [{ frameNumber: '0' }, 'frameNumber'],
    [{ frameNumber: null, x: null }, 'frameNumber'],
    [{ frameNumber: null, x: -99 }, 'x'],
    [{ x: 58.5 }, 'x'],
    [{ y: '3' }, 'y'],
    [{ velocity: NaN }, 'velocity'],
    [{ phase: 99 }, 'state.phase'],
    [{ phase: null, velocity: 0.5 }, 'state.velocity'],
    [{ status: 'lost' }, 'state.status'],
  ])('refuses a state with %o', (change, path) => {
    const level = sampleLevel(games['pygame-learning-environment'], { seed: 1, pipes: 1 });
    const advise = createAdvisor(level);
    expect(() => advise({ ...initialState(level), ...change })).toThrow(
      expect.objectContaining(errorWith('invalid-state', path)),
    );
    expect(() => advise(null)).toThrow('a state object');
  });
});

it('safeHeights holds exactly the heights that can pass after a bounce, under any rules', () => {
  const property = fc.property(smallLevels, fc.nat(), (level, pick) => {
    fc.pre(!level.rules?.motion);
    const heights = safeHeights(level);
    const frameNumber = pick % heights.length;
    const x = xOf(level, frameNumber);
    const passes = (y) => {
      const state = { frameNumber, x, y, velocity: level.cosmo.bouncePower, status: 'flying' };
      return Object.values(known(cosmoSafeMoves(level, state, SMALL))).includes(true);
    };
    heights[frameNumber].slice(0, 3).forEach(([least, most], index, ranges) => {
      expect([passes(least), passes(most)]).toEqual([true, true]);
      if (index > 0) expect(passes((ranges[index - 1][1] + least) / 2)).toBe(false);
    });
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});
