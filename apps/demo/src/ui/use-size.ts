import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** An element's size in pixels, for drawings whose text must keep its size on every screen. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [width, setWidth] = useState(320);
  const [height, setHeight] = useState(250);
  useLayoutEffect(() => {
    const target = element.current!;
    const measure = (): void => {
      setWidth(Math.max(1, target.clientWidth));
      setHeight(Math.max(1, target.clientHeight));
    };
    // Drawing anew may change the size, which an observer must not cause while it is being told.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return { width, height };
}
