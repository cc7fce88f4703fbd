// Each recording is what a game in samples/engines/games logged from its engine's own loop, with the seed in its name.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fitTrace } from '../src';
import { parseTrace } from '../src/traces';
import { misfit } from './flights';

const recording = (name) => parseTrace(readFileSync(new URL(`samples/engines/${name}.csv`, import.meta.url))).trace;

describe('a recording from a real engine', () => {
  // Godot's bounce of 420 in place of gravity flies like one of 440 before it.
  it.each([
    ['phaser', 1e-9, [1000, -350], { bounce: 'immediate', ceiling: 'stop', maxFallSpeed: 500 / 60 }],
    ['love', 1e-9, [980, -290], { bounce: 'instant', ceiling: 'slide' }],
    ['godot', 0.001, [1200, -440], { bounce: 'immediate', ceiling: 'stop', ceilingY: 12.079872, maxFallSpeed: 10 }],
  ])("gives %s's constants, and foretells a second one within %d px", (engine, allowed, [gravity, power], rules) => {
    const fit = fitTrace(recording(`${engine}-1`));
    expect([fit.cosmo.gravity, fit.cosmo.bouncePower, fit.rules]).toEqual([gravity / 3600, power / 60, rules]);
    expect(misfit(fit, recording(`${engine}-2`))).toBeLessThan(allowed);
  });

  it("gives a table for pygame's Rect, which foretells a second one exactly", () => {
    expect(misfit(fitTrace(recording('pygame-1')), recording('pygame-2'))).toBe(0);
  });

  it("is not fitted under LÖVE's variable time step", () => {
    const fit = fitTrace(recording('love-1-variable'));
    expect(fit).toMatchObject({ isClose: false, notes: [expect.stringContaining('The time step may vary')] });
  });
});
