import { serveJobs } from '../../jobs/serve-jobs';
import { describeGameFailure } from '../endless/describe-failure';
import { peopleJobs } from './people-jobs';

serveJobs(peopleJobs, describeGameFailure);
