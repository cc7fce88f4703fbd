// Usage: node --expose-gc bench/endless.mjs [GAME...]
import assert from 'node:assert/strict';
import { initialState, simulate, step } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { median } from '../../../scripts/bench/measure.mjs';
import { report } from '../../../scripts/bench/report.mjs';
import { createEndlessPilot, gapLimits, judgeEndless, verifyEndless } from '../dist/endless.js';
import { solve } from '../dist/index.js';
import { fly } from './endless-loop.mjs';

const [PIPES, WARM_UP_PIPES, ADVERSARY_PIPES] = [1_000_000, 10_000, 50];
const REPEATS = 20;
const generator = xoroshiro128plus(1);
const oneOf = (values) => values[Math.floor(uniformFloat64(generator) * values.length)];
const topsOf = ({ min, max, step }) => Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step);

/** The highest and the lowest top are each drawn a third of the time. */
function extremesOften({ endless: { topHeight, gap } }) {
  const tops = topsOf(topHeight);
  return (_, positions) => ({ position: oneOf(positions), topHeight: oneOf([tops[0], tops.at(-1), oneOf(tops)]), gap });
}

/** Of the extreme tops and one other, at each spacing, draws the pipe that leaves the best flight the least margin. */
function adversary({ endless: { topHeight, gap }, ...game }) {
  const tops = topsOf(topHeight);
  return ({ cosmo: { y, velocity, phase }, pipes }, positions) => {
    const rated = positions.flatMap((position) =>
      [tops[0], tops.at(-1), oneOf(tops)].map((top) => {
        const pipe = { position, topHeight: top, gap };
        const level = { ...game, cosmo: { ...game.cosmo, y, velocity, phase }, pipes: [...pipes, pipe] };
        return { pipe, margin: solve(level, { objective: 'safest' }).margin ?? -Infinity };
      }),
    );
    const least = Math.min(...rated.map(({ margin }) => margin));
    return oneOf(rated.filter(({ margin }) => margin === least)).pipe;
  };
}

/** Of one call, on all threads. Other programs on the machine hardly change it. */
function processorMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function memoryInUse() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The time of a decision over that of a `step`, on the frames of one flight. The pilot is shown the pipes in its sight. */
function decisionCost(game, { proof, sight }) {
  const level = sampleLevel(game, { seed: 1, pipes: 100 });
  const pilot = createEndlessPilot(game, { proof });
  const frames = [];
  const recording = ({ cosmo: { x, y, velocity, phase }, pipes, currentPipe }) => {
    const nearest = pipes.findIndex(({ position }) => position === currentPipe.position);
    const params = { cosmo: { x, y, velocity, phase }, pipes: pipes.slice(nearest, nearest + sight) };
    frames.push({ params, bounce: pilot(params) });
    return frames.at(-1).bounce;
  };
  assert.equal(simulate(level, recording).state.status, 'passed');
  const deciding = () => frames.reduce((taps, { params }) => taps + pilot(params), 0);
  const stepping = () => frames.reduce((state, { bounce }) => step(level, state, bounce), initialState(level));
  const perCall = (work) => processorMs(() => Array.from({ length: REPEATS }, work)) / REPEATS;
  const rounds = Array.from({ length: 7 }, () => [perCall(deciding), perCall(stepping)]);
  return {
    ratio: median(rounds.map(([decisions, steps]) => decisions / steps)),
    ns: (median(rounds.map(([decisions]) => decisions)) * 1e6) / frames.length,
  };
}

function againstAdversary(name, game, { proof, sight }) {
  const options = { count: ADVERSARY_PIPES, sight, nextPipe: adversary(game) };
  const passed = fly(game, createEndlessPilot(game, { proof }), options);
  return { work: `${name}: adversary`, measured: `${passed} pipes`, target: 'all', met: passed === ADVERSARY_PIPES };
}

function flights(name, game, judgement) {
  const { proof, sight } = judgement;
  const pilot = createEndlessPilot(game, { proof });
  const draw = extremesOften(game);
  let [drawn, warm] = [0, 0];
  const nextPipe = (params, positions) => {
    if (++drawn === WARM_UP_PIPES) warm = memoryInUse();
    return draw(params, positions);
  };
  const passed = fly(game, pilot, { count: PIPES, sight, nextPipe });
  const grown = memoryInUse() - warm;
  // Keeps the pilot from being collected before its memory is read.
  pilot({ cosmo: game.cosmo, pipes: [] });
  const { ratio, ns } = decisionCost(game, judgement);
  return [
    {
      work: `${name}: flight`,
      measured: `${passed} pipes, memory grew ${(grown / 1000).toFixed(0)} kB after the first ${WARM_UP_PIPES}`,
      target: 'all, within 1 MB',
      met: passed === PIPES && grown < 1e6,
    },
    {
      work: `${name}: decision`,
      measured: `${ratio.toFixed(1)}x a step (${ns.toFixed(0)} ns)`,
      target: '10x at most',
      met: ratio <= 10,
    },
    againstAdversary(name, game, judgement),
  ];
}

const timed = (work, ms) => ({ work, measured: `${ms.toFixed(0)} ms`, target: '2 s', met: ms <= 2000 });
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(games);
const rows = names.flatMap((name) => {
  const game = games[name];
  let judgement;
  const judging = timed(
    `${name}: verdict`,
    processorMs(() => (judgement = judgeEndless(game))),
  );
  if (judgement.verdict !== 'safe') return [{ ...judging, met: judging.met && judgement.verdict === 'unbeatable' }];
  const text = JSON.stringify(judgement.proof);
  return [
    judging,
    {
      work: `${name}: proof`,
      measured: `${(text.length / 1000).toFixed(1)} kB`,
      target: '1 MB',
      met: text.length <= 1e6,
    },
    timed(
      `${name}: verifying`,
      processorMs(() => assert.ok(verifyEndless(game, text))),
    ),
    ...flights(name, game, judgement),
  ];
});

if (names.includes('flappy-bird-gymnasium')) {
  const gymnasium = games['flappy-bird-gymnasium'];
  let limits;
  const ms = processorMs(() => (limits = gapLimits(gymnasium)));
  const tightest = { ...gymnasium, endless: { ...gymnasium.endless, gap: limits.safeAt } };
  rows.push(
    {
      work: 'flappy-bird-gymnasium: gapLimits',
      measured: `${limits.unbeatableAt} and ${limits.safeAt}, in ${ms.toFixed(0)} ms`,
      target: '4 px apart at most',
      met: limits.safeAt - limits.unbeatableAt <= 4,
    },
    againstAdversary(`flappy-bird-gymnasium with a gap of ${limits.safeAt}`, tightest, judgeEndless(tightest)),
  );
}
report('Endless games', rows);
