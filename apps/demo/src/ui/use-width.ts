import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** An element's width in pixels, for drawings whose text must keep its size on every screen. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const target = element.current!;
    const measure = (): void => setWidth(Math.max(1, target.clientWidth));
    // A drawing's height may follow its width, which an observer must not cause while it is being told.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}
