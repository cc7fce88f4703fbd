import { strict as assert } from 'node:assert';
import { compareTrace, CosmoError, explainTrace, initialState, levelWarnings } from '@games/cosmo-physics';
import { MAX_MOTION_ROWS, MAX_OFFSETS, motionTable, paramsAt, parseGame, parseLevel } from '@games/cosmo-physics';
import { sampleLevel, simulate, step } from '@games/cosmo-physics';
import type { Choice, Endless, Game, GameInput, Level, LevelWarning, Motion, MotionRow } from '@games/cosmo-physics';
import type { Pipe, RuleChange, Rules, SampleOptions, State } from '@games/cosmo-physics';
import { games, gameSources, sampleLevel as samplePreset } from '@games/cosmo-physics/games';
import type { GameName, GameSource } from '@games/cosmo-physics/games';

const topHeight: Choice = { min: 100, max: 170, step: 10 };
const endless: Endless = { firstPosition: 288, spacing: [144, 164], topHeight, gap: 100 };
const input: GameInput = {
  cosmo: { x: 57, y: 244, velocity: 0, gravity: 1, bouncePower: -9, width: 34, height: 24 },
  pipeSpeed: 4,
  pipeWidth: 52,
  canvasHeight: 512,
  groundHeight: 108,
  endless,
};
const game: Game = parseGame(JSON.stringify(input));
assert.deepEqual([game.endless, game.rules.bounce], [endless, 'delayed']);

const least = (choice: Choice): number =>
  typeof choice === 'number' ? choice : 'min' in choice ? choice.min : Math.min(...choice);
const { spacing, gap } = game.endless;
assert.deepEqual([least(spacing), least(game.endless.topHeight), least(gap), game.pipeSpeed * 2], [144, 100, 100, 8]);

// A seed stands for its level.
const sample: SampleOptions = { seed: 7, pipes: 3 };
const drawn = ({ pipes }: Level) => pipes.flatMap((pipe) => [pipe.position, pipe.topHeight, pipe.gap]).join();
console.log(drawn(sampleLevel(game, sample))); // 288,170,100,432,120,100,576,100,100
console.log(drawn(samplePreset(games['flappy-learning'], sample))); // 503,308,120,773,138,120,1043,71,120

const names: GameName[] = [
  'flappy-bird-gymnasium',
  'pygame-learning-environment',
  'flappy-learning',
  'coding-train',
  'deep-learning-flappy-bird',
  'flappybird',
  'floppybird',
];
for (const name of names) {
  const source: GameSource = gameSources[name];
  assert.match(`${source.fit} ${source.url}`, /^(exact|covering) https:/);
  assert.equal(sampleLevel(games[name], sample).pipes.length, 3);
}

const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
const rows = [244, 236, 229, 221].map((y, frame) => ({ y, bounce: frame === 2 ? 1 : 0 }));
const changes: RuleChange[] = explainTrace(level, rows);
assert.deepEqual(changes, [{ rule: 'bounce', value: 'immediate' }]);
assert.equal(compareTrace(parseLevel({ ...level, rules: { ...level.rules, bounce: 'immediate' } }), rows), null);
assert.equal(step(level, initialState(level), 1).y, 235);
assert.equal(simulate(level, [], { from: { frameNumber: 0, x: 57, y: 300, velocity: 0 } }).state.status, 'crashed');

const warnings: LevelWarning[] = levelWarnings({ ...input, maxFallSpeed: 8 });
assert.ok(warnings.some(({ path, message }) => path === 'maxFallSpeed' && message.includes('rules')));

const thrust: Motion<number> = {
  start: 0,
  update: (velocity, bounce) => Math.max(-4, Math.min(6, velocity + (bounce ? -1 : 0.5))),
};
const motion: readonly MotionRow[] = motionTable(thrust);
assert.deepEqual([motion.length, motion[1]?.velocity], [21, 0.5]);
const cooldown = motionTable({
  start: { velocity: 0, wait: 0 },
  update: ({ velocity, wait }, bounce) =>
    bounce && wait === 0
      ? { velocity: -3, wait: 2 }
      : { velocity: Math.min(3, velocity + 1), wait: Math.max(0, wait - 1) },
  stop: ({ wait }) => ({ velocity: 0, wait }),
});
console.log(cooldown.length); // 10

const rules: Partial<Rules> = {
  ceiling: 'slide',
  ceilingY: 10,
  floor: 'stop',
  hitboxOffset: { x: 2, y: 3 },
  noBounceAbove: 20,
  pipes: 'individual',
  pipeTest: 'before-pipes-move',
};
const pipes: Pipe[] = [{ position: 200, topHeight: 300, gap: 120, width: 30, offsets: [0, 4, 8, 4] }];
const resting = simulate(parseLevel({ ...level, rules, pipes }), []);
console.log(resting.state.status, resting.state.frameNumber, resting.state.y, resting.margin); // passed 43 376 17

const tabled = parseLevel({ ...level, cosmo: { ...level.cosmo, velocity: 0, phase: 0 }, rules: { motion } });
const next: State = step(tabled, initialState(tabled), false);
assert.deepEqual([next.phase, next.velocity, paramsAt(tabled, next).cosmo.phase], [1, 0.5, 1]);

const error: CosmoError = CosmoError.forValue('invalid-level', 'gap', 'a number', 'wide');
assert.deepEqual([error.name, error.code, error.path], ['CosmoError', 'invalid-level', 'gap']);
assert.throws(() => parseGame({ ...input, endless: { ...endless, gap: [] } }), CosmoError);
assert.ok(MAX_MOTION_ROWS >= 10_000 && MAX_OFFSETS >= 10_000);
