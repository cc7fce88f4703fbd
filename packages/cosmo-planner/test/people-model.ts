import { cosmoStart, cosmoStep } from '@games/testkit';

const TOO_MANY = Symbol('too many states');

/**
 * The best chance to pass, by trying every choice in every state that the testkit's model reaches. Undefined if there are
 * too many. `down` is the state of a held button.
 */
export function bruteChance(level, { precisionMs, control = 'tap' }, mostStates = 20_000) {
  const deviation = precisionMs / level.frameTime;
  const reach = Math.ceil(3 * deviation);
  const bell = [...Array(2 * reach + 1).keys()].map((late) =>
    late === reach ? 1 : Math.exp((late - reach) ** 2 / (-2 * deviation ** 2)),
  );
  const total = bell.reduce((a, b) => a + b);
  const after = (state, lands) => {
    if (state.status !== 'flying') return state;
    const down = control === 'hold' ? state.down !== lands : lands;
    return { ...cosmoStep(level, state, down), down: control === 'hold' && down };
  };
  const memo = new Map();
  const valueOf = (state) => {
    if (state.status !== 'flying') return Number(state.status === 'passed');
    const key = [state.frameNumber, state.y, state.velocity, state.phase, state.down].join();
    if (memo.has(key)) return memo.get(key);
    if (memo.size > mostStates) throw TOO_MANY;
    let [best, committed, falling] = [valueOf(after(state, false)), 0, state];
    if (best < 1) {
      for (const weight of bell) {
        committed += (weight / total) * valueOf(after(falling, true));
        falling = after(falling, false);
      }
    }
    memo.set(key, (best = Math.max(best, committed)));
    return best;
  };
  try {
    return valueOf({ ...cosmoStart(level), down: false });
  } catch (error) {
    if (error === TOO_MANY) return undefined;
    throw error;
  }
}

/** A game that costs little to forecast: its hops are ten frames long. */
export const quickGame = {
  cosmo: { x: 0, y: 30, velocity: 0, gravity: 1, bouncePower: -5, width: 4, height: 4 },
  pipeSpeed: 2,
  pipeWidth: 8,
  canvasHeight: 80,
  groundHeight: 0,
  frameTime: 80,
  rules: { bounce: 'instant' },
  endless: { firstPosition: 41, spacing: 30, topHeight: { min: 10, max: 40, step: 1 }, gap: 22 },
};

export const withDraws = (draws, game = quickGame) => ({ ...game, endless: { ...game.endless, ...draws } });
