import { initialState, simulate, step } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { elapsedMs, medianMs } from '../../../scripts/bench/measure.mjs';
import { createPlayer, forecast, passChance, tune } from '../dist/people.js';
import { checkGame } from '../dist/report.js';
import { runScript } from './processes.mjs';
import { timesRow } from './yardstick.mjs';

const PRECISION_MS = 48;
const ONE = { precisionMs: PRECISION_MS };
const ATTEMPTS = 2000;
const AUDIENCES = ['newcomers', 'regulars', 'experts'];
const GYMNASIUM = 'flappy-bird-gymnasium';

/** The plain way: remember the best chance of every state. It is exact, and finishes only on whole-number physics. */
function searchedChance(level) {
  const deviation = PRECISION_MS / level.frameTime;
  const reach = Math.ceil(3 * deviation);
  const bell = [...Array(2 * reach + 1).keys()].map((late) => Math.exp((late - reach) ** 2 / (-2 * deviation ** 2)));
  const total = bell.reduce((a, b) => a + b);
  const after = (state, bounce) => (state.status === 'flying' ? step(level, state, bounce) : state);
  const memo = new Map();
  const valueOf = (state) => {
    if (state.status !== 'flying') return Number(state.status === 'passed');
    const key = (state.frameNumber * 1024 + state.y) * 64 + state.velocity;
    if (!memo.has(key)) {
      let [committed, falling] = [0, state];
      for (const weight of bell) {
        committed += (weight / total) * valueOf(after(falling, true));
        falling = after(falling, false);
      }
      memo.set(key, Math.max(committed, valueOf(after(state, false))));
    }
    return memo.get(key);
  };
  return valueOf(initialState(level));
}

const megabytes = (...args) => Math.round(runScript('people-memory.mjs', args));

export function* people() {
  const level = sampleLevel(games[GYMNASIUM], { seed: 1, pipes: 3 });
  let exact;
  const ratio = elapsedMs(() => (exact = searchedChance(level))) / medianMs(() => passChance(level, ONE));
  const attempt = createPlayer(level, ONE);
  const passes = [...Array(ATTEMPTS).keys()].filter((seed) => simulate(level, attempt(seed)).state.status === 'passed');
  yield {
    work: `${GYMNASIUM}, 3 pipes, the chance`,
    measured: `${passChance(level, ONE).chance.toFixed(3)}, ${Math.round(ratio)}x as fast as a search of every state, which gives ${exact.toFixed(3)}; ${ATTEMPTS} attempts give ${(passes.length / ATTEMPTS).toFixed(3)}`,
  };

  const [short, long] = [100, 1000].map((pipes) => sampleLevel(games[GYMNASIUM], { seed: 1, pipes }));
  const time = elapsedMs(() => passChance(long, ONE)) / medianMs(() => passChance(short, ONE), 1500);
  yield {
    work: '  from 100 pipes to 1,000',
    measured: `${time.toFixed(1)}x the time, ${megabytes(GYMNASIUM, '100')} to ${megabytes(GYMNASIUM, '1000')} MB`,
  };

  for (const [name, game] of Object.entries(games)) {
    const scores = [];
    const times = AUDIENCES.map((audience) => elapsedMs(() => scores.push(forecast(game, { audience }).medianScore)));
    const row = timesRow(`${name}, a forecast for each audience`, times);
    yield { ...row, measured: `scores ${scores.join(', ')}; ${row.measured}; ${megabytes(name)} MB` };
  }

  const reports = Object.values(games).map((game) => elapsedMs(() => checkGame(game)));
  yield timesRow('a whole report on each built-in game', reports);

  const one = medianMs(() => forecast(games[GYMNASIUM]), 1500);
  for (const [vary, medianScore] of Object.entries({ gap: 25 })) {
    const ms = elapsedMs(() => tune(games[GYMNASIUM], { vary, medianScore }));
    yield {
      work: `${GYMNASIUM}, tuning the ${vary} to ${medianScore}`,
      measured: `${(ms / one).toFixed(1)} forecasts`,
    };
  }
}
