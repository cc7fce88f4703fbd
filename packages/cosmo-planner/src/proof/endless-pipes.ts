// What the verifier of endless games knows of pipes: how each is drawn, and when it can be beside Cosmo.
//
// It follows one length, in pixels: how far a pipe's end is behind the hitbox at its checkpoint. A pilot puts the
// checkpoint in the first state where that is over a 1024th of a move, and may be off by `error`. The next pipe is then
// its spacing less that length away, and each number of frames that could bring it to its own checkpoint is tried.
import type { Choice, Game, Stage } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import type { Budget } from '../input/budget';
import { type Values, valuesOf } from './endless-draws';
import { MAX_SIGHT } from './endless-format';
import { QUANTUM } from './endless-frame';
import type { Span } from './endless-spans';

const SURELY_BEHIND = 2 ** -10;
/** A game with more ways for its pipes to arrive has no proof. */
const MAX_ARRIVALS = 200_000;

/** One way for a pipe to arrive. */
export interface Arrival {
  /** From the checkpoint before, or from the start, to its own. */
  readonly frames: number;
  /** In the states from 1 to this many frames before its checkpoint, it may be beside the hitbox. */
  readonly beside: number;
}

/** How the pipes from the index `first` on are dealt, until the next deal. */
export interface Deal {
  readonly first: number;
  readonly tops: Values;
  readonly gap: number;
  readonly maxJump: number;
  readonly speed: number;
  readonly arrivals: readonly Arrival[];
}

export interface Dealing {
  readonly deals: readonly Deal[];
  readonly dealOf: (pipe: number) => Deal;
  /** The most pipes beyond the nearest that can be beside the hitbox before its checkpoint. */
  readonly crowd: number;
}

