import { serveJobs } from '../../jobs/serve-jobs';
import { describeFailure } from '../planner/searching';
import { peopleJobs } from './people-jobs';

serveJobs(peopleJobs, describeFailure);
