import type { Endless, LevelWarning, Settings } from '../types';

/** A start that is out of bounds already. It usually means that y, or the floor, was measured from the wrong place. */
export function startWarnings({ cosmo, rules, canvasHeight, groundHeight }: Settings): LevelWarning[] {
  const bottom = cosmo.y + ((rules.hitboxOffset?.y ?? 0) + cosmo.height);
  const [floor, ceiling] = [canvasHeight - groundHeight, rules.ceilingY ?? 0];
  const warning = (text: string): LevelWarning[] => [{ path: 'cosmo.y', message: `cosmo.y starts ${text}` }];
  if (bottom > floor) {
    return warning(
      `inside the ground: the hitbox reaches down to ${bottom}, and canvasHeight - groundHeight is ${floor}`,
    );
  }
  return rules.ceiling === 'fatal' && cosmo.y < ceiling ? warning(`above the fatal ceiling at ${ceiling}`) : [];
}

/** A limit on jumps that pins every top to the first, which would make most games safe. */
export function jumpWarnings({ topHeight, maxJump }: Endless): LevelWarning[] {
  const step = typeof topHeight === 'object' && 'step' in topHeight ? topHeight.step! : 0;
  if (!maxJump || maxJump >= step) return [];
  const message = `endless.maxJump is less than topHeight's step of ${step}, so the top never changes`;
  return [{ path: 'endless.maxJump', message }];
}
