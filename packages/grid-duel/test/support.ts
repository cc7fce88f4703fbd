import fc from 'fast-check';
import { Duel, DuelError } from '../src/index';

export const ALL_STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

export const check = (property, numRuns = 200) => fc.assert(property, { seed: 7, numRuns });

/** Small valid set-ups with every option. */
export const setups = fc
  .record({ width: fc.integer({ min: 1, max: 5 }), height: fc.integer({ min: 1, max: 4 }) })
  .filter(({ width, height }) => width * height > 1)
  .chain(({ width, height }) => {
    const cells = Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
    return fc
      .record({
        picked: fc.shuffledSubarray(cells, { minLength: 2, maxLength: 2 + Math.floor((cells.length - 2) / 3) }),
        firstPlayer: fc.constantFrom(1, 2),
        diagonal: fc.boolean(),
        stay: fc.boolean(),
        contact: fc.constantFrom('capture', 'block'),
        maxPlies: fc.option(fc.integer({ min: 1, max: 9 }), { freq: 2 }),
      })
      .map(({ picked, ...rest }) => ({ width, height, starts: picked.slice(0, 2), walls: picked.slice(2), ...rest }));
  });

export const steps = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...ALL_STEPS).map((step) => [...step]) },
  { weight: 1, arbitrary: fc.array(fc.constantFrom(-2, -1, 0, 0.5, 1, 2, NaN), { maxLength: 3 }) },
);

const players = fc.constantFrom(1, 2, 1, 2, 0, 3);

/** Calls on a duel. A `legal` one picks among the legal moves, so that games get somewhere. */
export const commands = fc.oneof(
  { weight: 8, arbitrary: fc.record({ type: fc.constant('legal'), pick: fc.nat(100) }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('move'), player: players, step: steps }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('resign'), player: players }) },
  { weight: 5, arbitrary: fc.record({ type: fc.constantFrom('undo', 'undo', 'redo') }) },
);

export const scripts = fc.array(commands, { maxLength: 30, size: 'max' });

export function run(duel, { type, player, step, pick }, options?) {
  if (type === 'move') return duel.move(player, step, options);
  if (type === 'resign') return duel.resign(player, options);
  if (type !== 'legal') return duel[type](options);
  const legal = duel.legalMoves();
  return duel.move(duel.state.turn, legal[pick % legal.length] ?? [0, 0], options);
}

export function play(setup, script) {
  const duel = new Duel(setup);
  for (const command of script) run(duel, command);
  return duel;
}

/** A deep copy of all that a caller can see. */
export function observe(duel) {
  const { board, state, history, canUndo, canRedo } = duel;
  return structuredClone({ board, state, history, canUndo, canRedo, legal: duel.legalMoves(), saved: duel.toJSON() });
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof DuelError) return error;
    throw error;
  }
  throw new Error('Nothing was thrown');
}
