// A best-first search for pipes that no flight passes. It adds a pipe at a time to the runs that leave the least room, and
// drops a run that leaves all the states that an earlier one did, as antichain algorithms for automata do. So it can follow
// one run for hundreds of pipes. A run that seems to leave no room is only a suspect until the exact search agrees.
import { type Level, MAX_PIPES, parseLevel, type Pipe } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';
import { type EndlessGame, fitsLevel, levelOf, openingOf, pipesNear, skyOf } from '../model/endless/endless-game';
import { type Stage, stageAt, topsAfter } from '../model/endless/stages';
import { type Passages, passagesOf } from '../model/pipes/passages';
import { solve } from '../questions/flights/solve';
import { openingAt } from './backward-walk';
import { Effort, limitsWithin } from './effort';
import { ForwardWalk } from './forward-walk';
import { States } from './states';

/** How hard to look. */
export interface Breadth {
  /** How many tops and spacings to try for each pipe, how many runs to follow at a time, and for up to how many pipes. */
  readonly tops: number;
  readonly spacings: number;
  readonly runs: number;
  readonly pipes: number;
  /** The allowance for one stage. All stages together get `STAGES_THAT_COUNT` times as much. */
  readonly steps: number;
}

export const QUICK: readonly Breadth[] = [
  // Most games that can be beaten are so by a few jumps between the extremes.
  { tops: 2, spacings: 1, runs: 4, pipes: 6, steps: 2e7 },
  // Over the ground a flight cannot dip to win time, so the lowest pipe, again and again, may put it out of step.
  { tops: 1, spacings: 3, runs: 1, pipes: 512, steps: 2e7 },
];
export const THOROUGH: readonly Breadth[] = [
  // A long run that wears flights down by tops near each other, and then a short one with many spacings.
  { tops: 9, spacings: 1, runs: 1, pipes: 512, steps: 8e7 },
  { tops: 6, spacings: 5, runs: 24, pipes: 16, steps: 3e7 },
];
/** Keeps a ramp of many stages from taking many times as long as a plain game. */
const STAGES_THAT_COUNT = 3;
/** Timing this many frames of a level costs about as much as one step of a walk. */
const FRAMES_A_STEP = 4;
/** In pixels. Sums in another order give heights that differ by less. */
const ROUNDING = 1e-6;
/** Each suspect costs an exact search, and after a few false ones the rest are most often the same tie. */
const MAX_SUSPECTS = 8;
/** Runs count as alike if their last pipes come at the same of these parts of a frame. */
const PARTS_OF_A_FRAME = 4;
/** A search in a later stage begins this many pipes before it, since the change itself may be what kills. */
const RUN_UP = 2;

interface Run {
  readonly pipes: readonly Pipe[];
  /** Where a flight can be after `frame` frames, which no later pipe bears on. */
  readonly states: States;
  readonly frame: number;
  /** The room that is left for the next pipe. */
  readonly room: number;
  readonly sort: string;
}

/** A level that the game can deal and that no flight passes, if one is found. */
export function findKillingRun(game: EndlessGame, breadths: readonly Breadth[], budget: Budget): Level | undefined {
  budget.begin('killing-run', 0);
  // The last stage is most often the hardest, and the only one that can wear a flight down for ever.
  const firsts = new Set([0, ...game.stages.map(({ first }) => Math.max(0, first - RUN_UP)).reverse()]);
  for (const breadth of breadths) {
    let left = breadth.steps * STAGES_THAT_COUNT;
    for (const first of firsts) {
      const effort = new Effort(budget, Math.min(left, breadth.steps));
      const found = effort.attempt(() => new RunSearch(game, breadth, effort, budget).from(first));
      if (found) return found;
      if ((left -= effort.spent) <= 0) break;
    }
  }
  return undefined;
}

class RunSearch {
  private readonly walk: ForwardWalk;
  /** The states of the runs that have been followed, by their sort. */
  private readonly followed = new Map<string, States[]>();

