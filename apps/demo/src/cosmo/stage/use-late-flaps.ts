import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Playback } from '../flight/playback';

/** Longer than the time between two flaps, and than it takes to notice a crash. */
const LATE_FLAP_MS = 800;

/** Tells whether a press was meant for a person's flight that has just ended. Such presses come in a row. */
export function useLateFlaps({ steering, playing, state }: Playback): (down: PointerEvent) => boolean {
  const lastFlying = useRef(-Infinity);
  const flying = steering && playing;
  useLayoutEffect(() => (flying ? () => void (lastFlying.current = performance.now()) : undefined), [flying]);

  return ({ timeStamp }) => {
    const late = state.status !== 'flying' && timeStamp - lastFlying.current < LATE_FLAP_MS;
    if (late) lastFlying.current = Math.max(lastFlying.current, timeStamp);
    return late;
  };
}
