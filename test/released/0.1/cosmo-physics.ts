import { strict as assert } from 'node:assert';
import {
  compareTrace,
  CosmoError,
  initialState,
  paramsAt,
  parseLevel,
  readJson,
  simulate,
  step,
} from '@games/cosmo-physics';
import { MAX_FALL_FRAMES, MAX_FRAMES, MAX_MAGNITUDE, MAX_PIPES } from '@games/cosmo-physics';
import type { Cosmo, Crash, Edge, Level, LevelInput, Params, Pipe, Rules, State, Strategy } from '@games/cosmo-physics';
import type { SimulateOptions, Simulation, TraceDifference, TraceRow } from '@games/cosmo-physics';

const cosmo: Cosmo = { x: 18, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 18, height: 18 };
const pipe: Pipe = { position: 120, topHeight: 60, gap: 90 };
const rules: Rules = { bounce: 'delayed', ceiling: 'stop', touching: 'safe', maxFallSpeed: 50 };
const input: LevelInput = {
  cosmo,
  pipes: [pipe],
  pipeSpeed: 3,
  pipeWidth: 18,
  canvasHeight: 250,
  canvasWidth: 400,
  groundHeight: 20,
  frameTime: 16,
  mapName: 'one',
  rules,
};
const level: Level = { ...input, rules };
assert.deepEqual(parseLevel(JSON.stringify(input)), level);
assert.deepEqual(readJson(Buffer.from('\uFEFF[1]', 'utf16le')), [1]);

const start: State = { frameNumber: 0, status: 'flying', x: 18, y: 100, velocity: 0 };
assert.deepEqual(initialState(level), start);
assert.deepEqual(step(level, start, true), { ...start, frameNumber: 1, x: 21, y: 100.5, velocity: -7 });
for (const ceiling of ['stop', 'slide', 'fatal', 'open'] as const) {
  const other = parseLevel({ ...input, rules: { bounce: 'immediate', touching: 'fatal', ceiling } });
  assert.equal(step(other, start, true).y, 93.5);
}

const params: Params = { ...input, currentPipe: pipe, frameNumber: 0 };
assert.deepEqual(paramsAt(level, start), params);

const strategy: Strategy = ({ cosmo: { y, velocity } }) => y > 110 && velocity > 0;
const wrapped: Strategy = (each) => ({ shouldBounce: strategy(each) === true });
const options: SimulateOptions = { from: start, trace: true };
assert.equal(options.from?.status, 'flying');
const run: Simulation = simulate(level, strategy, options);
assert.deepEqual([run.state.status, run.pipesPassed], ['passed', 1]);
const untraced: Simulation = { bounces: run.bounces, margin: run.margin, pipesPassed: 1, state: run.state };
assert.deepEqual(simulate(level, wrapped), untraced);
assert.deepEqual(simulate(level, new Set(run.bounces)), untraced);

const edges: Record<Edge, string> = { floor: 'fell', ceiling: 'rose', top: 'hit', bottom: 'hit' };
const crash: Crash = { edge: 'floor', pipeIndex: null };
assert.deepEqual(simulate(level, []).state.crash, crash);
assert.equal(edges[crash.edge], 'fell');

const rows: TraceRow[] = [
  { x: 18, y: 100, velocity: 0, bounce: true },
  { x: 21, y: 93.5, velocity: -6.5, bounce: false },
];
const difference: TraceDifference = { frame: 1, field: 'y', expected: 100.5, found: 93.5 };
assert.deepEqual(compareTrace(level, rows), difference);
assert.equal(compareTrace(level, run.trace), null);

assert.throws(
  () => parseLevel({ ...input, pipeSpeed: 'fast' }),
  (error) => error instanceof CosmoError && error.name === 'CosmoError' && error.path === 'pipeSpeed',
);
class LevelError extends CosmoError {}
const { code, path, expected, found } = new LevelError('own', 'a', 'b', 'c');
assert.deepEqual<string[]>([code, path, expected, found], ['own', 'a', 'b', 'c']);
assert.equal(CosmoError.forValue('own', 'a', 'b', 7).found, '7');
assert.equal(CosmoError.forValue('own', 'a', 'b', 7) instanceof LevelError, false);

assert.ok(MAX_FALL_FRAMES >= 1e6 && MAX_FRAMES >= 5e6 && MAX_MAGNITUDE >= 1e9 && MAX_PIPES >= 2e5);
