import { jobHook } from '../../jobs/use-job';
import type { plannerJobs } from './planner-jobs';

export const usePlanner = jobHook<typeof plannerJobs>(
  () => new Worker(new URL('./planner-worker.ts', import.meta.url), { type: 'module' }),
);
