import { jobHook } from '../../jobs/use-job';
import type { peopleJobs } from './people-jobs';

export const usePeople = jobHook<typeof peopleJobs>(
  () => new Worker(new URL('./people-worker.ts', import.meta.url), { type: 'module' }),
);
