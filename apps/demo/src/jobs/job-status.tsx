import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Job } from './use-job';

/** Work that ends sooner than this is not mentioned, so that the page does not flicker. */
const PATIENCE_MS = 300;

/** Away from the control in use. */
function freeEdge(): 'top' | 'bottom' {
  const { top = 0 } = document.activeElement?.getBoundingClientRect() ?? {};
  return top > innerHeight / 2 ? 'top' : 'bottom';
}

interface JobStatusProps {
  readonly doing: string;
  readonly jobs: readonly Job<unknown>[];
  /** Keeps the progress and Cancel at the edge of the screen. It is for a page's one main search, which many controls start. */
  readonly pinned?: boolean;
}

/** Says that jobs are slow, were cancelled or have failed, with the button that fits. Otherwise it draws nothing. */
export function JobStatus({ doing, jobs, pinned = false }: JobStatusProps): VNode | null {
  const running = jobs.filter(({ status }) => status === 'running');
  const stopped = jobs.filter(({ status }) => status === 'cancelled' || status === 'failed');
  const busy = running.length > 0;
  const [slow, setSlow] = useState<{ edge: string } | null>(null);

  useEffect(() => {
    setSlow(null);
    const timer = busy ? setTimeout(() => setSlow({ edge: freeEdge() }), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);

  if (busy ? !slow : stopped.length === 0) return null;
  const failure = stopped.find(({ status }) => status === 'failed');
  const ending = failure ? `failed: ${failure.text}` : 'was cancelled.';
  return (
    <div class={`row spread ${pinned && busy && slow ? `pinned ${slow.edge}` : ''}`}>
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
