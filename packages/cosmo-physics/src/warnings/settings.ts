import { unitFaultOf } from '../input/units';
import type { Endless, LevelWarning, Settings } from '../types';

/** Constants in the wrong unit, and rules that other rules leave without effect. */
export function constantWarnings(settings: Settings): LevelWarning[] {
  const warnings: LevelWarning[] = [];
  const warn = (path: string, text: string): number => warnings.push({ path, message: `${path} ${text}` });
  const { cosmo, rules } = settings;
  const { motion } = rules;

  const fault = unitFaultOf(settings, false);
  if (fault) {
    const paths = fault.constants.map(([path]) => path);
    warnings.push({ path: paths[0]!, message: `${paths.join(', ')}: expected ${fault.expected}, but ${fault.advice}` });
  }
  if (rules.ceiling === 'open' && rules.ceilingY && !rules.unsure?.includes('ceiling'))
    warn('rules.ceilingY', 'has no effect: the ceiling is open');
  if (motion && rules.bounce !== 'delayed') warn('rules.bounce', 'has no effect: rules.motion replaces it');
  if (motion && rules.maxFallSpeed) warn('rules.maxFallSpeed', 'has no effect: rules.motion replaces it');
  const start = cosmo.phase === undefined ? undefined : motion?.[cosmo.phase];
  if (start && start.velocity !== cosmo.velocity) {
    warn('cosmo.velocity', `has no effect: cosmo.phase names a row whose velocity is ${start.velocity}`);
  }
  return warnings;
}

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
