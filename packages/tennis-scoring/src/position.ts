import { itemsOf, type GameRules, type Stack } from '@games/internal';
import { readCommand, type Incoming } from './commands';
import { show, TennisError } from './error';
import { renamed, type Rules } from './setup';
import { stateOf } from './state';
import { afterPoint, reassign, serverAt, tallyAt, winnerAt, type Tally } from './tally';
import type { RefusalReason, Side, TennisState } from './types';

/** The most events that a game holds. */
export const MAX_EVENTS = 5_000_000;

/** What a change does: the point or the serve of event number `slot`, or the award, passes to a side or to neither. */
interface Step {
  readonly slot: number;
  readonly holder: Side | null;
}

// No event has this number, so its slot is free for the award.
const AWARD = 0;

/** All that follows from a game's events. */
export interface Position {
  readonly rules: Rules;
  readonly tally: Tally;
  /** The side that was awarded the game. */
  readonly award: Side | null;
  /** The steps that take back the changes in force, the latest on top. */
  readonly undos: Stack<Step>;
  readonly redos: Stack<Step>;
}

function next(position: Position, command: Incoming, events: readonly Incoming[]): Position | RefusalReason {
  const { rules, tally, award, undos, redos } = position;
  if ((command.expectedSeq ?? events.length) !== events.length) return 'stale';
  if (events.length >= MAX_EVENTS) return 'limit-exceeded';

  if (command.type === 'undo') return undos ? take(position, events, undos.top, 'undo') : 'nothing-to-undo';
  if (command.type === 'redo') return redos ? take(position, events, redos.top, 'redo') : 'nothing-to-redo';
  if (command.type === 'annotate')
    return events[command.target - 1]?.type === 'point' ? { ...position } : 'unknown-point';

  const { sides, policy } = rules;
  const holder = command.player === sides[0].id ? 0 : command.player === sides[1].id ? 1 : null;
  if (command.type === 'correct' && (holder !== null || command.player === null)) {
    const { target } = command;
    const point = tallyAt(tally, target);
    const stands = point.seq === target;
    // A struck point has left its step in the undo list, and an undone one has not.
    const isKnown = stands || (command.restore && itemsOf(undos).some(({ slot }) => slot === target));
    if (!isKnown || events[target - 1]?.type !== 'point') return 'unknown-point';
    return (stands ? point.side : null) === holder ? 'no-change' : take(position, events, { slot: target, holder });
  }
  if (holder === null) return 'unknown-player';
  if (command.type === 'rename') return { ...position, rules: renamed(rules, command.player, command.name) };
  if ((award ?? winnerAt(policy, tally)) !== null) return 'game-over';
  if (command.type === 'award') return take(position, events, { slot: AWARD, holder });

  const slot = events.length + 1;
  if (command.type === 'server')
    return serverAt(policy, tally) === holder ? 'no-change' : take(position, events, { slot, holder });

  // What `take` would do, without a search for a point that is new.
  const back = { top: { slot, holder: null }, rest: undos };
  return { rules, tally: afterPoint(policy, tally, holder, slot), award, undos: back, redos: null };
}

/** Takes a step, and keeps the one that leads back. `from` is the list that the step came off. */
function take(
  position: Position,
  events: readonly Incoming[],
  { slot, holder }: Step,
  from?: 'undo' | 'redo',
): Position | RefusalReason {
  const { rules, undos, redos } = position;
  let { tally, award } = position;
  let before = award;
  if (slot === AWARD) award = holder;
  else {
    const point = tallyAt(tally, slot);
    before = point.seq === slot ? point.side : null;
    const changed = reassign(rules.policy, tally, slot, holder, events[slot - 1]?.type === 'point');
    // The game must still be open before each later point, and before an award.
    if (typeof changed === 'string' || (award !== null && winnerAt(rules.policy, changed) !== null)) {
      return 'would-end-earlier';
    }
    tally = changed;
  }
  const top = { slot, holder: before };
  return from === 'undo'
    ? { rules, tally, award, undos: undos!.rest, redos: { top, rest: redos } }
    : { rules, tally, award, undos: { top, rest: undos }, redos: from ? redos!.rest : null };
}

export const tennisRules: GameRules<Position, TennisState, Incoming> = {
  Fault: TennisError,
  read: readCommand,
  next,
  stateOf: ({ rules, tally, award }) => stateOf(rules, tally, award),
  now({ rules: { clock } }) {
    const at = clock();
    if (!Number.isFinite(at)) throw new TennisError('invalid-setup', 'clock', 'a finite number', show(at));
    return at;
  },
  // Without the names, which an event may change.
  setupOf: ({ rules: { sides, policy } }) => [sides[0].id, sides[1].id, policy.id, policy.options],
};
