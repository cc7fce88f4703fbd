import { jobHook } from '../../jobs/use-job';
import type { endlessJobs } from './endless-jobs';

export const useEndless = jobHook<typeof endlessJobs>(
  () => new Worker(new URL('./endless-worker.ts', import.meta.url), { type: 'module' }),
);
