import { expect, it, vi } from 'vitest';
import * as planner from '../src';
import { errorWith, fitted } from './levels';

// A newer physics, which lets any rule through.
vi.mock('@games/cosmo-physics', async (original) => {
  const physics = await original();
  const parseLevel = (input) => {
    const level = physics.parseLevel({ ...input, rules: {} });
    return { ...level, rules: { ...level.rules, ...input.rules } };
  };
  return { ...physics, parseLevel };
});

const calls = {
  solve: planner.solve,
  shortfall: planner.shortfall,
  safeHeights: planner.safeHeights,
  tapWindow: planner.tapWindow,
  createAdvisor: planner.createAdvisor,
  proveImpassable: planner.proveImpassable,
  shouldBounce: planner.shouldBounce,
  verifyProof: (level) => planner.verifyProof(level, null),
  generateLevel: (base) => planner.generateLevel({ seed: 1, pipes: 1, margin: 1, base }),
};

it.each(Object.entries(calls))('%s refuses a rule, or a value of one, that it does not know', (_, call) => {
  const level = fitted(1, 1, 5);
  call(level);
  for (const [name, value] of [
    ['wind', 2],
    ['ceiling', 'bouncy'],
  ]) {
    expect(() => call({ ...level, rules: { [name]: value } })).toThrow(
      expect.objectContaining(errorWith('unsupported-rule', `rules.${name}`)),
    );
  }
});
