import { type Cell, Duel, type DuelState, type Player, type Step } from '@games/grid-duel';
import type { RankedMove } from '@games/grid-duel/solver';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { JobStatus } from '../jobs/job-status';
import { Action } from '../ui/action';
import { Check } from '../ui/fields';
import { counted } from '../ui/words';
import { BoardView, type Target } from './board-view';
import { canTakeBack, putBack, takeBack } from './turn-taking';
import { useSolver } from './use-solver';
import { describeOutcome, describeValue, explainRefusal, type NameOf } from './wording';

interface PlayAreaProps {
  readonly duel: Duel;
  readonly solver: Player | null;
  readonly nameOf: NameOf;
  readonly onReplace: (duel: Duel) => void;
}

export function PlayArea({ duel, solver, nameOf, onReplace }: PlayAreaProps): VNode {
  const { board, state } = duel;
  const { outcome, turn, ply } = state;
  const [hints, setHints] = useState(false);
  const [refusal, setRefusal] = useState<{ state: DuelState; text: string }>();
  const ranking = useSolver(duel, solver, hints);

  const person = solver === null ? turn : solver === 1 ? 2 : 1;
  const from = state.positions[person - 1]!;
  const ranked = hints && turn === person ? ranking.result : undefined;
  const reach = ([dx, dy]: Step): Cell => [from[0] + dx, from[1] + dy];
  const targets: Target[] =
    ranked?.map((value) => ({ cell: reach(value.step), value })) ??
    (turn === person ? duel.legalMoves().map((step) => ({ cell: reach(step) })) : []);
  const active = outcome ? outcome.winner : turn;

  function move(step: Step): void {
    const result = duel.move(person, step);
    if (!result.ok) setRefusal({ state, text: explainRefusal(result.reason, step, board) });
  }

  return (
    <section class="card" aria-label="Play">
      <div class="row spread">
        <p class="duel-status" role="status">
          {active && <span class={`dot side-${active}`} />}
          {outcome ? describeOutcome(outcome, nameOf) : `${nameOf(turn)} to move`}
        </p>
        <span class="hint">
          {board.maxPlies === null ? counted(ply, 'move') : `${ply} of ${counted(board.maxPlies, 'move')}`}
        </span>
      </div>
      <BoardView
        board={board}
        positions={state.positions}
        active={active}
        targets={targets}
        cursor={from}
        onCell={([x, y]) => move([x - from[0], y - from[1]])}
        onStep={move}
      />
      <p class="duel-message" aria-live="polite">
        {refusal?.state === state ? <strong>{refusal.text}</strong> : !outcome && advice(duel, ranked?.[0])}
      </p>
      <JobStatus doing="Solving the board" jobs={[ranking]} />
      <div class="row spread">
        <div class="row">
          <Action label="Undo" icon="undo" enabled={canTakeBack(duel, solver)} onClick={() => takeBack(duel, solver)} />
          <Action label="Redo" icon="redo" enabled={duel.canRedo} onClick={() => putBack(duel, solver)} />
          <Action
            label={outcome ? 'Play again' : 'Resign'}
            onClick={() => (outcome ? onReplace(new Duel(board)) : duel.resign(person))}
          />
        </div>
        <Check label="Show win, draw or loss" value={hints} onChange={setHints} />
      </div>
      <p class="hint keyboard-only">
        On the board, the arrows or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> step, <kbd>Q</kbd> <kbd>E</kbd>{' '}
        <kbd>Z</kbd> <kbd>C</kbd> go diagonally, and <kbd>Space</kbd> stays.
      </p>
    </section>
  );
}

function advice({ board }: Duel, best: RankedMove | undefined): string {
  if (best) return `With best play by both sides, this is a ${describeValue(best)} for the player to move.`;
  return `Pick a marked cell. ${board.contact === 'capture' ? 'Step onto your opponent' : 'Leave your opponent no move'} to win.`;
}
