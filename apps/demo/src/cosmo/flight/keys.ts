import { useWindowEvent } from '../../ui/use-window-event';
import type { Playback } from './playback';

/** The keys of the stage, while it has the focus. */
export function onStageKey(event: KeyboardEvent, playback: Playback): void {
  const once = (action: () => void) => (): void => {
    if (!event.repeat) action();
  };
  const bounce = once(() => playback.bounce());
  const actions: Partial<Record<string, () => void>> = {
    ' ': bounce,
    arrowup: bounce,
    arrowleft: () => playback.seek(playback.frame - 1),
    arrowright: () => playback.stepForward(),
    p: once(() => (playback.playing ? playback.pause() : playback.play())),
    a: once(() => playback.handOver()),
    r: () => playback.seek(0),
  };
  const action = actions[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** Space also bounces from outside the stage: after a click on a control, and from a button while a person flies. */
export function useSpaceToBounce(playback: Playback, focusStage: () => void): void {
  useWindowEvent('keydown', (event) => {
    if (event.key !== ' ') return;
    const inField = event.target instanceof Element && event.target.matches('input, select, textarea');
    // `guardGestures` has prevented the default if the control has the focus only because it was clicked.
    if (!event.defaultPrevented && (inField || !playback.steering)) return;
    focusStage();
    onStageKey(event, playback);
  });
}
