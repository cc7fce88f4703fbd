import type { Cell, DuelState, Step } from '@games/grid-duel';
import type { RankedMove } from '@games/grid-duel/solver';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { JobStatus } from '../jobs/job-status';
import { useSwitchPreference } from '../storage/use-preference';
import { Action } from '../ui/action';
import { Check } from '../ui/fields';
import { UndoRedo } from '../ui/undo-redo';
import { counted } from '../ui/words';
import { BoardMessage } from './board-message';
import { BoardView, type Target } from './board-view';
import type { Match } from './match';
import { useSolver } from './use-solver';
import { cellName, describeReply, describeStatus, describeValue, explainRefusal } from './wording';

interface PlayAreaProps {
  readonly match: Match;
  readonly onPlayAgain: () => void;
  /** Shown under the buttons. */
  readonly children: ComponentChildren;
}

export function PlayArea({ match, onPlayAgain, children }: PlayAreaProps): VNode {
  const { duel, person } = match;
  const { board, state } = duel;
  const { outcome, turn, ply } = state;
  const [hints, setHints] = useSwitchPreference('duel-hints', false);
  const [refusal, setRefusal] = useState<{ state: DuelState; text: string }>();
  const ranking = useSolver(match, hints);

  const [x, y] = state.positions[person - 1]!;
  const from = useMemo((): Cell => [x, y], [match, x, y]);
  const ranked = hints && turn === person ? ranking.result : undefined;
  const reach = ([dx, dy]: Step): Cell => [x + dx, y + dy];
  const targets: Target[] =
    ranked?.map((value) => ({ cell: reach(value.step), value })) ??
    (turn === person ? duel.legalMoves().map((step) => ({ cell: reach(step) })) : []);
  const active = outcome ? outcome.winner : turn;
  const opponent = state.positions[2 - person]!;

  const play = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const [lookedAway, setLookedAway] = useState<DuelState>();
  const away = lookedAway === state;
  useLayoutEffect(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = play.current!.querySelector('.board-scroller')!;
    setScrolls(scrollWidth > clientWidth || scrollHeight > clientHeight);
  }, [state]);

  function move(step: Step): void {
    const result = match.move(step);
    if (!result.ok) setRefusal({ state, text: explainRefusal(result.reason, step, board) });
    play.current!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <section class="card" aria-label="Play">
      <div class="duel-play" ref={play}>
        <div class="row duel-head">
          <p class="duel-status" role="status">
            {active && <span class={`dot side-${active}`} />}
            {describeStatus(match)}
          </p>
          <span class="hint">
            {board.maxPlies === null ? counted(ply, 'move') : `${ply} of ${counted(board.maxPlies, 'move')}`}
          </span>
          {scrolls && (
            <button class="small look" onClick={() => setLookedAway(away ? undefined : state)}>
              Show {cellName(away ? from : opponent)}
            </button>
          )}
        </div>
        <BoardView
          board={board}
          positions={state.positions}
          active={active}
          targets={targets}
          cursor={from}
          watched={away ? [opponent, from] : [from, opponent]}
          onCell={([column, row]) => move([column - x, row - y])}
          onStep={move}
        />
        <BoardMessage refusal={refusal?.state === state ? refusal : undefined}>
          {match.solverWaits
            ? 'The solver waits, since a new move would drop the ones that you can redo.'
            : !outcome && advice(match, ranked?.[0])}
        </BoardMessage>
      </div>
      <JobStatus pinned doing="Solving the board" jobs={[ranking]} />
      <div class="row spread">
        <div class="row">
          <UndoRedo of={match} />
          <Action label={outcome ? 'Play again' : 'Resign'} onClick={outcome ? onPlayAgain : () => match.resign()} />
          {match.solver === null && (
            <Action label="Agree a draw" enabled={!outcome} onClick={() => match.agreeDraw()} />
          )}
          {match.solverWaits && <Action label="Let the solver move" onClick={() => match.letSolverMove()} />}
        </div>
        <Check label="Show win, draw or loss" value={hints} onChange={setHints} />
      </div>
      {hints && board.repetitions && (
        <p class="hint">The solver does not count repetitions, so a win or a loss may yet end in a draw.</p>
      )}
      {children}
      <p class="hint keyboard-only">
        The arrows or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> step, <kbd>Q</kbd> <kbd>E</kbd> <kbd>Z</kbd>{' '}
        <kbd>C</kbd> go diagonally, and <kbd>Space</kbd> stays.
      </p>
    </section>
  );
}

function advice(match: Match, best: RankedMove | undefined): string {
  const reply = describeReply(match);
  if (best) return `${reply ?? ''} With best play, this is a ${describeValue(best)} for the player to move.`;
  if (reply) return `${reply} Pick a marked cell.`;
  return `Pick a marked cell. ${match.duel.board.contact === 'capture' ? 'Step onto your opponent' : 'Leave your opponent no move'} to win.`;
}
