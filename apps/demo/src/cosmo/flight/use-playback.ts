import type { Level } from '@games/cosmo-physics';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Draft } from '../../storage/draft';
import { keepOwnFlight, keptFlight } from './kept-flight';
import { Playback } from './playback';
import { prefersStill, useClock } from './use-clock';

function startFlight(level: Level): Playback {
  const playback = new Playback(level);
  const kept = keptFlight(level);
  if (kept) playback.resume(kept);
  else playback.handOver();
  if (prefersStill()) playback.pause();
  return playback;
}

/** A flight through a draft's level, which follows its edits and runs on the screen's clock. */
export function usePlayback(draft: Draft<Level>): Playback {
  const playback = useMemo(() => startFlight(draft.value), [draft]);
  useClock(playback);
  useLayoutEffect(() => draft.subscribe(() => playback.edit(draft.value)), [draft, playback]);
  useLayoutEffect(() => keepOwnFlight(playback), [playback]);
  return playback;
}
