import { CosmoError, type Level, type State } from '@games/cosmo-physics';
import { type Motion, NONE } from './motion';

type Moving = Pick<State, 'velocity' | 'phase'>;

/** Makes a function from a state of the physics to its phase in a motion without a pace, or to NONE if it has none there. */
export function phaseFinder({ rules }: Level, motion: Motion): (state: Moving) => number {
  if (rules.motion) return (state) => state.phase!;
  const phases = new Map<number, number>();
  motion.velocity.forEach((velocity, phase) => {
    // The start may be a phase that cannot launch.
    if (phase !== motion.start && !phases.has(velocity)) phases.set(velocity, phase);
  });
  return (state) => phases.get(state.velocity) ?? NONE;
}

/** Makes a function that gives a state's row of the motion table: its `phase`, or else the first with its velocity. */
export function phaseChecker({ rules: { motion } }: Level, code: string): (state: Moving) => number | undefined {
  return ({ velocity, phase }) => {
    if (!motion) return undefined;
    const row = phase ?? motion.findIndex((other) => other.velocity === velocity);
    if (Number.isInteger(row) && row >= 0 && row < motion.length) return row;
    if (phase == null) throw CosmoError.forValue(code, 'velocity', 'that of a row of the motion table', velocity);
    throw CosmoError.forValue(code, 'phase', `a row of the motion table, 0 to ${motion.length - 1}`, phase);
  };
}
