import { serveJobs } from '../../jobs/serve-jobs';
import { describeGameFailure } from './describe-failure';
import { endlessJobs } from './endless-jobs';

serveJobs(endlessJobs, describeGameFailure);
