// A beam search for pipes that no flight passes. It adds a pipe at a time, and follows the runs that leave the least room.
// A run that seems to leave none is only a suspect until the exact search agrees.
import { type Level, MAX_FRAMES, MAX_MAGNITUDE, MAX_PIPES, parseLevel, type Pipe } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';
import type { Band } from '../model/endless/draws';
import { type EndlessGame, levelOf, openingOf, skyOf } from '../model/endless/endless-game';
import { type Stage, stageAt } from '../model/endless/stages';
import { passagesOf } from '../model/pipes/passages';
import { solve } from '../questions/flights/solve';
import { Effort, limitsWithin } from './effort';
import { States } from './states';
import { ForwardWalk, openingAt } from './walks';

/** How hard to look. */
export interface Breadth {
  /** How many tops and spacings to try for each pipe, how many runs to follow, and for up to how many pipes. */
  readonly tops: number;
  readonly spacings: number;
  readonly runs: number;
  readonly pipes: number;
  /** The allowance for one stage. All stages together get `STAGES_THAT_COUNT` times as much. */
  readonly steps: number;
}

export const QUICK: Breadth = { tops: 2, spacings: 1, runs: 4, pipes: 6, steps: 2e7 };
/** Over the ground a flight cannot dip to win time, so the lowest pipe, again and again, may put it out of step. */
export const WEARING: Breadth = { tops: 1, spacings: 3, runs: 3, pipes: 64, steps: 2e7 };
export const THOROUGH: Breadth = { tops: 6, spacings: 5, runs: 24, pipes: 16, steps: 6e7 };
const STAGES_THAT_COUNT = 3;
const MAX_SUSPECTS = 8;
/** Runs count as alike if their last pipes have the same top and come at the same of these parts of a frame. */
const PARTS_OF_A_FRAME = 4;
/** A search in a later stage begins this many pipes before it, since the change itself may be what kills. */
const RUN_UP = 2;

interface Run {
  readonly pipes: readonly Pipe[];
  /** Where a flight can be after `frame` frames, which no later pipe bears on. */
  readonly states: States;
  readonly frame: number;
  /** The room that is left after the last pipe. */
  readonly room: number;
}

/** A level that the game can deal and that no flight passes, if one is found. */
export function findKillingRun(game: EndlessGame, breadth: Breadth, budget: Budget): Level | undefined {
  budget.begin('killing-run', 0);
  // The last stage is most often the hardest, and the only one that can wear a flight down for ever.
  const firsts = new Set([0, ...game.stages.map(({ first }) => Math.max(0, first - RUN_UP)).reverse()]);
  let left = breadth.steps * STAGES_THAT_COUNT;
  for (const first of firsts) {
    const effort = new Effort(budget, Math.min(left, breadth.steps));
    const found = effort.attempt(() => new Hunt(game, breadth, effort, budget).from(first));
    if (found || (left -= effort.spent) <= 0) return found;
  }
  return undefined;
}

