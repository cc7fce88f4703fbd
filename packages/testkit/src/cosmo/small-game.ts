import { diceFor } from './dice';
import type { CosmoGame } from './endless';
import { cosmoMotionTables } from './motion-tables';

/**
 * An endless game under a random mix of all the rules, in whole and half pixels, and small enough to list its states.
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
