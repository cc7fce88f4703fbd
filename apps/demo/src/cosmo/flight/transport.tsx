import type { VNode } from 'preact';
import { Action } from '../../ui/action';
import { Select } from '../../ui/fields';
import { Slider } from '../../ui/slider';
import type { Playback } from './playback';
import { SPEEDS, useSpeed } from '../settings';

const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, `${speed}×`] as const);

export function SpeedSelect(): VNode {
  const [speed, setSpeed] = useSpeed();
  return <Select label="Speed" hideLabel value={speed} options={SPEED_OPTIONS} onChange={setSpeed} />;
}

export function Transport({ playback, onTakeOver }: { playback: Playback; onTakeOver: () => void }): VNode {
  const { frame, playing, states, steering } = playback;
  return (
    <div class="transport">
      <div class="row">
        <Action iconOnly icon="restart" label="Back to the start" onClick={() => playback.seek(0)} />
        <Action
          iconOnly
          repeats
          icon="back"
          label="Step back"
          enabled={frame > 0}
          onClick={() => playback.seek(frame - 1)}
        />
        <Action
          iconOnly
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={() => (playing ? playback.pause() : playback.play())}
        />
        <Action
          iconOnly
          repeats
          icon="forward"
          label="Step forward"
          enabled={playback.canStep}
          onClick={() => playback.stepForward()}
        />
        <SpeedSelect />
      </div>
      <div class="scrubber">
        <Slider label="Frame" min={0} max={states.length - 1} value={frame} onChange={(to) => playback.seek(to)} />
        <code>
          {frame} / {states.length - 1}
        </code>
      </div>
      <button class="primary" onClick={() => (steering ? playback.handOver() : onTakeOver())}>
        {steering ? 'Hand it back' : 'Fly it yourself'}
      </button>
    </div>
  );
}
