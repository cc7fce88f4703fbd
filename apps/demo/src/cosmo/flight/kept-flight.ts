import type { Level } from '@games/cosmo-physics';
import { preferences } from '../../storage/use-preference';
import { sameJson } from '../../ui/same-json';
import type { OwnFlight, Playback } from './playback';

const NAME = 'cosmo-own-flight';

/** The last flight that a person flew, if it was through this level. */
export function keptFlight(level: Level): OwnFlight | null {
  try {
    const [flown, { bounces, frames, isHandedOver }] = JSON.parse(preferences.get(NAME) ?? '') as [Level, OwnFlight];
    const isSound = [frames, ...bounces].every((frame) => Number.isInteger(frame) && frame >= 0);
    return isSound && sameJson(flown, level) ? { bounces, frames, isHandedOver } : null;
  } catch {
    return null;
  }
}

/** Stores a person's flight whenever it stops or the page is left. The function that it returns ends that. */
export function keepOwnFlight(playback: Playback): () => void {
  let stored = playback.ownFlight;

  function store(): void {
    const { level, ownFlight } = playback;
    if (sameJson(ownFlight, stored)) return;
    stored = ownFlight;
    preferences.set(NAME, ownFlight ? JSON.stringify([level, ownFlight]) : '');
  }

  const unsubscribe = playback.subscribe(() => playback.playing || store());
  addEventListener('pagehide', store);
  return () => {
    store();
    unsubscribe();
    removeEventListener('pagehide', store);
  };
}
