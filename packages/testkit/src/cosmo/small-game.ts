import { diceFor } from './dice';
import type { CosmoChoice, CosmoGame } from './draws';
import { cosmoMotionTables } from './motion-tables';

/**
 * An endless game under a random mix of all the rules but `speeds`, in whole and half pixels, and small enough to list its states.
 * Its pipes may overlap, tie with the hitbox's edges, and lie any part of a frame apart.
 *
 * @example
 * ```ts
 * import { cosmoSmallGame, cosmoSurvivesForever } from '@games/testkit';
 *
 * console.log(cosmoSurvivesForever(cosmoSmallGame(1), 1)); // true
 * ```
 */
export function cosmoSmallGame(seed: number): CosmoGame {
  const { between, oneOf } = diceFor(seed);
  const whole = (least: number, most: number): number => Math.floor(between(least, most + 1));
  const sometimes = <Part extends object>(share: number, part: Part): Partial<Part> =>
    between(0, 1) < share ? part : {};
  const { additive, held, cooldown, lag, rebound } = cosmoMotionTables;
  const rules: NonNullable<CosmoGame['rules']> = {
    bounce: oneOf('delayed', 'immediate', 'instant'),
    ceiling: oneOf('stop', 'slide', 'fatal', 'open'),
    touching: oneOf('safe', 'fatal'),
    ...sometimes(0.6, { maxFallSpeed: whole(2, 5) }),
    ...sometimes(0.3, { ceilingY: whole(-4, 6) }),
    ...sometimes(0.3, { floor: 'stop' as const }),
    ...sometimes(0.3, { hitboxOffset: { x: whole(-3, 2), y: whole(-3, 2) } }),
    ...sometimes(0.5, { pipeTest: oneOf('before-pipes-move', 'before-cosmo-moves') }),
    ...sometimes(0.3, { motion: oneOf(additive, held, cooldown, lag, rebound) }),
  };
  const top = whole(-2, 12);
  const spacing = oneOf(whole(5, 10), 2 * whole(4, 10), whole(12, 20));
  return {
    mapName: `small-game-${seed}`,
    cosmo: { x: whole(0, 3), y: whole(6, 22), velocity: 0, gravity: 1, bouncePower: -whole(2, 4), width: 3, height: 3 },
    pipeSpeed: oneOf(2, 2, 3),
    pipeWidth: whole(1, 7),
    canvasHeight: whole(26, 36),
    groundHeight: oneOf(0, 2),
    // Without a limit, an open sky would have no end of states.
    rules: { ...rules, ...sometimes(rules.ceiling === 'open' ? 1 : 0.25, { noBounceAbove: whole(-4, 12) }) },
    endless: {
      firstPosition: whole(4, 24) + oneOf(0, 0.5, 0.5),
      spacing: oneOf<number | number[]>(spacing, spacing, [spacing, spacing + whole(1, 5)]),
      topHeight: oneOf<CosmoGame['endless']['topHeight']>([top, top + whole(1, 14)], {
        min: top,
        max: top + whole(4, 12),
        step: 4,
      }),
      gap: whole(7, 18),
    },
  };
}

/**
 * A game as from `cosmoSmallGame`, with one or more of `maxJump`, `stages` and `speeds`.
 *
 * @example
 * ```ts
 * import { cosmoDealtGame } from '@games/testkit';
 *
 * const { endless, rules } = cosmoDealtGame(1);
 * console.log((endless.maxJump ?? endless.stages ?? rules?.speeds) !== undefined); // true
 * ```
 */
export function cosmoDealtGame(seed: number): CosmoGame {
  const small = cosmoSmallGame(seed);
  const { between, oneOf } = diceFor(~seed);
  const whole = (least: number, most: number): number => Math.floor(between(least, most + 1));
  const sometimes = <Part extends object>(part: Part): Partial<Part> => oneOf(part, {});
  const afters = (): readonly number[] => oneOf([1], [2], [3], [1, 2], [2, 4]);
  const tops = (): CosmoChoice => {
    const [min, step] = [whole(-2, 8), whole(2, 6)];
    return oneOf<CosmoChoice>({ min, max: min + 3 * step, step }, [min + 2 * step + 1, min, min + step]);
  };
  const stages = afters().map((after) => ({
    after,
    ...sometimes({ gap: whole(8, 18) }),
    ...sometimes(oneOf({ spacing: whole(7, 20) }, { topHeight: tops() }, { maxJump: whole(0, 9) })),
  }));
  const speeds = afters().map((after) => ({ after, pipeSpeed: oneOf(1.5, 2, 3, 4) }));
  // One bit for each of the three.
  const uses = whole(1, 7);
  return {
    ...small,
    mapName: `dealt-game-${seed}`,
    rules: { ...small.rules, ...(uses & 1 ? { speeds } : {}) },
    endless: {
      ...small.endless,
      ...(uses & 2 ? { topHeight: tops(), maxJump: whole(2, 9) } : {}),
      ...(uses & 4 ? { stages } : {}),
    },
  };
}
