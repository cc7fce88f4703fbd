import type { VNode } from 'preact';
import { Check } from '../../ui/fields';
import { Card } from '../../ui/sections';
import type { Playback } from '../flight/playback';

const OFFSETS = [-2, -1, 0, 1, 2];

const DELAYS = {
  delayed: 'A bounce takes effect a frame late: y still follows the old velocity in the frame that asks for it.',
  immediate: 'In this level a bounce takes effect in the frame that asks for it.',
  instant: 'In this level a bounce takes effect in the frame that asks for it, which skips gravity.',
  table: 'In this level a table of motion says what a bounce does.',
};

/** The state before each frame around the present one, and how far that frame moved Cosmo. */
export function FrameTable({ playback }: { playback: Playback }): VNode {
  const { states, bounces, frame, state, playing, level } = playback;
  return (
    <Card title="Frame by frame">
      <table class="frames">
        <thead>
          <tr>
            {['Frame', 'x', 'y', 'Velocity', 'Moves'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {OFFSETS.map((offset) => {
            const [row, next] = [states[frame + offset], states[frame + offset + 1]];
            const moved = row && next && next.y - row.y;
            return (
              <tr key={offset} aria-current={offset === 0}>
                <td>
                  {row?.frameNumber}{' '}
                  {bounces.has(frame + offset) && <span class="dot" role="img" aria-label="bounce" />}
                </td>
                <td>{row?.x.toFixed(1)}</td>
                <td>{row?.y.toFixed(2)}</td>
                <td>{row?.velocity.toFixed(2)}</td>
                <td>
                  {moved !== undefined && `${moved < 0 ? '↑' : moved > 0 ? '↓' : ''}${Math.abs(moved).toFixed(2)}`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">A dot marks a bounce. {DELAYS[level.rules.motion ? 'table' : level.rules.bounce]}</p>
      <fieldset disabled={playing || state.status !== 'flying'}>
        <Check
          label="Bounce in this frame"
          value={!playing && bounces.has(frame)}
          onChange={(wanted) => playback.setBounce(wanted)}
        />
      </fieldset>
    </Card>
  );
}
