import { serveJobs } from '../../../jobs/serve-jobs';
import { fitRecording } from './fit-job';

serveJobs({ fit: fitRecording });
