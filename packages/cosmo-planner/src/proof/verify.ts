// The proof checker. It imports nothing from the model or the search, so that a fault there cannot vouch for itself.
//
// A proof lists, for each frame, the only heights from which a launch might escape. All other launches are claimed to be
// doomed. The claim for a frame holds if falling from its doomed heights never meets an escape of a later frame and ends
// in a crash. By induction from the last frame all claims hold, and if the start is doomed too, no flight passes.
import type { Level, LevelInput } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import type { Budget, SearchLimits } from '../input/budget';
import { readLevel } from '../input/read';
import { budgetFor } from '../input/options';
import { type Claims, parseProof, unlessDamaged } from './format';
import { type StateRange, Frames } from './frames';
import { adjacent, type Openings, openingsOf } from './openings';

/**
 * Whether `proof`, a value or its JSON, shows that this level is impassable. A damaged proof shows nothing, so it gives
 * false; only a proof from a newer release throws, and a check that runs out of time or memory.
 *
 * @example
 * ```ts
 * import { generateLevel, proveImpassable, verifyProof } from '@games/cosmo-planner';
 *
 * const level = generateLevel({ seed: 7, pipes: 5, margin: 3 });
 * const shut = { ...level, pipes: [{ position: 120, topHeight: 100, gap: 10 }] };
 * const saved = JSON.stringify(proveImpassable(shut));
 * console.log(verifyProof(shut, saved, { timeLimitMs: 10_000 })); // true
 * console.log(verifyProof(level, saved)); // false
 * ```
 */
export function verifyProof(level: LevelInput, proof: unknown, limits: SearchLimits = {}): boolean {
  const budget = budgetFor(limits);
  const checked = readLevel(level);
  const claims = unlessDamaged(() => parseProof(proof, budget));
  if (!claims) return false;
  budget.begin('verify', claims.frames);
  const openings = openingsOf(checked, claims.frames, budget);
  return openings.startCrashes || new Checker(checked, claims, openings, budget).claimsHold();
}

const NO_PIPES = -1;
/** Forgetting a state only costs time. */
const MOST_SEEN = 2 ** 19;

class Checker {
  private readonly frames: Frames;
  private readonly isDelayed: boolean;
  /** The single states, as a stop makes them, whose falls have been taken up already. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly level: Level,
    private readonly claims: Claims,
    private readonly openings: Openings,
    private readonly budget: Budget,
  ) {
    this.frames = new Frames(level, openings);
    this.isDelayed = level.rules.bounce === 'delayed' && !level.rules.motion;
  }

  claimsHold(): boolean {
    const { frames, openings } = this;
    const { y } = this.level.cosmo;
    const rows = this.level.rules.motion?.keys() ?? [0];
    const launches = [...new Set(Array.from(rows, (row) => this.launchFrom(row)))].filter(
      (phase) => phase !== undefined,
    );

    // Before the cut no launch escapes. Instead of flying each, fly on from all that they could have come to by then.
    const fallen = this.fallenFrom(launches);
    const cut = Math.max(1, Math.min(this.claims.firstFrame, openings.least.length) - fallen.length);
    for (let frame = openings.least.length - 1; frame >= cut; frame--) {
      if (!launches.every((phase) => this.isDoomedOutsideEscapes(frame, phase))) return false;
    }
    if (cut > 1 && !fallen.every((range) => this.isDoomed(cut, { ...range, phase: frames.falling(range.phase) })))
      return false;

    const gaits = [frames.falling(frames.startPhase)];
    if (!this.isDelayed && y >= frames.heededFrom) gaits.push(frames.launching(frames.startPhase));
    return gaits.every((phase) => this.isDoomed(0, { least: y, most: y, phase }));
  }

  /** The phase that a bounce leads to. In a table it may be that of a fall, and then the bounce is no launch. */
  private launchFrom(phase: number): number | undefined {
    const row = this.level.rules.motion?.[phase];
    return row && row.bounce === row.fall ? undefined : this.frames.launching(phase);
  }

