import { useLayoutEffect } from 'preact/hooks';
import type { Observable } from '../../ui/changes';
import { useChanges } from '../../ui/use-changes';
import { useSpeed } from '../settings';

interface Playable extends Observable {
  readonly playing: boolean;
  setSpeed(speed: number): void;
  advance(elapsedMs: number): void;
}

export function prefersStill(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Runs a flight on the screen's clock, at the chosen speed, and draws the component again as it goes. */
export function useClock(flight: Playable): void {
  const [speed] = useSpeed();
  useChanges(flight);
  useLayoutEffect(() => flight.setSpeed(speed), [flight, speed]);

  const { playing } = flight;
  useLayoutEffect(() => {
    if (!playing) return undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      flight.advance(now - (last ?? now));
      last = now;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [flight, playing]);
}
