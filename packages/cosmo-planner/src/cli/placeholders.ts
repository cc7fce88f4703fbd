import { withoutNulls } from '@games/internal';

/** The keys of a game that a recording of heights cannot give. */
const NEEDED = ['cosmo.x', 'cosmo.width', 'cosmo.height', 'pipeSpeed', 'pipeWidth', 'canvasHeight', 'groundHeight'];
/** The keys that a poor fit leaves in doubt. */
export const FITTED = ['cosmo.gravity', 'cosmo.bouncePower', 'rules'];

/**
 * A whole game from a part of one, and the keys that had to be made up. They are in the usual proportions to a screen
 * that holds the `heights`, so that the file is valid in any unit. Speeds are made up for `fps` frames at a time.
 */
export function withPlaceholders(
  part: object,
  heights: readonly number[],
  fps: number,
): { draft: object; toFillIn: string[] } {
  const { toFillIn: earlier, ...given } = withoutNulls(part as Readonly<Record<string, unknown>>);
  const cosmo = withoutNulls((given.cosmo ?? {}) as Readonly<Record<string, unknown>>);
  const size = heights.reduce((most, y) => Math.max(most, Math.abs(y)), 0) || 1;
  const screen = typeof given.canvasHeight === 'number' ? given.canvasHeight : Number((1.25 * size).toPrecision(2));
  const share = (fraction: number): number => Number((fraction * screen).toPrecision(2));
  const hasPipes = 'pipes' in given || 'endless' in given;
  const endless = {
    firstPosition: share(0.8),
    spacing: share(0.4),
    topHeight: { min: share(0.2), max: share(0.4) },
    gap: share(0.3),
  };
  // The fit replaces these, so those of the part need not even be valid.
  const motion = { y: 0, velocity: 0, gravity: share(0.001) * fps * fps, bouncePower: -share(0.02) * fps };
  const hasTable = 'motion' in withoutNulls(given.rules ?? {});
  const draft = {
    ...{ pipeSpeed: share(0.005) * fps, pipeWidth: share(0.1), canvasHeight: screen, groundHeight: 0 },
    ...(!hasPipes && { endless }),
    ...given,
    cosmo: { x: share(0.1), width: share(0.05), height: share(0.05), ...cosmo, ...(!hasTable && motion) },
  };
  const isGiven = (path: string): boolean => (path.startsWith('cosmo.') ? path.slice(6) in cosmo : path in given);
  const missing = [...NEEDED.filter((path) => !isGiven(path)), ...(hasPipes ? [] : ['endless'])];
  const stillMissing = Array.isArray(earlier) ? earlier.map(String).filter((path) => !FITTED.includes(path)) : [];
  return { draft, toFillIn: [...new Set([...stillMissing, ...missing])] };
}
