import { strict as assert } from 'node:assert';
import { CosmoError as PhysicsError, initialState, parseLevel, simulate } from '@games/cosmo-physics';
import { CosmoError, createPilot, generateLevel, MAX_SEARCH_BYTES, proveImpassable } from '@games/cosmo-planner';
import { safeHeights, shortfall, shouldBounce, solve, verifyProof } from '@games/cosmo-planner';
import type { GenerateOptions, HeightRange, Impassable, Passable, Pilot, PilotOptions } from '@games/cosmo-planner';
import type { Progress, Proof, SearchLimits, Solution, SolveOptions, TightSpot } from '@games/cosmo-planner';
import { renderSvg, type SvgOptions } from '@games/cosmo-planner/svg';

const base = {
  cosmo: { x: 18, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 18, height: 18 },
  pipeSpeed: 3,
  pipeWidth: 18,
  canvasHeight: 250,
  groundHeight: 20,
};
const level = parseLevel({
  ...base,
  pipes: [
    { position: 120, topHeight: 60, gap: 55 },
    { position: 210, topHeight: 130, gap: 50 },
  ],
});
const shut = { ...base, pipes: [{ position: 120, topHeight: 100, gap: 10 }] };

const reports: Progress[] = [{ elapsedMs: 0, frame: 0, frames: 0, stage: 'none' }];
const limits: SearchLimits = { timeLimitMs: 60_000, onProgress: (progress) => reports.push(progress) };
const options: SolveOptions = {
  ...limits,
  objective: 'safest',
  from: initialState(level),
  minMargin: 1,
  minBounceInterval: 1,
};
assert.equal(options.from?.status, 'flying');
const solution: Solution = solve(level, options);
assert.ok(solution.passable);
const { edge, frame, pipeIndex } = solution.tightest;
const tightest: TightSpot = { edge, frame, pipeIndex };
const passable: Passable = { passable: true, bounces: solution.bounces, margin: 9, tightest };
assert.equal(solution.margin, passable.margin);
assert.equal(simulate(level, solution.bounces).margin, 9);
assert.equal(solve(level, { objective: 'any', from: undefined, minMargin: 10 }).passable, false);

const impassable: Impassable = { passable: false, blockedFrame: 28, pipeIndex: 0 };
assert.deepEqual(solve(shut), impassable);
assert.equal(shortfall(shut, limits)?.toFixed(2), '8.00');
const proof: Proof | null = proveImpassable(shut, limits);
assert.ok(proof);
assert.equal(verifyProof(shut, JSON.stringify(proof)), true);
assert.equal(verifyProof(level, proof), false);
assert.equal(proveImpassable(level), null);
const heading: Proof = { format: proof.format, version: proof.version };
assert.ok(heading.version >= 1);

const heights: HeightRange[][] = safeHeights(level, limits);
assert.deepEqual(heights[0]?.[1], [137, 218.5]);

const pilotOptions: PilotOptions = { objective: 'safest', partialMap: false, timeLimitMs: 60_000 };
const own: Pilot = ({ cosmo }) => cosmo.y > 1000;
const pilots: Pilot[] = [createPilot(pilotOptions), createPilot(), shouldBounce, own];
assert.deepEqual(
  pilots.map((pilot) => simulate(level, pilot).state.status),
  ['passed', 'passed', 'passed', 'crashed'],
);

const wanted: GenerateOptions = { seed: 7, pipes: 3, margin: 3, spacing: 120, base };
const generated = generateLevel(wanted);
assert.deepEqual(
  [3, 4].map((minMargin) => solve(generated, { minMargin }).passable),
  [true, false],
);

const picture: SvgOptions = { ...limits, safeHeights: true, solution: passable };
assert.match(renderSvg(level, picture), /<svg/);
assert.match(renderSvg(shut, { solution: impassable }), /<svg/);

assert.equal(CosmoError, PhysicsError);
assert.throws(() => solve({ ...level, pipeSpeed: NaN }), CosmoError);
assert.ok(MAX_SEARCH_BYTES > 0);
