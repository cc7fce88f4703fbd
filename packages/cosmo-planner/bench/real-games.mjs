import assert from 'node:assert/strict';
import { initialState, step } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { elapsedMs, median, medianMs } from '../../../scripts/bench/measure.mjs';
import { createAdvisor, createPilot, solve, tapWindow } from '../dist/index.js';
import { seeds } from './levels.mjs';
import { peakMegabytes } from './processes.mjs';
import { timesRow } from './yardstick.mjs';

const QUESTIONS = {
  safest: (level) => solve(level, { objective: 'safest' }),
  fewest: (level) => solve(level, { objective: 'fewest' }),
  window: tapWindow,
  advisor: createAdvisor,
};

/** The cost of a label, in steps, over the states of flights that mostly take a safe move and start anew when they end. */
function labelCost(level) {
  const advise = createAdvisor(level);
  const states = [];
  for (let state = initialState(level); states.length < 20_000;) {
    const { wait, bounce } = advise(state);
    const isFree = wait === bounce || states.push(state) % 197 === 0;
    state = step(level, state, isFree ? states.push(state) % 13 === 0 : bounce);
    if (state.status !== 'flying') state = initialState(level);
  }
  return medianMs(() => states.forEach(advise)) / medianMs(() => states.forEach((state) => step(level, state, false)));
}

/** The time of each call in which a pilot that sees two pipes plans anew. */
function planTimes(level) {
  let plans = 0;
  const pilot = createPilot({ partialMap: true, onPlan: () => plans++ });
  const times = [];
  let state = initialState(level);
  while (state.status === 'flying') {
    const { x, y, velocity, frameNumber } = state;
    const pipes = level.pipes.filter(({ position }) => position + level.pipeWidth + level.pipeSpeed >= x).slice(0, 2);
    const params = { ...level, cosmo: { ...level.cosmo, x, y, velocity }, pipes, frameNumber };
    const before = plans;
    const ms = elapsedMs(() => (state = step(level, state, pilot(params))));
    if (plans > before) times.push(ms);
  }
  assert.equal(state.status, 'passed');
  return times;
}

export function* realGames() {
  for (const name of ['flappy-bird-gymnasium', 'flappy-learning']) {
    const levelsOf = (pipes, count) => seeds(count).map((seed) => sampleLevel(games[name], { seed, pipes }));
    const levels = levelsOf(20, 9);
    for (const [question, ask] of Object.entries(QUESTIONS)) {
      const timesOf = (list) => list.map((level) => medianMs(() => ask(level), 60));
      timesOf(levels.slice(0, 3));
      const times = timesOf(levels);
      yield timesRow(`${name}, 20 pipes, ${question}`, times);
      const time = median(timesOf(levelsOf(200, 3))) / median(times);
      const memory = peakMegabytes(question, name, 500) / peakMegabytes(question, name, 50);
      yield {
        work: '  ten times the pipes',
        measured: `${time.toFixed(1)}x the time, ${memory.toFixed(1)}x the memory`,
      };
    }
    yield { work: `${name}, a label`, measured: `${labelCost(levels[0]).toFixed(1)} steps` };
    const shares = levels.map((level) => {
      const { bounces, margin } = QUESTIONS.safest(level);
      return bounces.length / solve(level, { objective: 'fewest', minMargin: margin - 1e-6 }).bounces.length;
    });
    yield {
      work: `${name}, a safest flight's taps`,
      measured: `at most ${Math.max(...shares).toFixed(2)} times the fewest`,
    };
    const [long] = levelsOf(200, 1);
    planTimes(long);
    yield timesRow(`${name}, a pilot's new plan`, planTimes(long));
  }
}
