import { serveJobs } from '../jobs/serve-jobs';
import { plannerJobs } from './planner-jobs';

serveJobs(plannerJobs);
