import type { LevelWarning, Settings } from '../types';

/** No game scrolls this many pixels in a frame, and most scroll at least as many in a second. */
const SPEED_PER_SECOND = 100;
/** A lower screen is in world units, where only a share of its height says anything. */
const LOWEST_SCREEN_IN_PIXELS = 50;

/** Constants in the wrong unit, and rules that other rules leave without effect. */
export function constantWarnings({ cosmo, rules, pipeSpeed, canvasHeight, frameTime }: Settings): LevelWarning[] {
  const warnings: LevelWarning[] = [];
  const warn = (path: string, text: string): number => warnings.push({ path, message: `${path} ${text}` });
  const { motion } = rules;

  const tooFast = Math.max(canvasHeight < LOWEST_SCREEN_IN_PIXELS ? 0 : SPEED_PER_SECOND, canvasHeight / 10);
  // Each of these would cross the screen in a few frames.
  const perSecond = Object.entries({
    'cosmo.gravity': !motion && cosmo.gravity >= canvasHeight / 2,
    'cosmo.bouncePower': !motion && -cosmo.bouncePower >= canvasHeight / 3,
    'rules.motion': motion?.some(({ velocity }) => -velocity >= canvasHeight / 3),
    pipeSpeed: pipeSpeed >= tooFast,
    'rules.speeds': rules.speeds?.some((later) => later.pipeSpeed >= tooFast),
  }).find(([, isSuspect]) => isSuspect);
  if (perSecond) {
    warn(perSecond[0], 'looks per second, but is read per frame: convert it with perFrame or --per-second');
  }
  if (frameTime !== undefined && frameTime < 1) warn('frameTime', 'looks like seconds, but is in milliseconds');

  if (rules.ceiling === 'open' && rules.ceilingY) warn('rules.ceilingY', 'has no effect: the ceiling is open');
  if (motion && rules.bounce !== 'delayed') warn('rules.bounce', 'has no effect: rules.motion replaces it');
  if (motion && rules.maxFallSpeed) warn('rules.maxFallSpeed', 'has no effect: rules.motion replaces it');
  const start = cosmo.phase === undefined ? undefined : motion?.[cosmo.phase];
  if (start && start.velocity !== cosmo.velocity) {
    warn('cosmo.velocity', `has no effect: cosmo.phase names a row whose velocity is ${start.velocity}`);
  }
  return warnings;
}
