import { serveJobs } from '../jobs/serve-jobs';
import { solverJobs } from './solver-jobs';

serveJobs(solverJobs);
