import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { sidesOf } from '../../model/pipes/passages';
import { afterDropping } from '../../model/pipes/travel';
import { Crowd } from '../play/crowd';
import { compileWithGates } from '../play/gates';
import { Policy } from '../play/policy';
import { firstChoice, taskOf } from '../play/task';
import type { CoarsePlayer } from './coarse';
import type { Deal } from './segments';

/** A crowd that starts in mid-run flies this many pipes first, by when it has spread as if it came from the start. */
const PIPES_BEFORE = 2;
/** And it plays for this many more than are measured, so that it does not take the last ones for the end. */
const PIPES_AFTER = 2;

/** What became of the players at one pipe. */
export interface Toll {
  /** The share that survived the pipes just before. Hard pipes come together, and fewer live to meet the second. */
  readonly exposed: number;
  readonly died: number;
}

/** A toll for each pipe of a batch, and about how many frames of falls were followed for it. */
export function flyBatch(
  { level, first, end }: Deal,
  player: CoarsePlayer,
  budget: Budget,
): { tolls: Toll[]; work: number } {
  const from = Math.max(0, first - PIPES_BEFORE);
  const { course, gates } = compileWithGates(player.coarsen(partOf(level, from, end + PIPES_AFTER)), budget);
  budget.begin('forecast', course.frames);
  const task = taskOf(course, player.hand, 0);
  const policy = new Policy(task, budget);
  const flyer = from === 0 ? firstChoice(task) : policy.valuesAt(0).bestState(0);
  const crowd = flyer && new Crowd(policy, flyer, course.frames);
  const alive = [1, ...gates.slice(0, end - from).map((gate) => crowd?.advanceTo(gate) ?? 0)];
  const tolls = alive.slice(first - from, -1).map((before, offset) => {
    const at = first - from + offset;
    const earlier = alive[at - PIPES_BEFORE] ?? 1;
    return { exposed: before && before / earlier, died: before && (before - alive[at + 1]!) / earlier };
  });
  const { rows } = task.mesh;
  const states = rows.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  // With many rows, a fall soon comes to one.
  const fall = (1.5 * course.arc.hop) / Math.max(1, rows.length / 2) + player.hand.landing.length;
  return { tolls, work: states * fall * course.frames };
}

/** Some pipes of a level, with Cosmo just past the one before them. Whole moves keep it in step with the pipes. */
export function partOf(level: Level, from: number, end: number): Level {
  const rest = { ...afterDropping(level, from), pipes: level.pipes.slice(from, end) };
  if (from === 0) return rest;
  const way = level.pipes[from - 1]!.position + level.pipeWidth - sidesOf(level).back - level.cosmo.x;
  return { ...rest, cosmo: { ...level.cosmo, x: level.cosmo.x + Math.ceil(way / rest.pipeSpeed) * rest.pipeSpeed } };
}
