import type { RankedMove } from '@games/grid-duel/solver';
import { useEffect, useMemo } from 'preact/hooks';
import { type Job, jobHook } from '../jobs/use-job';
import type { Match } from './match';
import type { solverJobs } from './solver-jobs';

/** Long enough to see the two moves as two. */
const REPLY_DELAY_MS = 350;

const useSolverJob = jobHook<typeof solverJobs>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
);

/** Ranks the moves of the present position if hints or the solver need that, and plays the solver's moves. */
export function useSolver(match: Match, hints: boolean): Job<RankedMove[]> {
  const { board, state } = match.duel;
  const needed = !state.outcome && (hints || match.solver !== null);
  const job = useSolverJob(
    'rank',
    useMemo(() => (needed ? { board, state } : null), [needed, board, state]),
  );
  const reply = match.solverMayMove ? job.result?.[0] : undefined;

  useEffect(() => {
    if (!reply) return undefined;
    const timer = setTimeout(() => match.reply(reply.step, state.revision), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [match, state, reply]);

  return job;
}
