import type { VNode } from 'preact';
import { Action } from '../ui/action';
import { Select } from '../ui/fields';
import type { Playback } from './playback';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((speed) => [speed, `${speed}×`] as const);

export function Transport({ playback, onTakeOver }: { playback: Playback; onTakeOver: () => void }): VNode {
  const { frame, playing, states, state, pilot } = playback;
  const steering = pilot === 'person' && state.status === 'flying';
  return (
    <div class="transport">
      <div class="row">
        <Action iconOnly icon="restart" label="Back to the start" onClick={() => playback.seek(0)} />
        <Action iconOnly icon="back" label="Step back" enabled={frame > 0} onClick={() => playback.seek(frame - 1)} />
        <Action
          iconOnly
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={() => (playing ? playback.pause() : playback.play())}
        />
        <Action
          iconOnly
          icon="forward"
          label="Step forward"
          enabled={state.status === 'flying'}
          onClick={() => playback.stepForward()}
        />
        <Select
          label="Speed"
          hideLabel
          value={playback.speed}
          options={SPEEDS}
          onChange={(speed) => playback.setSpeed(speed)}
        />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Frame"
          min={0}
          max={states.length - 1}
          value={frame}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <code>
          {frame} / {states.length - 1}
        </code>
      </div>
      <button class="primary" onClick={() => (steering ? playback.handOver() : onTakeOver())}>
        {steering ? 'Hand over to the autopilot' : 'Fly it yourself'}
      </button>
    </div>
  );
}
