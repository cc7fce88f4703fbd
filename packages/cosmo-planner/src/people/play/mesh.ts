import type { Corridor } from '../../model/corridor';
import { latticeOf } from '../../model/lattice';
import { NONE } from '../../model/motion/motion';
import { movesPast, PAST_FLOOR, phaseAfter, settle } from '../../model/motion/stops';
import type { Button } from './button';

/** Phases with the same moves, whose values are kept for the heights with these indexes. */
export interface Row {
  readonly phase: number;
  readonly first: number;
  readonly last: number;
}

/** The states whose values are kept in each frame: evenly spaced heights, in the phases that a tap leads to. */
export interface Mesh {
  readonly top: number;
  readonly step: number;
  readonly heights: number;
  readonly rows: readonly Row[];
  /** The index of each phase's row, or NONE. */
  readonly rowOf: Int32Array;
}

/**
 * A tap's height varies by about its deviation times the fastest climb, and this many steps must fit in that. With half as
 * many, risks came out up to a third too high.
 */
const STEPS_A_DEVIATION = 3;
/** Bounds on the steps that this puts in one frame of that climb. */
const [FEWEST_STEPS, MOST_STEPS] = [1.5, 6];
/** A short level may have more, up to this. */
const FINEST_STEPS = 64;
/** A table with many rows gets fewer heights, down to `FEWEST_HEIGHTS`, so that a frame takes about a millisecond. */
const MOST_STATES = 10_000;
const FEWEST_HEIGHTS = 64;
/** Nobody gains by tapping more hops than this above every gap, or below. */
const HOPS_OF_ROOM = 3;

/** @param states How many states a frame may have, if that makes the mesh finer than it must be. */
export function meshOf(corridor: Corridor, button: Button, deviation: number, states: number): Mesh {
  const { startY, arc } = corridor.course;
  const { rowOf, phases, stoppedAt, anywhere } = keptPhases(button);
  const [least, most] = heightsInPlay(corridor);
  const span = (most - least) * Math.max(1, anywhere.size);

  const speed = -arc.climb || arc.sink || 1;
  const steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, STEPS_A_DEVIATION / deviation));
  const coarsest = Math.max(speed / steps, Math.min(span / MOST_STATES, (most - least) / FEWEST_HEIGHTS));
  const wanted = Math.max(speed / FINEST_STEPS, Math.min(coarsest, span / states));
  // On the lattice of round constants the values are exact, which is worth some more heights.
  const exact = latticeOf(corridor)?.step ?? 0;
  const step = exact >= wanted / 1.5 ? exact : wanted;
  const top = startY - step * Math.ceil((startY - least) / step);
  const heights = Math.floor((most - top) / step) + 2;
  const indexOf = (y: number): number => Math.max(0, Math.min(heights - 2, Math.floor((y - top) / step)));
  const rows = phases.map((phase, row) => {
    if (anywhere.has(row)) return { phase, first: 0, last: heights - 1 };
    const stops = stoppedAt.get(row)!;
    return { phase, first: indexOf(stops[0]!), last: indexOf(stops.at(-1)!) + 1 };
  });
  return { top, step, heights, rows, rowOf };
}

function heightsInPlay({ course }: Corridor): [least: number, most: number] {
  const { startY, stretches, stops, ground, hitbox, highest } = course;
  const room = HOPS_OF_ROOM * course.arc.rise;
  const lowest = stops.floor < Infinity ? stops.rest : ground - hitbox.bottom;
  let [least, most] = [startY, startY];
  for (const { top, bottom } of stretches) {
    least = Math.min(least, Math.max(top, Math.min(course.skyTop, bottom - ground)) - hitbox.top);
    most = Math.max(most, bottom - hitbox.bottom);
  }
  most = stops.floor < Infinity ? lowest : Math.min(lowest, most + room);
  least = Math.max(highest, Math.min(least, most) - room);
  return [least, Math.max(least, most)];
}

interface KeptPhases {
  readonly rowOf: Int32Array;
  /** One phase of each row. */
  readonly phases: number[];
  /** The rows that are needed at every height, and for the others the heights of their stops, in order. */
  readonly anywhere: Set<number>;
  readonly stoppedAt: Map<number, number[]>;
}

/** The phases that a tap can end in, and those in which Cosmo can wait for ever, which would make a fall endless. */
function keptPhases({ course, wait, tap }: Button): KeptPhases {
  const { motion, stops } = course;
  const count = motion.velocity.length;
  const movesOf = (phase: number): string => [wait[phase], tap[phase], wait[phase + count], tap[phase + count]].join();
  const rows = new Map<string, number>();
  const phases: number[] = [];
  const keep = (phase: number): number => {
    const moves = movesOf(phase);
    if (!rows.has(moves)) rows.set(moves, phases.push(phase) - 1);
    return rows.get(moves)!;
  };
  const tapped = tap.filter((phase, edge) => phase !== wait[edge] && phase !== NONE);
  const endless = wait.filter((phase, edge) => phase === edge && motion.velocity[phase]! <= 0);
  const kept = [...new Set([...tapped, ...endless])];
  const anywhere = new Set(kept.map(keep));
  const stoppedAt = new Map<number, number[]>();
  for (const moved of movesPast(stops)) {
    const flown = moved === PAST_FLOOR ? [...motion.fall.keys()] : kept;
    for (const row of new Set(flown.map((phase) => keep(phaseAfter(course, moved, phase)))))
      stoppedAt.set(row, [...(stoppedAt.get(row) ?? []), settle(stops, moved)]);
  }
  const rowOf = Int32Array.from({ length: count }, (_, phase) => rows.get(movesOf(phase)) ?? NONE);
  return { rowOf, phases, anywhere, stoppedAt };
}
