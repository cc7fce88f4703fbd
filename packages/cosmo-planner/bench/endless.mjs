// Usage: node --expose-gc bench/endless.mjs [GAME...]
import assert from 'node:assert/strict';
import { initialState, simulate, step } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { median } from '../../../scripts/bench/measure.mjs';
import { report } from '../../../scripts/bench/report.mjs';
import { createEndlessAdvisor, createEndlessPilot, gapLimits, judgeEndless, verifyEndless } from '../dist/endless.js';
import { solve } from '../dist/index.js';
import { fly } from './endless-loop.mjs';

const [WARM_UP_PIPES, ADVERSARY_PIPES] = [10_000, 50];
/** A million pipes take up to a minute, so only one game flies so many. */
const pipesOf = (name) => (name === 'flappy-bird-gymnasium' ? 1_000_000 : 3 * WARM_UP_PIPES);
const REPEATS = 20;
const generator = xoroshiro128plus(1);
const oneOf = (values) => values[Math.floor(uniformFloat64(generator) * values.length)];

/** The highest and the lowest top that can follow `last`, and one other. */
function topsAfter({ topHeight: { min, max, step }, maxJump = Infinity }, last) {
  const [high, low] = last === undefined ? [min, max] : [Math.max(min, last - maxJump), Math.min(max, last + maxJump)];
  return [high, low, high + step * Math.floor(uniformFloat64(generator) * ((low - high) / step + 1))];
}

/** The highest and the lowest top are each drawn a third of the time. */
function extremesOften({ endless }) {
  const { gap } = endless;
  let topHeight;
  return (_, positions) => ({
    position: oneOf(positions),
    topHeight: (topHeight = oneOf(topsAfter(endless, topHeight))),
    gap,
  });
}

/** Of the extreme tops and one other, at each spacing, draws the pipe that leaves the best flight the least margin. */
function adversary({ endless, ...game }) {
  const { gap } = endless;
  let last;
  return ({ cosmo: { y, velocity, phase }, pipes }, positions) => {
    const rated = positions.flatMap((position) =>
      topsAfter(endless, last?.topHeight).map((top) => {
        const pipe = { position, topHeight: top, gap };
        const level = { ...game, cosmo: { ...game.cosmo, y, velocity, phase }, pipes: [...pipes, pipe] };
        return { pipe, margin: solve(level, { objective: 'safest' }).margin ?? -Infinity };
      }),
    );
    const least = Math.min(...rated.map(({ margin }) => margin));
    return (last = oneOf(rated.filter(({ margin }) => margin === least)).pipe);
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
function decisionCost(game, sight, pilot, decide = pilot) {
  const level = sampleLevel(game, { seed: 1, pipes: 100 });
  const frames = [];
  const recording = ({ cosmo: { x, y, velocity, phase }, pipes, currentPipe }) => {
    const nearest = pipes.findIndex(({ position }) => position === currentPipe.position);
    const params = { cosmo: { x, y, velocity, phase }, pipes: pipes.slice(nearest, nearest + sight) };
    frames.push({ params, bounce: decide(params) });
    return frames.at(-1).bounce;
  };
  assert.equal(simulate(level, recording).state.status, 'passed');
  const deciding = () => frames.filter(({ params }) => pilot(params));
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
  return { work: `${name}: adversary`, measured: `${passed} pipes` };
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
  const passed = fly(game, pilot, { count: pipesOf(name), sight, nextPipe });
  const grown = memoryInUse() - warm;
  // Keeps the pilot from being collected before its memory is read.
  pilot({ cosmo: game.cosmo, pipes: [] });
  const advise = createEndlessAdvisor(game, { proof });
  const costs = {
    decision: decisionCost(game, sight, pilot),
    advice: decisionCost(game, sight, advise, (params) => !advise(params).wait),
  };
  return [
    {
      work: `${name}: flight`,
      measured: `${passed} pipes, memory grew ${(grown / 1000).toFixed(0)} kB after the first ${WARM_UP_PIPES}`,
    },
    ...Object.entries(costs).map(([call, { ratio, ns }]) => ({
      work: `${name}: ${call}`,
      measured: `${ratio.toFixed(1)}x a step (${ns.toFixed(0)} ns)`,
    })),
    againstAdversary(name, game, judgement),
  ];
}

const timed = (work, ms) => ({ work, measured: `${ms.toFixed(0)} ms` });
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(games);
const rows = names.flatMap((name) => {
  const game = games[name];
  let judgement;
  const judging = timed(
    `${name}: verdict`,
    processorMs(() => (judgement = judgeEndless(game))),
  );
  if (judgement.verdict !== 'safe') return [judging];
  const text = JSON.stringify(judgement.proof);
  const doubted = { ...game, rules: { ...game.rules, unsure: ['ceiling', 'touching', 'pipeTest', 'shape'] } };
  const doubts = Array.from(
    { length: 7 },
    () => processorMs(() => judgeEndless(doubted)) / processorMs(() => judgeEndless(game)),
  );
  return [
    judging,
    {
      work: `${name}: all rules unsure`,
      measured: `${judgeEndless(doubted).verdict}, in ${median(doubts).toFixed(2)}x`,
    },
    {
      work: `${name}: proof`,
      measured: `${(text.length / 1000).toFixed(1)} kB`,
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
    },
    againstAdversary(`flappy-bird-gymnasium with a gap of ${limits.safeAt}`, tightest, judgeEndless(tightest)),
  );
}
report('Endless games', rows);