  private escapesAt(frame: number, launch: number): ArrayLike<number> {
    const { escapes, firstFrame } = this.claims;
    return (frame >= firstFrame && escapes.get(this.level.rules.motion ? launch : 0)?.at(frame - firstFrame)) || [];
  }

  /** Whether the launches in a frame that are claimed to be doomed are, from the heights that the frame before lets through. */
  private isDoomedOutsideEscapes(frame: number, phase: number): boolean {
    const { frames, openings } = this;
    const top = Math.max(frames.highest, openings.least[frame - 1]!, this.isDelayed ? -Infinity : frames.heededFrom);
    const bottom = Math.min(frames.lowest, openings.most[frame - 1]!);
    const escapes = this.escapesAt(frame, phase);
    this.budget.spend(10 + 4 * escapes.length, frame);
    for (let index = 0; index <= escapes.length; index += 2) {
      const least = index > 0 ? Math.max(top, escapes[index - 1]!) : top;
      const most = Math.min(bottom, adjacent(escapes[index] ?? Infinity, -1));
      if (least <= most && !this.isDoomed(frame, { least, most, phase })) return false;
    }
    return true;
  }

  /** For each phase, one range around all that launches from anywhere can fall to in a sky without pipes. */
  private fallenFrom(launches: readonly number[]): StateRange[] {
    const { frames } = this;
    const byPhase = new Map<number, StateRange>();
    const flown = launches.map((phase) => ({ least: frames.highest, most: frames.lowest, phase }));
    for (let range; (range = flown.pop());) {
      for (const { least, most, phase } of frames.play(NO_PIPES, range)) {
        const known = byPhase.get(phase);
        if (known && known.least <= least && known.most >= most) continue;
        // Going straight to the whole sky ends a fall that runs in circles.
        const wider = known ? { least: frames.highest, most: frames.lowest, phase } : { least, most, phase };
        byPhase.set(phase, wider);
        flown.push({ ...wider, phase: frames.falling(phase) });
      }
      this.budget.spend(10, 0);
    }
    return [...byPhase.values()];
  }

  /** Whether a range that flies `first` in its phase, and then falls, crashes without having had a launch that escapes. */
  private isDoomed(first: number, start: StateRange): boolean {
    const { frames } = this;
    const falls: [frame: number, range: StateRange][] = [[first, start]];
    for (let fall; (fall = falls.pop());) {
      const [frame, range] = fall;
      const after = frames.play(frame, range);
      if (after.length > 0 && frame + 1 === this.openings.least.length) return false;
      // A delayed bounce is heeded, or not, by the height before the frame in which it is asked for.
      const launching =
        !this.isDelayed || range.least >= frames.heededFrom
          ? after
          : frames.play(frame, { ...range, least: frames.heededFrom });
      if (launching.some((from) => this.canEscape(frame + 1, from))) return false;
      for (const next of after) {
        if (next.least === next.most && !this.isNew(frame, next)) continue;
        falls.push([frame + 1, { least: next.least, most: next.most, phase: frames.falling(next.phase) }]);
      }
      this.budget.spend(10, frame);
    }
    return true;
  }

  private isNew(frame: number, { least, phase }: StateRange): boolean {
    if (least !== this.frames.highest && least !== this.frames.lowest) return true;
    if (this.seen.size === MOST_SEEN) this.seen.clear();
    return this.seen.size < this.seen.add(`${frame} ${least} ${phase}`).size;
  }

  private canEscape(frame: number, { least, most, phase }: StateRange): boolean {
    const launch = this.launchFrom(phase);
    const from = this.isDelayed ? least : Math.max(least, this.frames.heededFrom);
    return launch !== undefined && from <= most && meets(this.escapesAt(frame, launch), from, most);
  }
}

/** Whether any interval of a sorted list of start, end, start, end holds a height from `least` to `most`. */
function meets(bounds: ArrayLike<number>, least: number, most: number): boolean {
  const first = firstThat((index) => bounds[2 * index + 1]! > least, 0, bounds.length / 2);
  for (let index = 2 * first; index < bounds.length && bounds[index]! <= most; index += 2) {
    if (bounds[index]! < bounds[index + 1]!) return true;
  }
  return false;
}