  constructor(
    private readonly game: EndlessGame,
    private readonly breadth: Breadth,
    private readonly effort: Effort,
    private readonly budget: Budget,
  ) {
    this.walk = new ForwardWalk(game);
  }

  /** Looks for deadly pipes from the one with this index on. */
  from(first: number): Level | undefined {
    const { tops, stages } = this.game;
    // Under a limit on jumps, it takes some pipes to get from one extreme to the other.
    const crossing = (tops.greatest - tops.least) / stageAt(stages, first + RUN_UP).maxJump || 0;
    const length = first + this.breadth.pipes + (first > 0 ? RUN_UP : 0) + Math.min(crossing, this.breadth.pipes);
    const open = first === 0 ? [this.start()] : [tops.least, tops.greatest].flatMap((top) => this.leadIn(first, top));
    for (let suspects = 0; open.length > 0;) {
      for (const run of this.takeTightest(open)) {
        for (const next of this.extensionsOf(run)) {
          if (next.room === 0) {
            const found = this.confirm(next.pipes) ?? this.confirmTwice(next.pipes);
            if (found || ++suspects === MAX_SUSPECTS) return found;
          } else if (next.pipes.length < length) open.push(next);
        }
      }
    }
    return undefined;
  }

  /** Takes from `open` the runs to follow next, and the looser ones before them that an earlier run makes needless. */
  private takeTightest(open: Run[]): Run[] {
    const taken: Run[] = [];
    while (taken.length < this.breadth.runs && open.length > 0) {
      let tightest = 0;
      for (let index = 1; index < open.length; index++) if (open[index]!.room < open[tightest]!.room) tightest = index;
      const run = open.splice(tightest, 1)[0]!;
      const { states, sort } = run;
      const earlier = this.followed.get(sort) ?? [];
      this.effort.spend(earlier.length + open.length, run.frame);
      if (earlier.some((other) => states.contains(other, ROUNDING * this.game.course.pixel))) continue;
      this.followed.set(sort, [...earlier, states]);
      taken.push(run);
    }
    return taken;
  }

  /** Runs of one sort can go on with the same pipes, at nearly the same part of a frame. */
  private sortOf(pipes: readonly Pipe[], isStillBeside: boolean): string {
    const last = pipes.at(-1)!;
    const { first, end, speed, maxJump } = stageAt(this.game.stages, pipes.length);
    const place = [first, Math.min(end - pipes.length, RUN_UP + 1)];
    const part = Math.round(((last.position - pipes[0]!.position) / speed) * PARTS_OF_A_FRAME) % PARTS_OF_A_FRAME;
    return [...place, part, (isStillBeside || maxJump < Infinity) && last.topHeight].join();
  }

  private start(): Run {
    const { motion, startY } = this.game.course;
    const states = States.fromLists(motion.fall.map((_, phase) => (phase === motion.start ? [startY, startY] : [])));
    return { pipes: [], states, frame: 0, room: 1, sort: '' };
  }

  /** So many pipes, as near to one top as the game allows, with Cosmo anywhere as the last of them comes. */
  private leadIn(count: number, top: number): Run[] {
    const { source, heights, course } = this.game;
    if (count >= MAX_PIPES / 2) return [];
    const pipes = pipesNear(this.game, top, count);
    if (!fitsLevel(this.game, pipes)) return [];
    const states = States.fromLists(course.motion.fall.map(() => [heights.low, heights.high]));
    const frame = Math.max(0, passagesOf(levelOf(source, pipes)).enters.at(-1)! - 1);
    return [{ pipes, states, frame, room: 1, sort: this.sortOf(pipes, true) }];
  }

