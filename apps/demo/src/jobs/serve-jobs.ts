import { messageOf } from '../ui/words';
import type { JobReply, JobRequest, Jobs } from './protocol';

/** Answers a page's requests. Call it once, in a worker. */
export function serveJobs(jobs: Jobs, describeFailure = messageOf): void {
  const reply = (message: JobReply): void => postMessage(message);
  addEventListener('message', ({ data: { name, input } }: MessageEvent<JobRequest>) => {
    try {
      reply({ type: 'done', result: jobs[name]!(input as never, (text) => reply({ type: 'progress', text })) });
    } catch (error) {
      reply({ type: 'failed', text: describeFailure(error) });
    }
  });
}
