import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

/** Content that is a step away. It exists only while open, so its searches run only when they are asked for. */
export function Disclosure({ summary, children }: { summary: string; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
