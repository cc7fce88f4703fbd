import { strict as assert } from 'node:assert';
import { initialState, sampleLevel, simulate, type GameInput } from '@games/cosmo-physics';
import { createAdvisor, createPilot, generateLevel, proveImpassable, solve } from '@games/cosmo-planner';
import { tapWindow, verifyProof } from '@games/cosmo-planner';
import type { Advice, AdvisedState, Advisor, GenerateForWindowOptions, PilotOptions } from '@games/cosmo-planner';
import type { PlanReport, TapWindow, UnfinishedSolve } from '@games/cosmo-planner';
import { createEndlessPilot, gapLimits, judgeEndless, verifyEndless } from '@games/cosmo-planner/endless';
import type { Attempt, EndlessOptions, EndlessParams, EndlessPilot } from '@games/cosmo-planner/endless';
import type { EndlessPilotOptions, EndlessProof, GapLimits, Judgement } from '@games/cosmo-planner/endless';
import type { Safe, Unbeatable, Undecided } from '@games/cosmo-planner/endless';
import { renderEndlessSvg, renderSvg } from '@games/cosmo-planner/svg';

const wanted: GenerateForWindowOptions = { seed: 7, pipes: 3, tapWindow: 4 };
const level = generateLevel(wanted);
const taps: TapWindow = tapWindow(level, { onProgress: () => undefined });
assert.equal(taps.frames, 4);
assert.match(renderSvg(level, { tapWindows: true }), /<svg/);

const roomy = generateLevel({ seed: 7, pipes: 3, margin: 10 });
const [fewest, safest] = [solve(roomy, { objective: 'fewest' }), solve(roomy, { objective: 'safest' })];
assert.ok(fewest.passable && safest.passable && fewest.bounces.length <= safest.bounces.length);
const limitedBy: number | null | undefined = safest.limitedBy;
assert.notEqual(limitedBy, undefined);
const { frameNumber, x, y, velocity } = initialState(roomy);
assert.equal(solve(roomy, { from: { frameNumber, x, y, velocity } }).passable, true);
assert.throws(
  () => solve({ ...roomy, pipeSpeed: NaN }),
  (error: UnfinishedSolve) => error.path === 'pipeSpeed' && error.best?.margin === undefined,
);

const advise: Advisor = createAdvisor(roomy, {});
const doomed: AdvisedState = { frameNumber: 0, y: 211, velocity: 3 };
const advice: Advice = advise(doomed);
assert.deepEqual(advice, { wait: false, bounce: false });

const reports: PlanReport[] = [];
const options: PilotOptions = {
  objective: 'fewest',
  minMargin: 5,
  minBounceInterval: 3,
  tolerance: 0.01,
  onPlan: (report) => reports.push(report),
};
const flown = simulate(roomy, createPilot(options));
assert.deepEqual([flown.state.status, flown.margin >= 5], ['passed', true]);
assert.deepEqual([reports[0]?.cause, reports[0]?.passable], ['start', true]);

const game: GameInput = {
  cosmo: { x: 0, y: 30, velocity: 0, gravity: 1, bouncePower: -4, width: 4, height: 4 },
  pipeSpeed: 2,
  pipeWidth: 8,
  canvasHeight: 64,
  groundHeight: 0,
  endless: { firstPosition: 41, spacing: 24, topHeight: [10, 20, 30], gap: 20 },
};
const narrow: GameInput = { ...game, endless: { ...game.endless, gap: 8 } };

/** Compiles only for as long as these are all the verdicts. */
function summarise(judgement: Judgement): string {
  switch (judgement.verdict) {
    case 'safe':
      return `sight ${judgement.sight}`;
    case 'unbeatable':
      return `passable ${solve(judgement.level).passable}`;
    case 'undecided':
      return judgement.tried.map(({ sight, bands, outcome }) => `${sight} ${bands} ${outcome}`).join();
  }
}

const limits: EndlessOptions = { maxSight: 3, onProgress: () => undefined };
const [good, bad] = [judgeEndless(game, limits), judgeEndless(narrow)];
assert.ok(good.verdict === 'safe' && bad.verdict === 'unbeatable');
const proof: EndlessProof = good.proof;
const safe: Safe = { verdict: 'safe', sight: proof.sight, proof };
const unbeatable: Unbeatable = { verdict: 'unbeatable', level: bad.level };
const attempt: Attempt = { sight: 1, bands: 2, outcome: 'none' };
const undecided: Undecided = { verdict: 'undecided', tried: [attempt] };
assert.deepEqual([safe, unbeatable, undecided].map(summarise), ['sight 1', 'passable false', '1 2 none']);
assert.deepEqual([verifyEndless(game, JSON.stringify(proof), {}), verifyEndless(narrow, proof)], [true, false]);
assert.equal(verifyProof(bad.level, proveImpassable(bad.level), {}), true);
for (const svg of [renderEndlessSvg(game, safe, {}), renderEndlessSvg(narrow, unbeatable)]) assert.match(svg, /<svg/);

const gaps: GapLimits = gapLimits(game, limits);
assert.deepEqual([gaps.unbeatableAt, gaps.safeAt], [8, 9]);

const withProof: EndlessPilotOptions = { ...limits, proof };
const pilots: EndlessPilot[] = [createEndlessPilot(game), createEndlessPilot(game, withProof)];
for (const pilot of pilots) {
  const fly = ({ cosmo, pipes }: EndlessParams): boolean => pilot({ cosmo, pipes });
  assert.equal(simulate(sampleLevel(game, { seed: 1, pipes: 30 }), fly).state.status, 'passed');
}
