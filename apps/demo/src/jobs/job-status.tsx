import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listOf } from '../ui/words';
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
  /** Of several jobs, each says what it looks for, since one may be asked again and end while another stays stopped. */
  readonly jobs: readonly (Job<unknown> & { readonly subject?: string })[];
  /** Keeps the progress and Cancel at the edge of the screen. It is for a page's one main search, which many controls start. */
  readonly pinned?: boolean;
}

/** Stands for an answer that has not come. It looks busy only while the answer is on its way. */
export function placeholderOf({ status }: Job<unknown>): string {
  return status === 'cancelled' || status === 'failed' ? 'Unknown' : '…';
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
  const subjects = (failure ? [failure] : stopped).flatMap(({ subject }) => subject ?? []);
  const what = subjects.length > 0 ? `The search for ${listOf(subjects)}` : doing;
  const ending = failure ? `failed: ${failure.text}` : 'was cancelled.';
  return (
    <div class={`row spread ${pinned && busy && slow ? `pinned ${slow.edge}` : ''}`}>
      <p class="hint">
        <span role="status">{busy ? `${doing}…` : `${what} ${ending}`}</span> {running[0]?.text}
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