  private *extensionsOf(run: Run): Generator<Run> {
    const { breadth, game } = this;
    const { pipes } = run;
    const last = pipes.at(-1);
    const stage = stageAt(game.stages, pipes.length);
    const { least, greatest } = topsAfter(stage, last?.topHeight);
    const tops = Array.from({ length: breadth.tops - 1 }, (_, part) =>
      stage.tops.upTo(least + ((greatest - least) * part) / (breadth.tops - 1)),
    );
    const positions = last
      ? spacingsToTry(stage, breadth.spacings).map((spacing) => last.position + spacing)
      : [game.source.endless.firstPosition];
    for (const position of positions) {
      const withTop = (topHeight: number): Pipe[] => [...pipes, { position, topHeight, gap: stage.gap }];
      if (!fitsLevel(game, withTop(least))) continue;
      const passages = passagesOf(levelOf(game.source, withTop(least)));
      this.effort.spend(passages.frames / FRAMES_A_STEP, run.frame);
      for (const top of new Set([...tops, greatest])) yield this.extend(run, withTop(top), passages);
    }
  }

  private extend(run: Run, pipes: Pipe[], { enters, exits }: Passages): Run {
    const { game, walk, effort } = this;
    const { pipeLag, startY } = game.course;
    const end = Math.max(1, exits.at(-1)! - pipeLag);
    effort.spend(pipes.length, run.frame);
    // Frames are counted back from 0 here, as gates count them.
    const gates = pipes.flatMap(({ topHeight, gap }, index) => {
      if (exits[index]! < run.frame) return [];
      const opening = openingOf(game, { least: topHeight, greatest: topHeight }, gap);
      return { ...opening, nearest: pipeLag + 1 - exits[index]!, farthest: pipeLag - enters[index]! };
    });
    const atStart = openingAt(run.frame === 0 ? gates : [], 1, { low: startY, high: startY });
    if (atStart.low > atStart.high) return { ...run, pipes, room: 0 };

    const next = stageAt(game.stages, pipes.length);
    const fastest = game.stages.reduce((most, { speed }) => Math.max(most, speed), 0);
    const shared = Math.max(run.frame, enters.at(-1)! + Math.floor(next.spacings.least / fastest) - 2);
    const sky = skyOf(game);
    let [{ states }, kept] = [run, run.states];
    for (let frame = run.frame; frame < Math.max(end, shared) && states.size > 0; frame++) {
      states = walk.advance(states, openingAt(gates, -frame, sky));
      effort.spend(states.rows + states.size / 2, frame);
      if (frame === shared - 1) kept = states.copy();
    }
    let room = (walk.joins * states.size) / 2;
    for (let index = 0; index < states.size; index += 2) room += states.bounds[index + 1]! - states.bounds[index]!;
    return { pipes, states: kept, frame: shared, room, sort: this.sortOf(pipes, shared < end) };
  }

  /** A flight that gets by a suspect does so at a tie, which it can seldom meet a second time. */
  private confirmTwice(pipes: readonly Pipe[]): Level | undefined {
    const { stages } = this.game;
    const { spacings, maxJump } = stages[0]!;
    const twice = [...pipes];
    for (const pipe of pipes) twice.push({ ...pipe, position: twice.at(-1)!.position + spacings.least });
    const isDealt = stages.length === 1 && Math.abs(pipes[0]!.topHeight - pipes.at(-1)!.topHeight) <= maxJump;
    return isDealt && fitsLevel(this.game, twice) ? this.confirm(twice) : undefined;
  }

  private confirm(pipes: readonly Pipe[]): Level | undefined {
    const { source, margin: minMargin, interval: minBounceInterval } = this.game;
    const level = parseLevel(levelOf(source, pipes));
    return solve(level, { minMargin, minBounceInterval, ...limitsWithin(this.budget) }).passable ? undefined : level;
  }
}

/** The least spacing, the greatest, and those just above the least, which meet the hitbox at other parts of a frame. */
function spacingsToTry({ spacings, speed }: Stage, count: number): number[] {
  const tried = [spacings.least];
  while (tried.length < count - 1) {
    tried.push(spacings.above(tried.at(-1)! + (spacings.count > count ? speed / (PARTS_OF_A_FRAME + 1) : 0)));
  }
  return [...new Set([...tried, spacings.greatest].slice(0, count))];
}
