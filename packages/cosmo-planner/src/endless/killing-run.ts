// The search for pipes that no flight passes. It adds a pipe at a time, and follows the runs that leave the least room.
// A run that seems to leave none is only a suspect until the verifier accepts a proof that it is impassable.
import { type Level, MAX_FRAMES, MAX_MAGNITUDE, parseLevel, type Pipe } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';
import type { Bounds } from '../model/corridor';
import { type EndlessGame, levelOf, openingOf } from '../model/endless/endless-game';
import { passagesOf } from '../model/pipes/passages';
import { proveImpassable } from '../questions/blocks/prove';
import { verifyProof } from '../proof/verify';
import { Effort } from './effort';
import { advancerOf, type Reach, roomIn, startOf } from './reach';

/** How hard to look. */
export interface Breadth {
  /** How many tops and spacings to try for each pipe, how many runs to follow, and up to how many pipes. */
  readonly tops: number;
  readonly spacings: number;
  readonly runs: number;
  readonly pipes: number;
  readonly steps: number;
}

export const QUICK: Breadth = { tops: 2, spacings: 1, runs: 4, pipes: 6, steps: 2e7 };
export const THOROUGH: Breadth = { tops: 6, spacings: 5, runs: 24, pipes: 16, steps: 4e7 };
const MAX_SUSPECTS = 8;
/** Runs count as alike if their last pipes have the same top and come at the same of these parts of a frame. */
const PARTS_OF_A_FRAME = 4;

interface Run {
  readonly pipes: readonly Pipe[];
  /** Where a flight can be after `frame` frames, which no later pipe bears on. */
  readonly reach: Reach;
  readonly frame: number;
  /** The room that is left after the last pipe. */
  readonly room: number;
}

/** A level that the game can draw and that no flight passes, if one is found. */
export function findKillingRun(game: EndlessGame, breadth: Breadth, budget: Budget): Level | undefined {
  const { tops, gap, source } = game;
  const effort = new Effort(budget, breadth.steps);
  const extend = extenderOf(game, effort);
  const triedTops = [...new Set([tops.least, ...tops.cuts(breadth.tops - 1)])];
  const spacings = spacingsToTry(game, breadth.spacings);
  const farthest = Math.min(MAX_MAGNITUDE, source.cosmo.x + game.back + (MAX_FRAMES - 1) * source.pipeSpeed);
  const positionsAfter = (last: Pipe | undefined): number[] =>
    last
      ? spacings.map((spacing) => last.position + spacing).filter((next) => next + source.pipeWidth <= farthest)
      : [source.endless.firstPosition];

  budget.begin('killing-run', 0);
  return effort.attempt(() => {
    let runs: Run[] = [{ pipes: [], reach: startOf(game), frame: 0, room: 1 }];
    for (let length = 1, suspects = 0; length <= breadth.pipes; length++) {
      const longer: Run[] = [];
      for (const run of runs) {
        for (const position of positionsAfter(run.pipes.at(-1))) {
          for (const topHeight of triedTops) {
            const next = extend(run, { position, topHeight, gap });
            if (next.room > 0) longer.push(next);
            else {
              const level = parseLevel(levelOf(source, next.pipes));
              if (isImpassable(level, budget)) return level;
              if (++suspects === MAX_SUSPECTS) return undefined;
            }
          }
        }
      }
      runs = mostPromising(game, longer, breadth.runs);
    }
    return undefined;
  });
}

function isImpassable(level: Level, budget: Budget): boolean {
  const limits = { onProgress: ({ frame }: { frame: number }) => budget.spend(Infinity, frame) };
  const proof = proveImpassable(level, limits);
  return proof !== null && verifyProof(level, proof, limits);
}

/** The least spacing, the greatest, and those just above the least, which meet the hitbox at other parts of a frame. */
function spacingsToTry({ spacings, source }: EndlessGame, count: number): number[] {
  const tried = [spacings.least];
  while (tried.length < count - 1) {
    const last = tried.at(-1)!;
    tried.push(spacings.above(last + (spacings.count > count ? source.pipeSpeed / (PARTS_OF_A_FRAME + 1) : 0)));
  }
  return [...new Set([...tried, spacings.greatest].slice(0, count))];
}

function extenderOf(game: EndlessGame, effort: Effort): (run: Run, pipe: Pipe) => Run {
  const { source, sky, course } = game;
  const advance = advancerOf(game);
  const leastStride = Math.floor(game.spacings.least / source.pipeSpeed);

  return (run, pipe) => {
    const pipes = [...run.pipes, pipe];
    const { enters, exits } = passagesOf(levelOf(source, pipes));
    const openings = pipes.map(({ topHeight }) => openingOf(game, topHeight, topHeight));
    const boundsAt = (frame: number, within = sky): Bounds =>
      openings.reduce((bounds, { low, high }, index) => {
        const isBeside = enters[index]! <= frame + course.pipeLag && frame + course.pipeLag < exits[index]!;
        return isBeside ? { low: Math.max(low, bounds.low), high: Math.min(high, bounds.high) } : bounds;
      }, within);
    if (course.pipeLag === 1) {
      const { low, high } = boundsAt(-1, { low: -Infinity, high: Infinity });
      if (course.startY < low || course.startY >= high) return { ...run, pipes, room: 0 };
    }
    const end = Math.max(1, exits.at(-1)! - course.pipeLag);
    const shared = Math.max(run.frame, Math.min(end, enters.at(-1)! + leastStride - 2));

    let [{ reach }, kept] = [run, run.reach];
    for (let frame = run.frame; frame < end; frame++) {
      reach = advance(reach, boundsAt(frame));
      effort.spend(
        reach.reduce((steps, list) => steps + 1 + list.length, 0),
        frame,
      );
      if (frame < shared) kept = reach;
    }
    return { pipes, reach: kept, frame: shared, room: roomIn(reach) };
  };
}

/** The tightest run of each sort, then the second tightest, and so on: a killing run may have to get into step first. */
function mostPromising({ source }: EndlessGame, runs: Run[], count: number): Run[] {
  const roomsBySort = new Map<string, number[]>();
  const ranked = runs
    .sort((a, b) => a.room - b.room)
    .flatMap((run) => {
      const { position, topHeight } = run.pipes.at(-1)!;
      const frames = (position - source.endless.firstPosition) / source.pipeSpeed;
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
