import { parseLevel } from '@games/cosmo-physics';
import { cosmoMotionTables, cosmoStart, cosmoStep } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tapWindow } from '../src';
import { Budget } from '../src/input/budget';
import { buildCorridor } from '../src/model/corridor';
import { compile } from '../src/model/course';
import { INNER, OUTER } from '../src/search/envelope/edges';
import { WindowBound } from '../src/search/envelope/window-bound';
import { tapWindowOf } from '../src/search/exact/scoring';
import { Sweep } from '../src/search/exact/sweep';
import { errorWith, fitted, ordinary, smallLevels, truthOf } from './levels';

describe('the bounds on a window', () => {
  /** Holds both sides against the sweep for each window up to the first that fails, and counts where they agree. */
  function compare(level, count) {
    const corridor = buildCorridor(compile(parseLevel(level)), 0);
    const { startY, motion } = corridor.course;
    for (let frames = 1, passes = WindowBound.suits(corridor); passes && frames < 12; frames++) {
      const sweep = new Sweep(corridor, new Budget(), { scoring: tapWindowOf(frames) }).backTo(0);
      passes = sweep.frame === 0 && sweep.scoreOf(startY, motion.start) === frames;
      const [inner, outer] = [INNER, OUTER].map((side) =>
        new WindowBound(corridor, frames, side, new Budget(), Infinity).passes(),
      );
      expect(passes ? outer : !inner).toBe(true);
      for (const ranges of [1, 2])
        expect(new WindowBound(corridor, frames, passes ? OUTER : INNER, new Budget(), ranges).passes()).toBe(passes);
      count[inner === outer ? 'agree' : 'differ']++;
    }
  }

  it('lie on each side of the truth in small levels, many of which rounding decides', () => {
    const count = { agree: 0, differ: 0 };
    fc.assert(
      fc.property(smallLevels, (level) => compare(level, count)),
      { seed: 2, numRuns: 300 },
    );
    expect(count.agree).toBeGreaterThan(200);
    expect(count.differ).toBeGreaterThan(0);
  });

  it('nearly always agree under ordinary physics', () => {
    const count = { agree: 0, differ: 0 };
    const physics = fc.record({
      fps: fc.constantFrom(24, 30, 50),
      gravity: fc.constantFrom(900, 1000, 1800, 1000 + Math.PI),
      cap: fc.constantFrom(null, 400),
    });
    const rules = fc.record({
      ceiling: fc.constantFrom('stop', 'slide', 'open', 'fatal'),
      ceilingY: fc.constantFrom(0, 100, 140),
      bounce: fc.constantFrom('delayed', 'immediate', 'instant'),
      noBounceAbove: fc.constantFrom(undefined, 150),
    });
    fc.assert(
      fc.property(fc.nat(99), physics, rules, (seed, constants, more) =>
        compare(ordinary(seed, { pipes: 3, ...constants }, more), count),
      ),
      { seed: 2, numRuns: 40 },
    );
    expect(count.agree).toBeGreaterThan(100 + 20 * count.differ);
  });
});

describe('a held button', () => {
  /** Whether each press and release may land in any of so many frames, by trying them all. */
  function passesHeld(level, frames) {
    const known = new Map();
    const wins = (state, isDown) => {
      if (state.status !== 'flying') return state.status === 'passed';
      const key = `${state.frameNumber} ${state.y} ${state.velocity} ${state.phase} ${isDown}`;
      if (!known.has(key))
        known.set(key, wins(cosmoStep(level, state, isDown), isDown) || changes(state, isDown, frames));
      return known.get(key);
    };
    const changes = (state, isDown, left) =>
      left === 0 ||
      (state.status === 'flying'
        ? wins(cosmoStep(level, state, !isDown), !isDown) && changes(cosmoStep(level, state, isDown), isDown, left - 1)
        : state.status === 'passed');
    return wins(cosmoStart(level), false);
  }

  it('has the window that trying every press and release gives, under any rules', () => {
    let windows = 0;
    const property = fc.property(smallLevels, (level) => {
      truthOf(level);
      const { frames } = tapWindow(level, { control: 'hold' });
      if (frames === Infinity || frames === 0) return void expect(tapWindow(level).frames).toBe(frames);
      windows++;
      expect([passesHeld(level, frames), passesHeld(level, frames + 1)]).toEqual([true, false]);
    });
    fc.assert(property, { seed: 4, numRuns: 250 });
    expect(windows).toBeGreaterThan(30);
  });

  it.each([
    ['held', undefined, true],
    ['held', 'tap', false],
    ['held', 'hold', false],
    ['drag', undefined, false],
    ['cooldown', undefined, false],
  ])('under the table %s and the control %s, a warning is %s', (table, control, warns) => {
    const pipes = [{ position: 200, topHeight: 0, gap: 200 }];
    const level = { ...fitted(1, 1, 1), pipes, rules: { motion: cosmoMotionTables[table] } };
    const { frames, warning } = tapWindow({ ...level, cosmo: { ...level.cosmo, velocity: 0 } }, { control });
    expect(frames).toBeGreaterThan(0);
    expect(frames).toBeLessThan(Infinity);
    expect(warning).toEqual(warns ? expect.stringContaining('"hold"') : undefined);
  });

  it('is the only other control', () => {
    expect(() => tapWindow(fitted(1, 1, 1), { control: 'swipe' })).toThrow(
      expect.objectContaining(errorWith('invalid-option', 'control')),
    );
  });
});
