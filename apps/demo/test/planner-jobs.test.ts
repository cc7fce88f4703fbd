import { initialState, simulate, step } from '@games/cosmo-physics';
import { solve } from '@games/cosmo-planner';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { statesOf } from '../src/cosmo/flight/states';
import { withPipe } from '../src/cosmo/levels';
import { plannerJobs } from '../src/cosmo/planner/planner-jobs';
import { describeVerdict } from '../src/cosmo/wording';

const quiet = () => {};
const planFor = (level, kind) =>
  plannerJobs.plan({ level, style: { kind, interval: 10, sight: 2 }, from: initialState(level), flown: [] }, quiet);

describe('the examples are what their names say', () => {
  it.each([
    ['easy', 20, 50],
    ['narrow', 1, 3],
    ['noSlack', 0, 0],
  ])('%s has a best margin from %d to %d px', (name, least, most) => {
    const { margin } = plannerJobs.verdict({ level: EXAMPLES[name] }, quiet);
    expect(margin).toBeGreaterThanOrEqual(least);
    expect(margin).toBeLessThanOrEqual(most);
  });

  it('impassable is blocked by its fourth pipe', () => {
    const verdict = plannerJobs.verdict({ level: EXAMPLES.impassable }, quiet);
    expect(verdict).toMatchObject({ passable: false, pipeIndex: 3, shortfall: expect.closeTo(18, 2) });
  });
});

describe('plans', () => {
  it.each(['any', 'safest', 'human', 'fewest', 'near-sighted'])('%s passes the easy level', (kind) => {
    const { bounces, margin, outcome } = planFor(EXAMPLES.easy, kind);
    expect(outcome).toBe('passes');
    expect(simulate(EXAMPLES.easy, bounces)).toMatchObject({ state: { status: 'passed' }, margin });
  });

  it('gives the margin of the whole flight, not only of the part that it plans', () => {
    const level = EXAMPLES.easy;
    const { bounces } = solve(level);
    const from = statesOf(level, new Set(bounces)).at(-20);
    const flown = bounces.filter((frame) => frame < from.frameNumber);
    const plan = plannerJobs.plan({ level, style: { kind: 'safest' }, from, flown }, quiet);
    expect(plan.margin).toBe(simulate(level, [...flown, ...plan.bounces]).margin);
    expect(plan.margin).toBeLessThan(simulate(level, plan.bounces, { from }).margin);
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

it('names the pipe that limits a level', () => {
  const level = withPipe(EXAMPLES.easy, 5, { ...EXAMPLES.easy.pipes[5], gap: 30 });
  expect(describeVerdict(plannerJobs.verdict({ level }, quiet))).toMatch(/limited by pipe 6\.$/);
});

describe('searches that run out of time', () => {
  const timeLimitMs = 1000;
  /** The time is up once a search has begun this many stages. */
  function expireAfter(stages) {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    return () => (now += timeLimitMs / stages);
  }

  it('still give a flight that passes, and do not call it the best', () => {
    const level = EXAMPLES.easy;
    const verdict = plannerJobs.verdict({ level, timeLimitMs }, expireAfter(1));
    expect(simulate(level, verdict.bounces)).toMatchObject({ state: { status: 'passed' }, margin: verdict.margin });
    expect(describeVerdict(verdict)).toContain('at least');
  });

  it.each(['easy', 'impassable'])('still settle whether the %s level is passable', (name) => {
    const verdict = plannerJobs.verdict({ level: EXAMPLES[name], timeLimitMs: 0 }, quiet);
    expect(verdict.passable).toBe(name === 'easy');
  });

  it('give no tap window, and only a bound on the taps', () => {
    const { window, fewest } = plannerJobs.fairness({ level: EXAMPLES.easy, timeLimitMs: 0 }, quiet);
    expect([window, fewest.unfinished]).toEqual([null, true]);
  });
});

it('hints at the moves after which a search still finds a way', () => {
  const level = EXAMPLES.narrow;
  const hints = plannerJobs.hints({ level, bounces: [10], first: 5, end: 500 });
  const passes = (state, move) => solve(level, { from: step(level, state, move) }).passable;
  const states = statesOf(level, new Set([10])).slice(5, -1);
  expect(hints).toEqual(states.map((state) => ({ state, wait: passes(state, false), bounce: passes(state, true) })));
});
