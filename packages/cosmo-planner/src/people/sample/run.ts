import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { Crowd } from '../play/crowd';
import { compileWithGates } from '../play/gates';
import type { Hand } from '../options';
import { Policy } from '../play/policy';
import { firstChoice, type Task, taskOf } from '../play/task';

/** A crowd that starts in mid-run flies this many pipes first, by when it has spread as if it came from the start. */
export const PIPES_BEFORE = 2;
/** And it plays for this many more than are measured, so that it does not take the last ones for the end. */
export const PIPES_AFTER = 2;

export interface PipeRisk {
  readonly pipe: number;
  /** The share that survived the pipes just before. Hard pipes come together, and fewer live to meet the second. */
  readonly exposed: number;
  /** The share of them that dies at this one. */
  readonly risk: number;
}

/** One sampled level of a game, any part of which can be flown. */
export class Run {
  /** About how many frames of falls are followed for one pipe. It sizes the sample, which a clock would make differ from run to run. */
  readonly workOfAPipe: number;
  readonly frames: number;
  private readonly task: Task;
  private readonly gates: readonly number[];

  constructor(
    readonly level: Level,
    hand: Hand,
    private readonly budget: Budget,
  ) {
    const { course, gates } = compileWithGates(level, budget);
    this.gates = gates;
    this.frames = course.frames;
    this.task = taskOf(course, hand, 0);
    const { rows } = this.task.mesh;
    const states = rows.reduce((sum, { first, last }) => sum + last - first + 1, 0);
    // With many rows, a fall soon comes to one.
    const fall = (1.5 * course.arc.hop) / Math.max(1, rows.length / 2) + hand.landing.length;
    this.workOfAPipe = (states * fall * course.frames) / gates.length;
    budget.begin('forecast', course.frames);
  }

  /** For the pipes from `first` up to `end`, or until nobody is left. */
  risks(first: number, end: number): PipeRisk[] {
    const { task, gates } = this;
    const from = Math.max(0, first - PIPES_BEFORE);
    const start = from === 0 ? 0 : gates[from - 1]!;
    const horizon = gates[end - 1 + PIPES_AFTER]!;
    if (start >= horizon) return [];
    const policy = new Policy(task, this.budget, start, horizon);
    const flyer = from === 0 ? firstChoice(task) : policy.valuesAt(start).bestState(start);
    const crowd = flyer && new Crowd(policy, flyer, horizon);
    const risks: PipeRisk[] = [];
    const alive = [1];
    for (let pipe = from; pipe < end && alive.at(-1)! > 0; pipe++) {
      const [before, after] = [alive.at(-1)!, crowd?.advanceTo(gates[pipe]!) ?? 0];
      const exposed = before / (alive.at(-1 - PIPES_BEFORE) ?? 1);
      if (pipe >= first) risks.push({ pipe, exposed, risk: 1 - after / before });
      alive.push(after);
    }
    return risks;
  }
}
