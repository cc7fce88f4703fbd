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

/** Every situation that a game can come to, and the legs between them. */
export class Situations {
  /** The legs by the section that they begin in, from the start on. */
  readonly sections = new Map<number, Leg[]>();
  private readonly byKey = new Map<string, Situation>();

  constructor(
    readonly outlook: Outlook,
    effort: Effort,
  ) {
    const { heights, course } = outlook.game;
    const everything = States.fromLists(
      Array.from({ length: course.motion.lasting }, () => [heights.low, heights.high]),
    );
    const start: Situation = { pipe: -1, known: [], safe: everything };
    const queue: { situation: Situation; seen: Look[]; last?: NumberedBand }[] = [{ situation: start, seen: [] }];
    const legs = new Map<string, Leg>();

    for (const { situation, seen, last } of queue) {
      const { first, end } = outlook.sectionAt(situation.pipe);
      const nextSections = [end, ...(end > first + 1 ? [first] : [])].filter(Number.isFinite);
      if (!this.sections.has(first)) this.sections.set(first, []);
      for (const view of viewsAfter(outlook, first + 1, seen, last)) {
        const gates = outlook.gatesOf(first + 1, view);
        effort.spend(STEPS_A_VIEW * gates.length + STEPS_A_VIEW, 0);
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
            this.sections.get(first)!.push(leg);
          }
          leg.origins.push({ situation, frames: view[0]!.stride.frames });
        }
      }
    }
    for (const { origins } of legs.values()) origins.sort((a, b) => a.frames - b.frames);
  }

  /** All but the start. */
  get all(): Situation[] {
    return [...this.byKey.values()];
  }

  /** The situation that a pilot with this view of the pipes from `pipe` on is heading for, if the game can deal that. */
  goalOf(pipe: number, view: readonly Look[]): Situation | undefined {
    return this.byKey.get(keyOf(this.outlook.sectionAt(pipe).first, this.outlook.knownAfter(pipe, view)));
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

export function nameOf(gates: readonly Gate[]): string {
  return gates.map(({ low, high, nearest, farthest }) => `${low} ${high} ${nearest} ${farthest}`).join();
}
