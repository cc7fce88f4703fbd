import { itemsOf, type GameRules, type Stack } from '@games/internal';
import type { Incoming } from './commands';
import { show, TennisError } from './error';
import { linkAt, reassign, type Link } from './scoring';
import { renamed, type Rules } from './setup';
import type { RefusalReason, Side } from './types';

/** The most events that a game or a match holds. */
export const MAX_EVENTS = 5_000_000;

/** What a change does: what event `seq` recorded passes to a side, or to neither. */
interface Step {
  readonly seq: number;
  readonly side: Side | null;
}

/** All that follows from the events of a game or a match. */
export interface Position {
  readonly rules: Rules;
  readonly tally: Link;
  /** The steps that take back the changes in force, the latest on top. */
  readonly undos: Stack<Step>;
  readonly redos: Stack<Step>;
}

function next(position: Position, command: Incoming, events: readonly Incoming[]): Position | RefusalReason {
  const { rules, tally, undos, redos } = position;
  if ((command.expectedSeq ?? events.length) !== events.length) return 'stale';
  if (events.length >= MAX_EVENTS) return 'limit-exceeded';

  if (command.type === 'undo') return undos ? take(position, events, undos.top, 'undo') : 'nothing-to-undo';
  if (command.type === 'redo') return redos ? take(position, events, redos.top, 'redo') : 'nothing-to-redo';
  if (command.type === 'annotate')
    return events[command.target - 1]?.type === 'point' ? { ...position } : 'unknown-point';

  const { sides, scoring } = rules;
  const side = command.player === sides[0].id ? 0 : command.player === sides[1].id ? 1 : null;
  if (command.type === 'correct' && (side !== null || command.player === null)) {
    const { target } = command;
    const point = linkAt(tally, target);
    const stands = point.seq === target;
    // A struck point has left its step in the undo list, and an undone one has not.
    const isKnown = stands || (command.restore && itemsOf(undos).some(({ seq }) => seq === target));
    if (!isKnown || events[target - 1]?.type !== 'point') return 'unknown-point';
    return (stands ? point.side : null) === side ? 'no-change' : take(position, events, { seq: target, side });
  }
  if (side === null) return 'unknown-player';
  if (command.type === 'rename') return { ...position, rules: renamed(rules, command.player, command.name) };
  if (scoring.isOver(rules, tally)) return 'game-over';
  if (command.type === 'server' && scoring.server(rules, tally) === side) return 'no-change';

  const seq = events.length + 1;
  const back = { top: { seq, side: null }, rest: undos };
  return { rules, tally: scoring.after(rules, tally, command.type, side, seq), undos: back, redos: null };
}

/** Takes a step, and keeps the one that leads back. `from` is the list that the step came off. */
function take(
  position: Position,
  events: readonly Incoming[],
  { seq, side }: Step,
  from?: 'undo' | 'redo',
): Position | RefusalReason {
  const { rules, undos, redos } = position;
  const tally = reassign(rules, position.tally, { seq, side, type: events[seq - 1]!.type });
  if (typeof tally === 'string') return tally;
  const link = linkAt(position.tally, seq);
  const top = { seq, side: link.seq === seq ? link.side : null };
  return from === 'undo'
    ? { rules, tally, undos: undos!.rest, redos: { top, rest: redos } }
    : { rules, tally, undos: { top, rest: undos }, redos: from ? redos!.rest : null };
}

/** What a game and a match both tell their log. */
export const history: Omit<GameRules<Position, unknown, Incoming>, 'read' | 'setupOf'> = {
  Fault: TennisError,
  next,
  stateOf: ({ rules, tally }) => rules.scoring.state(rules, tally),
  now({ rules: { clock } }) {
    const at = clock();
    if (!Number.isFinite(at)) throw new TennisError('invalid-setup', 'clock', 'a finite number', show(at));
    return at;
  },
};
