import type { Level, State } from '@games/cosmo-physics';
import type { HeightRange, TightSpot } from '@games/cosmo-planner';
import type { VNode } from 'preact';
import { ceilingOf, centreOf, cornerOf, floorOf, gapTopOf, shownPlace, widthOf } from './geometry';
import type { View } from './pipe-layer';
import type { Playback } from '../flight/playback';
import { frameAt, xAt } from './scroll';

// The flight and the safe heights are drawn at the centre of the hitbox.

const MOST_DRAWN_FRAMES = 2000;
/** From a marker to its label, on the screen. */
const LABEL_DISTANCE = 36;

export interface Overlays {
  readonly flight: boolean;
  readonly bounces: boolean;
  readonly heights: boolean;
  readonly tightest: boolean;
}

/** A flight and the frame of it that is shown. */
export type ShownFlight = Pick<Playback, 'level' | 'states' | 'bounces' | 'frame' | 'state'>;

/** A labelled spot in the level. */
export interface Marker {
  readonly x: number;
  readonly y: number;
  readonly label: string;
  /** Whether the label is out of the flight's way below the spot, rather than above it. */
  readonly below: boolean;
  readonly tone: 'good' | 'warn' | 'bad';
}

export function placeOf(level: Level, { frame, pipeIndex, edge }: TightSpot): Pick<Marker, 'x' | 'y' | 'below'> {
  const below = edge === 'bottom' || edge === 'floor';
  const pipe = level.pipes[pipeIndex ?? -1];
  if (pipe)
    return { x: pipe.position + widthOf(level, pipe) / 2, y: gapTopOf(pipe, frame) + (below ? pipe.gap : 0), below };
  const { x } = centreOf(level, { x: xAt(level, frame + 1), y: 0 });
  return { x, y: below ? floorOf(level) : ceilingOf(level), below };
}

function framesIn(level: Level, { left, right }: View): [first: number, end: number] {
  const { x: offset } = cornerOf(level, { x: 0, y: 0 });
  const first = Math.floor(frameAt(level, left - offset - level.cosmo.width)) - 1;
  return [Math.max(0, first), Math.max(0, Math.ceil(frameAt(level, right - offset)) + 2)];
}

/** Every item, or an even sample where a slow level puts more frames in view than a screen has pixels. */
function thinned<Item>(items: readonly Item[]): { sample: Item[]; stride: number } {
  const stride = Math.ceil(items.length / MOST_DRAWN_FRAMES);
  return { sample: items.filter((_, index) => index % stride === 0), stride };
}

export function SafeHeights({ level, view, heights }: { level: Level; view: View; heights: HeightRange[][] }): VNode {
  const toCentre = centreOf(level, { x: 0, y: 0 });
  const [first, end] = framesIn(level, view);
  const { sample, stride } = thinned(heights.slice(first, end));
  const bars = sample.flatMap((ranges, offset) => {
    const frame = first + offset * stride - 0.5;
    const [x, nextX] = [xAt(level, frame) + toCentre.x, xAt(level, frame + stride) + toCentre.x];
    return ranges.map(([least, most]) => {
      // Under an open ceiling a range may have no top, and a range of one height would not show.
      const top = Math.max(least + toCentre.y, view.top);
      const bottom = Math.max(most + toCentre.y, top + 1 / view.scale);
      return `M${x} ${top}H${nextX}V${bottom}H${x}z`;
    });
  });
  return <path class="safe-heights" d={bars.join('')} />;
}

export function FlightPath({
  playback,
  view,
  overlays,
}: {
  playback: ShownFlight;
  view: View;
  overlays: Pick<Overlays, 'flight' | 'bounces'>;
}): VNode {
  const { level, states, bounces, frame } = playback;
  const [first, end] = framesIn(level, view);
  const pointsOf = (part: State[]): string =>
    thinned(part)
      .sample.map((state) => centreOf(level, state))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  const asking = overlays.bounces ? states.slice(first, end).filter((state) => bounces.has(state.frameNumber)) : [];
  return (
    <g>
      {overlays.flight && (
        <polyline class="flight ahead" points={pointsOf(states.slice(Math.max(first, frame), end))} />
      )}
      {overlays.flight && <polyline class="flight" points={pointsOf(states.slice(first, Math.min(end, frame + 1)))} />}
      {thinned(asking).sample.map((state) => {
        const { x, y } = centreOf(level, state);
        return <circle key={state.frameNumber} class="bounce" cx={x} cy={y} r={3.5 / view.scale} />;
      })}
    </g>
  );
}

/** Exactly as large as the hitbox, so that a touch looks like one. */
export function Character({ playback: { level, state, states, frame } }: { playback: ShownFlight }): VNode {
  const { cosmo } = level;
  const { x, y } = cornerOf(level, shownPlace(level, state, states[frame - 1]));
  const gaze = Math.max(-1.5, Math.min(1.5, (1.5 * state.velocity) / (Math.abs(cosmo.bouncePower) || 1)));
  const size = `${Math.max(2, cosmo.width) / 18} ${Math.max(2, cosmo.height) / 18}`;
  return (
    <g class={`character ${state.status}`} transform={`translate(${x} ${y}) scale(${size})`}>
      <rect class="suit" x="0.5" y="0.5" width="17" height="17" rx="3.5" />
      <rect class="visor" x="5" y="4" width="11" height="8" rx="4" />
      <path class="eyes" d={`M9.5 ${7.5 + gaze}v1M13 ${7.5 + gaze}v1`} />
    </g>
  );
}

export function MarkerView({ marker, view }: { marker: Marker; view: View }): VNode | null {
  const { x, label, tone } = marker;
  const { left, right, top, bottom, scale } = view;
  if (x < left || x > right) return null;
  const y = Math.max(top, Math.min(bottom, marker.y));
  const half = label.length * 3.4 + 10;
  // The label keeps inside the picture.
  const shift = Math.max((left - x) * scale + half + 4, Math.min(0, (right - x) * scale - half - 4));
  const fits = (marker.below ? bottom - y : y - top) * scale > LABEL_DISTANCE + 12;
  const rise = marker.below === fits ? LABEL_DISTANCE : -LABEL_DISTANCE;
  return (
    <g class={`marker ${tone}`} transform={`translate(${x} ${y}) scale(${1 / scale})`}>
      <circle r="10" />
      <path d={`M0 ${Math.sign(rise) * 10}V${rise}`} />
      <rect x={shift - half} y={rise - 11} width={2 * half} height="22" rx="11" />
      <text x={shift} y={rise + 4}>
        {label}
      </text>
    </g>
  );
}
