import { cosmoFrameCases } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { motionTable, parseLevel, simulate } from '../src';

const plain = { ...cosmoFrameCases[0].level, pipes: [{ position: 300, topHeight: -99, gap: 999 }] };
const heights = (level, plan) => simulate(parseLevel(level), plan, { trace: true }).trace.map(({ y }) => y);
const plans = fc.uniqueArray(fc.nat(90), { minLength: 5 });

describe('motionTable', () => {
  it('flies as the built-in motion that it spells out, stops included', () => {
    const cosmo = { ...plain.cosmo, velocity: 1.1, gravity: 0.3 };
    const motion = motionTable({
      start: 1.1,
      update: (velocity, bounce) => Math.min((bounce ? -7 : velocity) + 0.3, 8),
    });
    const built = { ...plain, cosmo, rules: { floor: 'stop', bounce: 'immediate', maxFallSpeed: 8 } };
    const tabled = { ...plain, cosmo, rules: { floor: 'stop', motion } };
    fc.assert(
      fc.property(plans, (plan) => void expect(heights(tabled, plan)).toEqual(heights(built, plan))),
      { seed: 1 },
    );
  });

  it('flies as a game whose bird has a cooldown, changes in place and rebounds', () => {
    class Bird {
      velocity = 0;
      cooldown = 0;
      update(bounce) {
        const flaps = bounce && this.cooldown === 0;
        this.velocity = flaps ? -8 : Math.min(this.velocity + 1, 6);
        this.cooldown = flaps ? 4 : Math.max(0, this.cooldown - 1);
        return this;
      }
      rebound() {
        this.velocity = 2;
        return this;
      }
    }
    const motion = motionTable({
      start: new Bird(),
      update: (bird, bounce) => bird.update(bounce),
      stop: (bird) => bird.rebound(),
    });
    const property = fc.property(plans, (plan) => {
      const bird = new Bird();
      let y = plain.cosmo.y;
      for (const [frame, flown] of heights({ ...plain, rules: { motion } }, plan).entries()) {
        expect(flown).toBe(y);
        y += bird.update(plan.includes(frame)).velocity;
        if (y < 0) bird.rebound();
        y = Math.max(0, y);
      }
    });
    fc.assert(property, { seed: 2 });
  });

  it('takes states as equal whatever the order of their keys or the sign of a zero', () => {
    const motion = motionTable({
      start: { velocity: 0, mode: 'glide' },
      update: ({ mode }) => ({ mode, velocity: -0 }),
    });
    expect(motion).toEqual([{ velocity: 0, fall: 0, bounce: 0, stop: 0 }]);
  });

  it.each([
    ['a fall without end', { start: 0, update: (velocity) => velocity + 1 }, /^update: expected at most 10000 states/],
    ['no update', { start: 0 }, /^update: /],
    ['an update that returns nothing', { start: 0, update: () => undefined }, /^update: expected a state/],
    [
      'a velocity that is no number',
      { start: { velocity: 0 }, update: () => ({ velocity: NaN }) },
      /^update.velocity: /,
    ],
    ['a nested state', { start: { velocity: 0, taps: [] }, update: (state) => state }, /^start.taps: /],
  ])('refuses %s', (_, motion, message) => {
    expect(() => motionTable(motion)).toThrow(message);
  });
});
