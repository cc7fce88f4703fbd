import type { Duel, Player } from '@games/grid-duel';
import type { RankedMove } from '@games/grid-duel/solver';
import { useEffect, useMemo } from 'preact/hooks';
import { type Job, jobHook } from '../jobs/use-job';
import type { solverJobs } from './solver-jobs';

/** Long enough to see the two moves as two. */
const REPLY_DELAY_MS = 350;

const useSolverJob = jobHook<typeof solverJobs>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
);

/** Ranks the moves of the present position if hints or the solver need that, and plays the solver's moves. */
export function useSolver(duel: Duel, solver: Player | null, hints: boolean): Job<RankedMove[]> {
  const { board, state } = duel;
  const needed = !state.outcome && (hints || solver !== null);
  const job = useSolverJob(
    'rank',
    useMemo(() => (needed ? { board, state } : null), [needed, board, state]),
  );
  const reply = state.turn === solver ? job.result?.[0] : undefined;

  useEffect(() => {
    if (!reply) return undefined;
    const timer = setTimeout(() => duel.move(state.turn, reply.step, { revision: state.revision }), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [duel, state, reply]);

  return job;
}
