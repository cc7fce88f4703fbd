// What the verifier of endless games knows of the screen. Until a pipe is on it, one flight must do for every pipe that
// may still come. So each frame in which one may appear gets a claim of its own, which the verifier works out.
import type { Game } from '@games/cosmo-physics';
import { lagsOf } from './endless-frame';
import type { Arrival, Dealing } from './endless-pipes';
import type { Span } from './endless-spans';

/** Stands for the start where a claim's index would. */
export const START = -1;

/** The heights that a pipe allows, from `nearest` to `farthest` frames before the checkpoint. */
export interface Slot {
  readonly heights: Span;
  readonly nearest: number;
  readonly farthest: number;
}

/**
 * From each claim that is listed under a number of frames, the claim `goal` must be in reach in those frames. Claims past
 * the proof's own stand for frames in which a pipe may come onto the screen, and hold what their duties leave them.
 */
export interface Duty {
  readonly isFromStart: boolean;
  readonly slots: readonly Slot[];
  readonly goal: number;
  readonly claims: Map<number, Set<number>>;
}

export interface Dealt extends Arrival {
  readonly band: number;
  readonly tops: Span;
}

/** A claim, and how many frames after a checkpoint it holds. */
interface Moment {
  readonly claim: number;
  readonly time: number;
}

/** A checkpoint, with its claim, the number of pipes that are known there, and the tops that the last can have. */
interface Checkpoint {
  readonly pipe: number;
  readonly claim: number;
  readonly known: number;
  readonly last: Span | undefined;
}

export class Screen {
  /** How many claims it has added. */
  size = 0;
  private readonly waits = new Map<
    string,
    { pipe: number; seen: readonly Dealt[]; from: Moment; claims: Map<number, number> }
  >();

  constructor(
    private readonly game: Game,
    private readonly dealing: Dealing,
    private readonly firstClaim: number,
  ) {}

  /** When the whole view is surely on the screen. Undefined if that is after the next checkpoint, or a pipe may hit unseen. */
  whenShown({ pipe, claim, known, last }: Checkpoint, view: readonly Dealt[]): Moment | undefined {
    const { canvasWidth = Infinity, pipeWidth, cosmo, rules } = this.game;
    // A pipe is behind at its checkpoint, so n frames before, its end is less than n moves ahead of the hitbox's back.
    const way = canvasWidth + pipeWidth - (cosmo.x + (rules.hitboxOffset?.x ?? 0));
    let from: Moment = { claim, time: 0 };
    let [frames, fastest] = [0, 0];
    for (const [ahead, dealt] of view.entries()) {
      frames += dealt.frames;
      fastest = Math.max(fastest, this.dealing.dealOf(pipe + 1 + ahead).speed);
      const time = frames - Math.floor(way / fastest);
      if (ahead < known || time <= from.time) continue;
      if (time > view[0]!.frames || frames - time <= dealt.beside + lagsOf(this.game)[1]) return undefined;
      const seen = view.slice(0, ahead);
      const key = [pipe, last, ...seen.flatMap(({ band, frames }) => [band, frames])].join();
      if (!this.waits.has(key)) this.waits.set(key, { pipe, seen, from, claims: new Map() });
      const { claims } = this.waits.get(key)!;
      if (!claims.has(time)) claims.set(time, this.firstClaim + this.size++);
      from = { claim: claims.get(time)!, time };
    }
    return from;
  }

  /** From each such frame the next must be in reach, among the pipes that have been seen. The latest come first. */
  duties(slotsOf: (pipe: number, seen: readonly Dealt[]) => Slot[]): Duty[] {
    return [...this.waits.values()].reverse().flatMap(({ pipe, seen, from, claims }) => {
      const slots = seen.length > 0 ? slotsOf(pipe + 1, seen) : [];
      const moments = [...claims].sort(([a], [b]) => b - a).map(([time, claim]) => ({ time, claim }));
      return moments.map(({ time, claim }, index) => {
        const before = moments[index + 1] ?? from;
        const early = (seen[0]?.frames ?? 0) - time;
        return {
          isFromStart: pipe < 0,
          slots: slots.map((slot) => ({ ...slot, nearest: slot.nearest - early, farthest: slot.farthest - early })),
          goal: claim,
          claims: new Map([[time - before.time, new Set([before.claim])]]),
        };
      });
    });
  }
}
