import type { ComponentChildren, VNode } from 'preact';
import { Revealed } from '../ui/revealed';

interface BoardMessageProps {
  readonly refusal: { readonly text: string } | undefined;
  /** Shown when nothing has been refused. */
  readonly children: ComponentChildren;
}

export function BoardMessage({ refusal, children }: BoardMessageProps): VNode {
  return (
    <div class="duel-message" aria-live="polite">
      {refusal ? (
        <Revealed class="refusal" cause={refusal}>
          {refusal.text}
        </Revealed>
      ) : (
        children
      )}
    </div>
  );
}
