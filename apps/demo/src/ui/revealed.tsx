import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface RevealedProps {
  readonly class: string;
  /** Each new value brings the content into view again. */
  readonly cause?: unknown;
  readonly children: ComponentChildren;
}

/** Content that answers something the user did, and so scrolls into view when it appears. */
export function Revealed({ class: className, cause, children }: RevealedProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [cause]);
  return (
    <div ref={element} class={`revealed ${className}`}>
      {children}
    </div>
  );
}