class Hunt {
  private readonly walk: ForwardWalk;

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
    const { tops, stages, source } = this.game;
    // Under a limit on jumps, it takes some pipes to get from one extreme to the other.
    const crossing = (tops.greatest - tops.least) / stageAt(stages, first + RUN_UP).maxJump || 0;
    const length = this.breadth.pipes + (first > 0 ? RUN_UP : 0) + Math.min(crossing, this.breadth.pipes);
    let runs = first === 0 ? [this.start()] : [tops.least, tops.greatest].flatMap((top) => this.leadIn(first, top));
    for (let added = 0, suspects = 0; added < length; added++) {
      const longer: Run[] = [];
      for (const run of runs) {
        for (const pipe of this.pipesAfter(run.pipes)) {
          const next = this.extend(run, pipe);
          if (!next) continue;
          const found = next.room > 0 ? undefined : this.confirm(parseLevel(levelOf(source, next.pipes)));
          if (next.room > 0) longer.push(next);
          else if (found || ++suspects === MAX_SUSPECTS) return found;
        }
      }
      runs = mostPromising(longer, this.breadth.runs, stageAt(stages, first + added).speed);
    }
    return undefined;
  }

  private start(): Run {
    const { motion, startY } = this.game.course;
    const states = States.fromLists(motion.fall.map((_, phase) => (phase === motion.start ? [startY, startY] : [])));
    return { pipes: [], states, frame: 0, room: 1 };
  }

  /** So many pipes, as near to one top as the game allows, with Cosmo anywhere as the last of them comes. */
  private leadIn(count: number, top: number): Run[] {
    const { stages, source, heights, course } = this.game;
    const pipes: Pipe[] = [];
    if (count >= MAX_PIPES / 2) return [];
    for (let last: Pipe | undefined; pipes.length < count; pipes.push(last)) {
      const stage = stageAt(stages, pipes.length);
      const { least, greatest } = topsAfter(stage, last);
      const position = last ? last.position + stage.spacings.least : source.endless.firstPosition;
      last = { position, topHeight: stage.tops.nearest(Math.min(greatest, Math.max(least, top))), gap: stage.gap };
    }
    if (!this.fits(pipes)) return [];
    const states = States.fromLists(course.motion.fall.map(() => [heights.low, heights.high]));
    return [{ pipes, states, frame: Math.max(0, passagesOf(levelOf(source, pipes)).enters.at(-1)! - 1), room: 1 }];
  }

  private pipesAfter(pipes: readonly Pipe[]): Pipe[] {
    const { breadth, game } = this;
    const last = pipes.at(-1);
    const stage = stageAt(game.stages, pipes.length);
    const { least, greatest } = topsAfter(stage, last);
    const tops = Array.from({ length: breadth.tops - 1 }, (_, part) =>
      stage.tops.upTo(least + ((greatest - least) * part) / (breadth.tops - 1)),
    );
    const positions = last
      ? spacingsToTry(stage, breadth.spacings).map((spacing) => last.position + spacing)
      : [game.source.endless.firstPosition];
    return positions.flatMap((position) =>
      [...new Set([...tops, greatest])].map((topHeight) => ({ position, topHeight, gap: stage.gap })),
    );
  }

  /** Whether the pipes are surely within the limits of a level. */
  private fits(pipes: readonly Pipe[]): boolean {
    const { source, stages, back } = this.game;
    const slowest = stages.reduce((least, { speed }) => Math.min(least, speed), Infinity);
    const end = pipes.at(-1)!.position + source.pipeWidth;
    return pipes.length === 1 || end <= Math.min(MAX_MAGNITUDE, source.cosmo.x + back + (MAX_FRAMES - 1) * slowest);
  }

  private extend(run: Run, pipe: Pipe): Run | undefined {
    const { game, walk, effort } = this;
    const { pipeLag, startY } = game.course;
    const pipes = [...run.pipes, pipe];
    if (!this.fits(pipes)) return undefined;
    const { enters, exits } = passagesOf(levelOf(game.source, pipes));
    const end = Math.max(1, exits.at(-1)! - pipeLag);
    effort.spend(end, run.frame);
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
    const shared = Math.max(run.frame, Math.min(end, enters.at(-1)! + Math.floor(next.spacings.least / fastest) - 2));
    const sky = skyOf(game);
    let [{ states }, kept] = [run, run.states];
    for (let frame = run.frame; frame < end && states.size > 0; frame++) {
      states = walk.advance(states, openingAt(gates, -frame, sky));
      effort.spend(states.phases + states.size / 2, frame);
      if (frame === shared - 1) kept = states.copy();
    }
    let room = (walk.joins * states.size) / 2;
    for (let index = 0; index < states.size; index += 2) room += states.bounds[index + 1]! - states.bounds[index]!;
    return { pipes, states: kept, frame: shared, room };
  }

  private confirm(level: Level): Level | undefined {
    const { margin: minMargin, interval: minBounceInterval } = this.game;
    return solve(level, { minMargin, minBounceInterval, ...limitsWithin(this.budget) }).passable ? undefined : level;
  }
}

function topsAfter({ tops, maxJump }: Stage, last: Pipe | undefined): Band {
  return last ? tops.after({ least: last.topHeight, greatest: last.topHeight }, maxJump) : tops;
}

/** The least spacing, the greatest, and those just above the least, which meet the hitbox at other parts of a frame. */
function spacingsToTry({ spacings, speed }: Stage, count: number): number[] {
  const tried = [spacings.least];
  while (tried.length < count - 1) {
    tried.push(spacings.above(tried.at(-1)! + (spacings.count > count ? speed / (PARTS_OF_A_FRAME + 1) : 0)));
  }
  return [...new Set([...tried, spacings.greatest].slice(0, count))];
}

/** The tightest run of each sort, then the second tightest, and so on: a killing run may have to get into step first. */
function mostPromising(runs: Run[], count: number, speed: number): Run[] {
  const roomsBySort = new Map<string, number[]>();
  const ranked = runs
    .sort((a, b) => a.room - b.room)
    .flatMap((run) => {
      const { position, topHeight } = run.pipes.at(-1)!;
      const frames = (position - run.pipes[0]!.position) / speed;
      const sort = `${topHeight} ${Math.round(frames * PARTS_OF_A_FRAME) % PARTS_OF_A_FRAME}`;
      const rooms = roomsBySort.get(sort) ?? [];
      roomsBySort.set(sort, rooms);
      return rooms.includes(run.room) ? [] : [{ run, rank: rooms.push(run.room) }];
    });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ run }) => run);
}
