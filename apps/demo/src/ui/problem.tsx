import type { VNode } from 'preact';
import { Revealed } from './revealed';

export interface Problem {
  /** What happened and what to do, in plain words. */
  readonly text: string;
  /** A library's own message, for someone who wants to repair the input. */
  readonly detail?: string | undefined;
}

/** Stands beside the control that caused it, so that it covers nothing. */
export function ProblemNotice({
  problem,
  onDismiss,
}: {
  problem: Problem | null;
  onDismiss: () => void;
}): VNode | null {
  if (!problem) return null;
  return (
    <Revealed class="notice" cause={problem}>
      <p role="alert">
        {problem.text} <Detail text={problem.detail} />
      </p>
      <button type="button" class="small" onClick={onDismiss}>
        Dismiss
      </button>
    </Revealed>
  );
}

export function Detail({ text }: { text: string | undefined }): VNode | null {
  return text ? <small>Details: {text}</small> : null;
}