/** Undefined if `strides` lacks a number of frames that can lie between two checkpoints, or positions round too coarsely. */
export function dealingOf(game: Game, strides: ReadonlySet<number>, budget: Budget): Dealing | undefined {
  const { cosmo, rules, pipeWidth } = game;
  const endless = spaced(game.endless, game.pipeSpeed);
  const stages = (endless.stages ?? []).map((stage) => spaced(stage, game.pipeSpeed));
  const { speeds = [] } = rules;
  const known = new Map<Choice, Values>();
  const values = (choice: Choice): Values => known.get(choice) ?? known.set(choice, valuesOf(choice)).get(choice)!;
  const allSpeeds = [game, ...speeds].map(({ pipeSpeed }) => pipeSpeed);
  const allSpacings = [endless, ...stages].flatMap(({ spacing }) => (spacing === undefined ? [] : values(spacing).all));
  const slowest = Math.min(...allSpeeds);
  const error = (SURELY_BEHIND * slowest) / 4;
  const back = rules.hitboxOffset?.x ?? 0;
  const overlap = pipeWidth + cosmo.width + error;

  // A pipe in sight is moved at most `extent / slowest` times, and each move rounds it by at most 2^-53 of `extent`.
  const sizes = [cosmo.x, back, cosmo.width, endless.firstPosition, pipeWidth, MAX_SIGHT * Math.max(...allSpacings)];
  const extent = sizes.reduce((sum, size) => sum + Math.abs(size), 0);
  if ((extent / slowest) * extent * 2 ** -53 > error) return undefined;

  const distance = endless.firstPosition + pipeWidth - (cosmo.x + back);
  const opening = Math.floor(distance / game.pipeSpeed + SURELY_BEHIND) + 1;
  if (opening < 2) return undefined;
  let behind: Span = [opening * game.pipeSpeed - distance - error, opening * game.pipeSpeed - distance + error];
  let [draws, speed, count] = [endless, game.pipeSpeed, 0];
  const atCheckpoint = (): Span => [SURELY_BEHIND * speed - error, (1 + SURELY_BEHIND) * speed + error];
  const arrivalOf = (frames: number, mostBehind: number): Arrival => {
    const nearest = frames * speed - mostBehind;
    const earlier = nearest <= overlap ? (overlap - nearest) / slowest : (overlap - nearest) / speed;
    return { frames, beside: frames + Math.floor(earlier) };
  };

  /** The arrivals of a pipe that is approached at `next`. Leaves in `behind` where it and all like it after it can end. */
  const arrive = (next: number): Arrival[] | undefined => {
    const isSteady = next === speed;
    // A pipe that may have been behind one frame before its checkpoint may have made that frame at the new speed.
    if (!isSteady && behind[1] >= speed - 2 * error) {
      behind = hull(behind, [next - error, next + SURELY_BEHIND * speed + error]);
    }
    speed = next;
    const [least, most] = atCheckpoint();
    const ends = new Map<number, Span>();
    let keepsStep = true;
    for (const [shortest, longest] of values(draws.spacing!).spans()) {
      // Multiples of the quantum add without rounding, so such a spacing is the same whole number of frames for ever.
      const isWhole = shortest === longest && speed % QUANTUM === 0 && shortest % speed === 0;
      const [near, far] = [shortest - behind[1] - 2 * error, longest - behind[0] + 2 * error];
      keepsStep &&= isWhole;
      for (let frames = Math.floor(near / speed); frames * speed - far <= most; frames++) {
        budget.spend(1, 0);
        let end: Span = [Math.max(least, frames * speed - far), Math.min(most, frames * speed - near)];
        if (isWhole && isSteady) end = frames * speed === shortest ? behind : [1, 0];
        if (end[0] > end[1]) continue;
        if (!strides.has(frames)) return undefined;
        ends.set(frames, hull(ends.get(frames) ?? end, end));
      }
    }
    behind = keepsStep ? [...ends.values()].reduce(hull) : [least, most];
    return [...ends].map(([frames, [, mostBehind]]) => arrivalOf(frames, mostBehind));
  };

  // The pipe after a change arrives in its own way, and all from the next one on alike.
  const changes = [0, ...[...stages, ...speeds].map(({ after }) => after)];
  const deals: Deal[] = [];
  for (const first of [...new Set(changes.flatMap((after) => [after, after + 1]))].sort((a, b) => a - b)) {
    draws = { ...draws, ...stages.find(({ after }) => after === first) };
    const next = speeds.find(({ after }) => after === first)?.pipeSpeed ?? speed;
    // Unless the pipes keep step, the one before this may be any of many.
    if (first === 1 && !changes.includes(1)) arrive(speed);
    const arrivals = first === 0 ? [arrivalOf(opening, behind[1])] : arrive(next);
    if (!arrivals || (count += arrivals.length) > MAX_ARRIVALS) return undefined;
    const { topHeight, gap, maxJump = Infinity } = draws;
    deals.push({ first, tops: values(topHeight), gap: values(gap).all[0], maxJump, speed, arrivals });
  }
  return {
    deals,
    dealOf: (pipe) => deals[firstThat((index) => deals[index]!.first > pipe, 0, deals.length) - 1]!,
    // Three moves cover the way behind, and a height that is tested a frame late.
    crowd: Math.floor((overlap + 3 * Math.max(...allSpeeds)) / Math.min(...allSpacings)),
  };
}

/** A timer spawns in whole frames, so a part of a frame may be rounded either way. */
function spaced<Draws extends Pick<Stage, 'spacing' | 'every'>>(draws: Draws, speed: number): Draws {
  const { every } = draws;
  if (every === undefined) return draws;
  if (typeof every === 'number' || !('min' in every)) {
    const frames = [every].flat().flatMap((value) => [Math.floor(value), value, Math.ceil(value)]);
    return { ...draws, spacing: frames.map((value) => value * speed) };
  }
  const { min, max, step } = every;
  const spacing = [min, step].every(Number.isInteger)
    ? { min: min * speed, max: max * speed, step: step! * speed }
    : { min: Math.floor(min) * speed, max: Math.ceil(max) * speed };
  return { ...draws, spacing };
}

function hull(a: Span, b: Span): Span {
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}
