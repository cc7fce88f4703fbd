import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

export function PageTitle({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="page-title">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

interface CardProps {
  readonly title: string;
  /** Shown beside the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Card({ title, aside, children }: CardProps): VNode {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <div class="row spread">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
