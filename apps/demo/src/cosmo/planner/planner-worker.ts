import { serveJobs } from '../../jobs/serve-jobs';
import { plannerJobs } from './planner-jobs';
import { describeFailure } from './searching';

serveJobs(plannerJobs, describeFailure);
