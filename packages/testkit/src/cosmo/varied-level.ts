import { diceFor } from './dice';
import { cosmoSmallLevel } from './levels';
import { cosmoMotionTables } from './motion-tables';
import type { CosmoLevel } from './types';

/**
 * A small level, as from `cosmoSmallLevel`, under a random mix of all the rules, a third of them with a motion table.
 * Some carry pipe widths and offsets that their rules tell a reader to ignore.
 *
 * @example
 * ```ts
 * import { parseLevel, simulate } from '@games/cosmo-physics';
 * import { cosmoFly, cosmoVariedLevel } from '@games/testkit';
 *
 * const level = cosmoVariedLevel(1);
 * console.log(simulate(parseLevel(level), []).state.y === cosmoFly(level, []).y); // true
 * ```
 */
export function cosmoVariedLevel(seed: number): CosmoLevel {
  const small = cosmoSmallLevel(seed);
  const { between, oneOf } = diceFor(~seed);
  // Whole numbers keep a level in which flights touch edges that way.
  const isRound = Number.isInteger(2 * small.pipeSpeed);
  const pick = (least: number, most: number): number =>
    isRound ? Math.floor(between(least, most)) : between(least, most);
  const sometimes = <Part extends object>(share: number, part: Part): Partial<Part> =>
    between(0, 1) < share ? part : {};

  const rules: CosmoLevel['rules'] = {
    ...small.rules,
    ...sometimes(0.3, { bounce: 'instant' as const }),
    ...sometimes(0.3, { ceilingY: pick(-15, 15) }),
    ...sometimes(0.25, { noBounceAbove: small.cosmo.y + oneOf(0, pick(-20, 8)) }),
    ...sometimes(0.3, { floor: 'stop' as const }),
    ...sometimes(0.3, { hitboxOffset: { x: pick(-8, 5), y: pick(-8, 5) } }),
    ...sometimes(0.35, { pipeTest: oneOf('before-pipes-move', 'before-cosmo-moves') }),
    ...sometimes(0.35, { pipes: 'individual' as const }),
    ...sometimes(0.35, { motion: oneOf(...Object.values(cosmoMotionTables)) }),
  };
  const ownShare = rules.pipes ? 0.6 : 0.05;
  const pipes = small.pipes.map((pipe) => ({
    ...pipe,
    ...sometimes(ownShare, { width: pick(0, 28) }),
    ...sometimes(ownShare, { offsets: Array.from({ length: oneOf(1, 2, 3, 7) }, () => pick(-5, 6)) }),
  }));
  let { cosmo, canvasHeight } = small;
  if (rules.motion) {
    const phase = Math.floor(between(0, rules.motion.length));
    cosmo = { ...cosmo, ...oneOf({ velocity: 0 }, { velocity: rules.motion[phase]!.velocity, phase }) };
  }
  // A floor that stops matters most where it runs through a gap.
  if (rules.floor) canvasHeight = oneOf(canvasHeight, Math.max(cosmo.y, 0) + pick(15, 35));
  const speeds = oneOf([1], [1, 2], [2]).map((after) => ({ after, pipeSpeed: pick(2, 8) }));
  const speeding = sometimes(pipes.length > 1 ? 0.4 : 0, { speeds });
  return { ...small, mapName: `varied-${seed}`, cosmo, pipes, canvasHeight, rules: { ...rules, ...speeding } };
}
