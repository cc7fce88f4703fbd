import { sameContent, type Incoming, type TennisEvent } from './commands';
import type { Tally } from './reading';
import type { Rules } from './setup';
import { stateOf } from './state';
import type { RefusalReason, Side, TimelineEntry } from './types';

/** The most events that a game holds. */
export const MAX_EVENTS = 5_000_000;

/** The side that holds a point or the award; null for neither. */
type Holder = Side | null;

/** What a change does: the point recorded as event number `slot`, or the award, passes to `holder`. */
export interface Step {
  readonly slot: number;
  readonly holder: Holder;
}

// No event has this number, so its slot is free for the award.
const AWARD = 0;

/** The log, and what stands because of it. A change is first planned, which alters nothing, and then committed. */
export class History {
  readonly events: TennisEvent[] = [];
  /** The steps that take back the changes in force, the latest last. */
  readonly undos: Step[] = [];
  redos: Step[] = [];
  tally: Tally = { a: 0, b: 0, award: null };
  /** By slot. It stays null for an event that is not a point, and turns null when a point is undone or struck. */
  readonly #holders: Holder[] = [null];
  readonly #rules: Rules;
  #byEventId: Map<string, TennisEvent> | undefined;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** The step that a command asks for, or why it is refused, or null if it is already in the log. */
  plan(command: Incoming): Step | RefusalReason | null {
    const { eventId, expectedSeq, seq } = command;
    const last = this.events.length;
    const known = eventId === undefined ? undefined : this.#byEventId?.get(eventId);
    if (known) return sameContent(known, command) ? null : 'event-id-conflict';
    if (seq !== undefined && seq !== last + 1) {
      const logged = this.events[seq - 1];
      return logged && logged.at === command.at && sameContent(logged, command) ? null : 'stale';
    }
    if (expectedSeq !== undefined && expectedSeq !== last) return 'stale';
    if (last >= MAX_EVENTS) return 'limit-exceeded';

    if (command.type === 'undo') return this.undos.at(-1) ?? 'nothing-to-undo';
    if (command.type === 'redo') return this.redos.at(-1) ?? 'nothing-to-redo';
    const { sides, policy } = this.#rules;
    const holder = command.player === sides[0].id ? 0 : command.player === sides[1].id ? 1 : null;
    const strikes = command.type === 'correct' && command.player === null;
    if (holder === null && !strikes) return 'unknown-player';
    if (command.type === 'correct') return this.#planCorrection({ slot: command.target, holder });
    const { a, b, award } = this.tally;
    if ((award ?? policy.winner(a, b)) !== null) return 'game-over';
    return { slot: command.type === 'award' ? AWARD : last + 1, holder };
  }

  tallyAfter({ slot, holder }: Step): Tally {
    const { a, b, award } = this.tally;
    if (slot === AWARD) return { a, b, award: holder };
    const before = this.#holders[slot];
    return { a: a + +(holder === 0) - +(before === 0), b: b + +(holder === 1) - +(before === 1), award };
  }

  commit(event: TennisEvent, step: Step): void {
    this.events.push(event);
    this.#holders.push(null);
    if (event.eventId !== undefined) (this.#byEventId ??= new Map()).set(event.eventId, event);

    const back = { slot: step.slot, holder: this.#holders[step.slot] ?? null };
    this.tally = this.tallyAfter(step);
    this.#holders[step.slot] = step.holder;
    if (event.type === 'undo') {
      this.undos.pop();
      this.redos.push(back);
      return;
    }
    this.undos.push(back);
    if (event.type === 'redo') this.redos.pop();
    else if (this.redos.length > 0) this.redos = [];
  }

  timeline(): TimelineEntry[] {
    const entries: TimelineEntry[] = [];
    let a = 0;
    let b = 0;
    for (const event of this.events) {
      const holder = this.#holders[event.seq] ?? null;
      if (holder === null || event.type !== 'point') continue;
      if (holder === 0) a++;
      else b++;
      const state = stateOf(this.#rules, { a, b, award: null });
      const player = this.#rules.sides[holder].id;
      entries.push(Object.freeze({ seq: event.seq, player, penalty: !!event.penalty, score: state.score, state }));
    }
    return entries;
  }

  #planCorrection(step: Step): Step | RefusalReason {
    const before = this.#holders[step.slot] ?? null;
    if (before === null || step.slot === AWARD) return 'unknown-point';
    if (before === step.holder) return 'no-change';

    // Walk back from the corrected score: the game must still be open before each later point, and before an award.
    const { policy } = this.#rules;
    const tally = this.tallyAfter(step);
    let { a, b } = tally;
    if (tally.award !== null && policy.winner(a, b) !== null) return 'would-end-earlier';
    for (let slot = this.events.length; slot > step.slot; slot--) {
      const holder = this.#holders[slot];
      if (holder === null) continue;
      if (holder === 0) a--;
      else b--;
      if (policy.winner(a, b) !== null) return 'would-end-earlier';
    }
    return step;
  }
}
