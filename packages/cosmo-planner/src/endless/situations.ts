import { UNBOUNDED } from '../model/endless/height-grid';
import type { Effort } from './effort';
import type { Look, NumberedBand, Outlook } from './outlook';
import { States } from './states';
import type { Gate } from './backward-walk';

/** About as many steps of a walk as it takes to list one view. */
const STEPS_A_VIEW = 500;

/** A checkpoint, together with what a pilot knows there before one more pipe comes into sight. */
export interface Situation {
  /** The first pipe of its section, or -1 for the start. */
  readonly pipe: number;
  readonly known: readonly number[];
  /** The states that are not yet known to lose. */
  safe: States;
}

/** The way through some gates to one situation, and the situations that it can begin in, the nearest first. */
export interface Leg {
  readonly gates: readonly Gate[];
  readonly goal: Situation;
  readonly origins: { readonly situation: Situation; readonly frames: number }[];
}

/** A leg that is flown before the next pipe is on the screen. Its goal is no checkpoint, but a frame in which one may appear. */
export interface BlindLeg extends Leg {
  /** The frames from the last checkpoint to its goal. */
  readonly until: number;
}

export interface Section {
  readonly legs: Leg[];
  /** Each comes before any that leads to its origin, so that one pass takes a loss back to the checkpoint. */
  readonly blindLegs: BlindLeg[];
}

/** A situation, or a frame so long after its checkpoint in which a pipe has just appeared. */
interface Moment {
  readonly situation: Situation;
  readonly time: number;
}

/** The time in which a pilot sees these pipes and no more, with a goal for each frame in which the next may appear. */
interface Wait {
  readonly from: Moment;
  readonly seen: readonly Look[];
  readonly goals: Map<number, Situation>;
  readonly legs: BlindLeg[];
}

/** Every situation that a game can come to, and the legs between them. */
export class Situations {
  /** By the pipe that they begin at, from the start on. */
  readonly sections = new Map<number, Section>();
  readonly start: Situation;
  /** False if the screen can show a pipe too late for this sight, or only once it is beside Cosmo. */
  fitsScreen = true;
  /** The furthest that the end of a pipe can be from the back of the hitbox when the pilot counts on knowing it. */
  reach = 0;
  private readonly byKey = new Map<string, Situation>();
  private readonly waits = new Map<string, Wait>();

  constructor(
    readonly outlook: Outlook,
    effort: Effort,
  ) {
    const { heights, course } = outlook.game;
    const everything = States.fromLists(
      Array.from({ length: course.motion.lasting }, () => [heights.low, heights.high]),
    );
    const anywhere = States.fromLists(course.motion.fall.map(() => [-UNBOUNDED, UNBOUNDED]));
    this.start = { pipe: -1, known: [], safe: anywhere };
    const queue: { situation: Situation; seen: Look[]; last?: NumberedBand }[] = [{ situation: this.start, seen: [] }];
    const legs = new Map<string, Leg>();

    for (const { situation, seen, last } of queue) {
      const { first, end } = outlook.sectionAt(situation.pipe);
      const nextSections = [end, ...(end > first + 1 ? [first] : [])].filter(Number.isFinite);
      if (!this.sections.has(first)) this.sections.set(first, { legs: [], blindLegs: [] });
      for (const view of viewsAfter(outlook, first + 1, seen, last)) {
        const gates = outlook.gatesOf(first + 1, view);
        effort.spend(STEPS_A_VIEW * gates.length + STEPS_A_VIEW, 0);
        const shown = this.whenShown(situation, view, seen.length);
        if (!this.fitsScreen) return;
        for (const pipe of nextSections) {
          const known = outlook.knownAfter(pipe, view);
          const key = keyOf(pipe, known);
          let goal = this.byKey.get(key);
          if (!goal) {
            this.byKey.set(key, (goal = { pipe, known, safe: everything }));
            const isJumpLimited = view.length > 1 || known.length > 0;
            queue.push({ situation: goal, seen: view.slice(1), last: isJumpLimited ? view.at(-1)!.band : undefined });
          }
          const name = `${first} ${key} ${nameOf(gates)}`;
          let leg = legs.get(name);
          if (!leg) {
            legs.set(name, (leg = { gates, goal, origins: [] }));
            this.sections.get(first)!.legs.push(leg);
          }
          leg.origins.push({ situation: shown.situation, frames: view[0]!.stride.frames - shown.time });
        }
      }
    }
    for (const { origins } of legs.values()) origins.sort((a, b) => a.frames - b.frames);
    for (const wait of [...this.waits.values()].reverse()) this.addBlindLegs(wait, effort);
  }

