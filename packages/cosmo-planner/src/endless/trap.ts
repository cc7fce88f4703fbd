// Shows that no pilot with some sight exists. The search for safe states cannot, since it loses states and takes any timing
// as possible. This plays the same game on a real run of pipes, frame for frame, and errs only in the pilot's favour: it
// learns of a pipe as soon as the nearest is last tested, and only the nearest can kill it.
import type { Budget } from '../input/budget';
import { type EndlessGame, fitsLevel, levelOf, openingOf, pipesNear } from '../model/endless/endless-game';
import { UNBOUNDED } from '../model/endless/height-grid';
import { stageAt, topsAfter } from '../model/endless/stages';
import { passagesOf } from '../model/pipes/passages';
import { BackwardWalk } from './backward-walk';
import { sampleCuts } from './cuts';
import { Effort } from './effort';
import type { Attempt } from './prove-safe';
import { States } from './states';

/** The lengths of run to try. Most traps are short, but one that waits for hops to drift out of step takes hundreds of pipes. */
const RUNS = [16, 384];
/** The allowance for each pipe in sight: about a second. */
const STEPS = 5e7;
/** About as many steps of a walk as it takes to keep one set. */
const STEPS_A_SET = 100;
/** Into how many parts the tops are split. More sight gets fewer, since the cases grow by that factor with each pipe. */
const [PARTS_AT_FIRST_SIGHT, PARTS] = [8, 4];

/** The attempts, with `certain` on those from the first on for which a trap is found. */
export function withTraps(game: EndlessGame, tried: readonly Attempt[], budget: Budget): Attempt[] {
  let isTrapped = true;
  return tried.map((attempt) => {
    const { sight, outcome } = attempt;
    const tops = sampleCuts(game, sight === 1 ? PARTS_AT_FIRST_SIGHT : PARTS);
    isTrapped &&= outcome === 'lost' && trapsEveryPilot(game, sight, tops, budget);
    return isTrapped ? { ...attempt, tops, certain: true } : attempt;
  });
}

/** True only if the game, by drawing from `tops`, can kill every pilot with this sight. */
export function trapsEveryPilot(game: EndlessGame, sight: number, tops: readonly number[], budget: Budget): boolean {
  const effort = new Effort(budget, STEPS * sight);
  // The lowest pipe most often ends the search, by leaving no state.
  const lowestFirst = [...tops].sort((a, b) => b - a);
  return effort.attempt(() => RUNS.some((count) => !maySurvive(game, sight, lowestFirst, count, effort))) ?? false;
}

/** Backward induction over so many pipes at the least spacing. */
function maySurvive(game: EndlessGame, sight: number, tops: readonly number[], count: number, effort: Effort): boolean {
  const { motion, pipeLag, startY } = game.course;
  const pipes = pipesNear(game, game.tops.least, count);
  if (!fitsLevel(game, pipes)) return true;
  const { enters, exits } = passagesOf(levelOf(game.source, pipes));
  const checkpointOf = (pipe: number): number => (pipe < 0 ? 0 : Math.max(0, exits[pipe]! - pipeLag));
  const walk = new BackwardWalk(game, effort, true);
  const everything = States.fromLists(motion.fall.map(() => [-UNBOUNDED, UNBOUNDED]));
  const known = new Map<string, States>();

  /** The states before a pipe that may survive all further draws, once `seen` are drawn for it and those after it. */
  const survivors = (pipe: number, seen: readonly number[], last: number | undefined): States => {
    if (pipe === count) return everything;
    if (seen.length === Math.min(sight, count - pipe)) return across(pipe, seen);
    const stage = stageAt(game.stages, pipe + seen.length);
    const key = [pipe, stage.maxJump < Infinity && last, ...seen].join();
    let kept = known.get(key);
    if (kept) return kept;
    kept = everything;
    const { least, greatest } = topsAfter(stage, last);
    for (const top of tops) {
      if (top < least || top > greatest || stage.tops.nearest(top) !== top || kept.size === 0) continue;
      kept = kept.within(survivors(pipe, [...seen, top], top));
      effort.spend(STEPS_A_SET + kept.rows + kept.size / 2, 0);
    }
    known.set(key, kept);
    return kept;
  };

  /** The same once the pilot sees all that it can. */
  const across = (pipe: number, seen: readonly number[]): States => {
    const opening = openingOf(game, { least: seen[0]!, greatest: seen[0]! }, pipes[pipe]!.gap);
    const gate = { ...opening, nearest: 0, farthest: exits[pipe]! - enters[pipe]! - 1 };
    walk.start(survivors(pipe + 1, seen.slice(1), seen.at(-1)), [gate], true);
    return walk.backTo(checkpointOf(pipe) - checkpointOf(pipe - 1)).copy();
  };

  return survivors(0, [], undefined).has(motion.start, startY);
}
