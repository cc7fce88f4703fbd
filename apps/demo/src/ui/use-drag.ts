import { useRef } from 'preact/hooks';
import { enterTyped } from './typed';

/** How far a pointer must go, on the screen, before a press is a drag and no longer an unsteady tap. */
const SLOP = { mouse: 3, other: 8 };

export interface Gesture {
  /** The press has turned into a drag. */
  readonly onStart?: () => void;
  /** The way from the press, on the screen. */
  readonly onMove: (right: number, down: number) => void;
  readonly onTap: () => void;
  /** Comes however the gesture ends, also when the browser takes it over to scroll. */
  readonly onEnd?: () => void;
  /** Whether a finger that goes up or down is left to scroll the page. */
  readonly sidewaysOnly: boolean;
}

type Handlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
>;

/** Handlers that tell a tap from a drag. `begin` says what a press may become, or null for nothing more. */
export function useDrag(begin: (down: PointerEvent) => Gesture | null): Handlers {
  const press = useRef<{ down: PointerEvent; gesture: Gesture; dragging: boolean } | null>(null);

  function end(event: PointerEvent): void {
    if (press.current?.down.pointerId !== event.pointerId) return;
    const { gesture, dragging } = press.current;
    press.current = null;
    if (!dragging && event.type === 'pointerup') gesture.onTap();
    gesture.onEnd?.();
  }

  return {
    onPointerDown(down) {
      enterTyped();
      const gesture = down.button === 0 ? begin(down) : null;
      if (!gesture || !down.isPrimary) return;
      press.current = { down, gesture, dragging: false };
      (down.currentTarget as Element).setPointerCapture(down.pointerId);
    },
    onPointerMove({ pointerId, clientX, clientY }) {
      if (press.current?.down.pointerId !== pointerId) return;
      const { down, gesture, dragging } = press.current;
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      if (!dragging) {
        const distance = Math.hypot(dx, gesture.sidewaysOnly ? 0 : dy);
        const byMouse = down.pointerType === 'mouse';
        const scrolling = gesture.sidewaysOnly && !byMouse && Math.abs(dy) > Math.abs(dx);
        if (scrolling || distance < SLOP[byMouse ? 'mouse' : 'other']) return;
        press.current.dragging = true;
        gesture.onStart?.();
      }
      gesture.onMove(dx, dy);
    },
    onPointerUp: end,
    onPointerCancel: end,
  };
}
