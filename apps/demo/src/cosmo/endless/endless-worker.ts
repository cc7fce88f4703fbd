import { serveJobs } from '../../jobs/serve-jobs';
import { describeFailure } from '../searching';
import { endlessJobs } from './endless-jobs';

serveJobs(endlessJobs, describeFailure);
