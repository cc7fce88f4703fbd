import { initialState, simulate } from '@games/cosmo-physics';
import { solve } from '@games/cosmo-planner';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/examples';
import { statesOf } from '../src/cosmo/flight';
import { plannerJobs } from '../src/cosmo/planner-jobs';

const quiet = () => {};
const planFor = (level, kind) =>
  plannerJobs.plan({ level, style: { kind, interval: 10, sight: 2 }, from: initialState(level) }, quiet);

describe('the examples are what their names say', () => {
  it.each([
    ['easy', 20, 50],
    ['narrow', 1, 3],
    ['noSlack', 0, 0],
  ])('%s has a best margin from %d to %d px', (name, least, most) => {
    const { margin } = plannerJobs.verdict(EXAMPLES[name], quiet);
    expect(margin).toBeGreaterThanOrEqual(least);
    expect(margin).toBeLessThanOrEqual(most);
  });

  it('impassable is blocked by its fourth pipe', () => {
    const verdict = plannerJobs.verdict(EXAMPLES.impassable, quiet);
    expect(verdict).toMatchObject({ passable: false, pipeIndex: 3, shortfall: expect.closeTo(18, 2) });
  });
});

describe('plans', () => {
  it.each(['any', 'safest', 'human', 'near-sighted'])('%s passes the easy level', (kind) => {
    const { bounces, margin, outcome } = planFor(EXAMPLES.easy, kind);
    expect(outcome).toBe('passes');
    expect(simulate(EXAMPLES.easy, bounces)).toMatchObject({ state: { status: 'passed' }, margin });
  });

  it('keeps a human pace', () => {
    const { bounces } = planFor(EXAMPLES.narrow, 'human');
    expect(Math.min(...bounces.slice(1).map((frame, index) => frame - bounces[index]))).toBeGreaterThanOrEqual(10);
  });

  it('says so when only a faster pace passes', () => {
    const { bounces, outcome } = planFor(EXAMPLES.noSlack, 'human');
    expect([outcome, simulate(EXAMPLES.noSlack, bounces).state.status]).toEqual(['too-fast', 'passed']);
  });

  it('flies an impassable level up to the blocked frame', () => {
    const level = EXAMPLES.impassable;
    const { bounces, outcome } = planFor(level, 'any');
    expect([outcome, simulate(level, bounces).state.frameNumber - 1]).toEqual(['doomed', solve(level).blockedFrame]);
  });
});

describe('the last chance', () => {
  it.each([[[]], [[0]], [[10, 30, 50]], [[19, 31, 34]]])(
    'is the one that a scan finds, after bounces %j',
    (bounces) => {
      const level = EXAMPLES.narrow;
      const scanned = statesOf(level, new Set(bounces)).findLastIndex((from) => solve(level, { from }).passable);
      expect(plannerJobs.lastChance({ level, bounces })).toBe(scanned);
    },
  );

  it('does not exist on an impassable level', () => {
    expect(plannerJobs.lastChance({ level: EXAMPLES.impassable, bounces: [] })).toBeNull();
  });
});
