import { serveJobs } from '../../jobs/serve-jobs';
import { describeFailure } from '../planner/searching';
import { endlessJobs } from './endless-jobs';

serveJobs(endlessJobs, describeFailure);
