import type { CosmoMotionRow } from './types';

/** A table over the velocities `least` to `most`, in steps of `unit` pixels, and a counter from 0 to `counts - 1`. */
function grid(
  [least, most, unit]: readonly [number, number, number],
  counts: number,
  next: (steps: number, count: number, bounce: boolean) => readonly [steps: number, count: number],
): CosmoMotionRow[] {
  const speeds = most - least + 1;
  const indexOf = ([steps, count]: readonly [number, number]): number =>
    count * speeds + Math.max(least, Math.min(most, steps)) - least;
  return Array.from({ length: speeds * counts }, (_, index) => {
    const [steps, count] = [least + (index % speeds), Math.floor(index / speeds)];
    return {
      velocity: steps * unit,
      fall: indexOf(next(steps, count, false)),
      bounce: indexOf(next(steps, count, true)),
    };
  });
}

/** Motion tables of the kinds that games have. Each has a row with velocity 0 to start in. */
export const cosmoMotionTables: Readonly<
  Record<'additive' | 'held' | 'drag' | 'cooldown' | 'lag' | 'rebound', readonly CosmoMotionRow[]>
> = {
  // A tap adds to the velocity.
  additive: grid([-7, 7, 1], 1, (steps, _, bounce) => [steps + (bounce ? -3 : 1), 0]),
  // Thrust for as long as the button is down.
  held: grid([-8, 10, 0.5], 1, (steps, _, bounce) => [steps + (bounce ? -2 : 1), 0]),
  // The air takes an eighth of the velocity. Tenths of a pixel are not exact in doubles.
  drag: grid([-55, 64, 0.1], 1, (steps, _, bounce) => [bounce ? -55 : steps - Math.trunc(steps / 8) + 8, 0]),
  // Taps are ignored for three frames after one that counted.
  cooldown: grid([-6, 7, 1], 4, (steps, wait, bounce) =>
    bounce && wait === 0 ? [-6, 3] : [steps + 1, Math.max(0, wait - 1)],
  ),
  // A tap acts two frames late. The counter's two bits are the taps on their way.
  lag: grid([-6, 7, 1], 4, (steps, taps, bounce) => [taps & 1 ? -6 : steps + 1, (taps >> 1) + (bounce ? 2 : 0)]),
  // A floor or ceiling that stops throws Cosmo back at half its speed.
  rebound: grid([-6, 6, 1], 1, (steps, _, bounce) => [bounce ? -6 : steps + 1, 0]).map((row) => ({
    ...row,
    stop: 6 - Math.trunc(row.velocity / 2),
  })),
};
