import { unitFaultOf } from '../input/units';
import type { LevelWarning, Settings } from '../types';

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
