import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Job } from './use-job';

/** Work that ends sooner than this is not mentioned, so that the page does not flicker. */
const PATIENCE_MS = 300;

/** Says that jobs are slow, were cancelled or have failed, with the button that fits. Otherwise it draws nothing. */
export function JobStatus({ doing, jobs }: { doing: string; jobs: readonly Job<unknown>[] }): VNode | null {
  const running = jobs.filter(({ status }) => status === 'running');
  const stopped = jobs.filter(({ status }) => status === 'cancelled' || status === 'failed');
  const busy = running.length > 0;
  const [slow, setSlow] = useState(false);

  useEffect(() => {
    setSlow(false);
    const timer = busy ? setTimeout(() => setSlow(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);

  if (busy ? !slow : stopped.length === 0) return null;
  const failure = stopped.find(({ status }) => status === 'failed');
  const ending = failure ? `failed: ${failure.text}` : 'was cancelled.';
  return (
    <div class="row spread">
      <p class="hint">
        <span role="status">{busy ? `${doing}…` : `${doing} ${ending}`}</span> {running[0]?.text}
      </p>
      <button
        type="button"
        class="small"
        onClick={() => (busy ? running.forEach((job) => job.cancel()) : stopped.forEach((job) => job.retry()))}
      >
        {busy ? 'Cancel' : 'Try again'}
      </button>
    </div>
  );
}
