// The slow end of ordinary games and of their levels. Usage: node bench/tail.mjs [SEED]
import { perFrame } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { elapsedMs } from '../../../scripts/bench/measure.mjs';
import { report } from '../../../scripts/bench/report.mjs';
import { gapLimits, judgeEndless } from '../dist/endless.js';
import { solve, tapWindow } from '../dist/index.js';
import { timesRow } from './yardstick.mjs';

const [GAMES, LEVELS, RAMP_STEPS, PIPES_A_STEP] = [200, 60, 50, 5];
const generator = xoroshiro128plus(Number(process.argv[2] ?? 1));
const stepped = (least, most, step) => step * uniformInt(generator, Math.ceil(least / step), Math.floor(most / step));
const oneOf = (...values) => values[stepped(0, values.length - 1, 1)];

/** Round constants in pixels and seconds, at a usual frame rate, with tops over the whole screen. */
function ordinaryGame() {
  const [gap, pipeSpeed] = [stepped(90, 220, 10), stepped(120, 240, 10)];
  const forces = { gravity: stepped(600, 2500, 100), bouncePower: -stepped(250, 600, 10) };
  const game = {
    cosmo: { x: 80, y: 240, velocity: 0, width: 34, height: 24, ...forces },
    pipeSpeed,
    pipeWidth: 52,
    canvasHeight: 600,
    groundHeight: 60,
    rules: {
      bounce: 'immediate',
      ceiling: oneOf('stop', 'fatal', 'open'),
      maxFallSpeed: oneOf(null, null, 500, 600, 800),
    },
    endless: {
      firstPosition: 480,
      spacing: stepped(1.2 * pipeSpeed, 1.8 * pipeSpeed, 10),
      topHeight: { min: 50, max: 490 - gap },
      gap,
    },
  };
  return perFrame(game, { fps: oneOf(30, 60, 60, 120, 144) });
}

const gymnasium = games['flappy-bird-gymnasium'];
const ramp = (change) =>
  Array.from({ length: RAMP_STEPS }, (_, step) => ({
    after: PIPES_A_STEP * (step + 1),
    ...change((step + 1) / RAMP_STEPS),
  }));
const ramped = {
  ...gymnasium,
  rules: { ...gymnasium.rules, speeds: ramp((share) => ({ pipeSpeed: 4 + share })) },
  endless: { ...gymnasium.endless, gap: 130, stages: ramp((share) => ({ gap: 130 - 30 * share })) },
};
/** A hop then takes about as long as the way from pipe to pipe, so flights get out of step. */
const retuned = perFrame(
  {
    ...gymnasium,
    frameTime: undefined,
    cosmo: { ...gymnasium.cosmo, velocity: -350, gravity: 1000, bouncePower: -350 },
    pipeSpeed: 200,
    rules: { ...gymnasium.rules, maxFallSpeed: 300 },
  },
  { fps: 60 },
);

function rowOf(work, inputs, ask) {
  const counts = {};
  const times = inputs.map((input) =>
    elapsedMs(() => {
      const answer = ask(input);
      counts[answer] = (counts[answer] ?? 0) + 1;
    }),
  );
  const answers = Object.entries(counts).map(([answer, count]) => (inputs.length > 1 ? `${count} ${answer}` : answer));
  return { work, measured: `${answers.join(', ')}; ${timesRow(work, times).measured}` };
}

const verdictOf = (game) => judgeEndless(game).verdict;
report('Endless games, the slow end', [
  rowOf(`${GAMES} ordinary games`, Array.from({ length: GAMES }, ordinaryGame), verdictOf),
  rowOf(`Gymnasium with ${RAMP_STEPS} steps of gap and speed`, [ramped], verdictOf),
  rowOf('Gymnasium retuned for 60 fps, gapLimits', [retuned], (game) => JSON.stringify(gapLimits(game))),
]);

const levels = Array.from({ length: LEVELS }, (_, seed) => sampleLevel(ordinaryGame(), { seed, pipes: 20 }));
const questions = {
  'The safest flight': (level) => solve(level, { objective: 'safest' }),
  'The fewest taps': (level) => solve(level, { objective: 'fewest' }),
  'The tap window': tapWindow,
};
report(
  `${LEVELS} ordinary levels of 20 pipes`,
  Object.entries(questions).map(([work, ask]) =>
    timesRow(
      work,
      levels.map((level) => elapsedMs(() => ask(level))),
    ),
  ),
);