  /** All but the start. */
  get all(): Situation[] {
    return [...this.byKey.values()];
  }

  /** The situation that a pilot with this view of the pipes from `pipe` on is heading for, if the game can deal that. */
  goalOf(pipe: number, view: readonly Look[]): Situation | undefined {
    return this.byKey.get(keyOf(this.outlook.sectionAt(pipe).first, this.outlook.knownAfter(pipe, view)));
  }

  /** The leg of a pilot who has seen only these pipes so many frames after a checkpoint, if the screen can hide the next. */
  blindLegAt(from: Pick<Situation, 'pipe' | 'known'>, seen: readonly Look[], time: number): BlindLeg | undefined {
    return this.waits.get(waitKeyOf(from, seen))?.legs.findLast(({ until }) => until > time);
  }

  /** The moment by which the screen has shown a whole view, of which so many pipes were known at the checkpoint. */
  private whenShown(situation: Situation, view: readonly Look[], known: number): Moment {
    const { outlook } = this;
    let from: Moment = { situation, time: 0 };
    for (let count = known; count < view.length; count++) {
      const { frames, speed } = outlook.spanOf(situation.pipe + 1, view.slice(0, count + 1));
      const onScreen = outlook.game.timetable.framesOnScreen(speed);
      const time = frames - onScreen;
      this.reach = Math.max(this.reach, frames * speed);
      if (time <= from.time) continue;
      this.fitsScreen &&= time <= view[0]!.stride.frames && onScreen > view[count]!.stride.farthest;
      const seen = view.slice(0, count);
      const key = waitKeyOf(situation, seen);
      if (!this.waits.has(key)) this.waits.set(key, { from, seen, goals: new Map(), legs: [] });
      const { goals } = this.waits.get(key)!;
      if (!goals.has(time)) goals.set(time, { ...situation });
      from = { situation: goals.get(time)!, time };
    }
    return from;
  }

  /** A state at one of the goals must do for the pipes that appear then, and lead on to the next goal in case none does. */
  private addBlindLegs({ from, seen, goals, legs }: Wait, effort: Effort): void {
    const { pipe } = from.situation;
    const passed = seen.length > 0 ? this.outlook.gatesOf(pipe + 1, seen) : [];
    const moments = [...goals].sort(([a], [b]) => b - a).map(([time, situation]) => ({ time, situation }));
    moments.forEach(({ time, situation: goal }, index) => {
      const before = moments[index + 1] ?? from;
      const early = (seen[0]?.stride.frames ?? 0) - time;
      const gates = passed.map((gate) => ({ ...gate, nearest: gate.nearest - early, farthest: gate.farthest - early }));
      legs.push({ gates, goal, origins: [{ situation: before.situation, frames: time - before.time }], until: time });
      effort.spend(STEPS_A_VIEW, 0);
    });
    for (const leg of legs) this.sections.get(pipe)!.blindLegs.push(leg);
  }
}

/** Every way to fill up the pipes that are `seen` from `pipe` on. */
function* viewsAfter(outlook: Outlook, pipe: number, seen: Look[], last: NumberedBand | undefined): Generator<Look[]> {
  if (seen.length === outlook.sight) yield seen;
  else {
    for (const look of outlook.looksAt(pipe + seen.length, last)) {
      yield* viewsAfter(outlook, pipe, [...seen, look], look.band);
    }
  }
}

const keyOf = (pipe: number, known: readonly number[]): string => `${pipe}:${known.join()}`;

/** The first pipe's stride is in the situation, or else it is the only one that a first pipe has. */
function waitKeyOf({ pipe, known }: Pick<Situation, 'pipe' | 'known'>, seen: readonly Look[]): string {
  return `${keyOf(pipe, known)} ${seen.map(({ band, stride }, ahead) => `${band.number} ${ahead && stride.frames}`).join()}`;
}

export function nameOf(gates: readonly Gate[]): string {
  return gates.map(({ low, high, nearest, farthest }) => `${low} ${high} ${nearest} ${farthest}`).join();
}
