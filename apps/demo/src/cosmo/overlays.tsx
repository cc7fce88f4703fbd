import type { Level, State } from '@games/cosmo-physics';
import type { HeightRange, TightSpot } from '@games/cosmo-planner';
import type { VNode } from 'preact';
import { xAt } from './levels';
import type { View } from './pipe-layer';
import type { Playback } from './playback';

// Positions in the libraries are of the hitbox's corner. The flight and the safe heights are drawn at its centre.

const MOST_DRAWN_FRAMES = 2000;
/** From a marker to its label, on the screen. */
const LABEL_DISTANCE = 36;

export interface Overlays {
  readonly flight: boolean;
  readonly bounces: boolean;
  readonly heights: boolean;
  readonly tightest: boolean;
}

/** A labelled spot in the level. */
export interface Marker {
  readonly x: number;
  readonly y: number;
  readonly label: string;
  /** Whether the label is out of the flight's way below the spot, rather than above it. */
  readonly below: boolean;
  readonly tone: 'good' | 'warn' | 'bad';
}

export function centreOf({ cosmo }: Level, { x, y }: State): { x: number; y: number } {
  return { x: x + cosmo.width / 2, y: y + cosmo.height / 2 };
}

export function placeOf(level: Level, { frame, pipeIndex, edge }: TightSpot): Pick<Marker, 'x' | 'y' | 'below'> {
  const below = edge === 'bottom' || edge === 'floor';
  const pipe = level.pipes[pipeIndex ?? -1];
  if (pipe) return { x: pipe.position + level.pipeWidth / 2, y: pipe.topHeight + (below ? pipe.gap : 0), below };
  return {
    x: xAt(level, frame + 1) + level.cosmo.width / 2,
    y: below ? level.canvasHeight - level.groundHeight : 0,
    below,
  };
}

function framesIn({ cosmo, pipeSpeed }: Level, { left, right }: View): [first: number, end: number] {
  const frameAt = (x: number): number => Math.max(0, Math.round((x - cosmo.x) / pipeSpeed));
  return [frameAt(left - cosmo.width - pipeSpeed), frameAt(right + 2 * pipeSpeed)];
}

/** Every item, or an even sample where a slow level puts more frames in view than a screen has pixels. */
function thinned<Item>(items: readonly Item[]): { sample: Item[]; stride: number } {
  const stride = Math.ceil(items.length / MOST_DRAWN_FRAMES);
  return { sample: items.filter((_, index) => index % stride === 0), stride };
}

export function SafeHeights({ level, view, heights }: { level: Level; view: View; heights: HeightRange[][] }): VNode {
  const { cosmo, pipeSpeed } = level;
  const [first, end] = framesIn(level, view);
  const { sample, stride } = thinned(heights.slice(first, end));
  const bars = sample.flatMap((ranges, offset) => {
    const x = xAt(level, first + offset * stride) + (cosmo.width - pipeSpeed) / 2;
    return ranges.map(([least, most]) => {
      // Under an open ceiling a range may have no top, and a range of one height would not show.
      const top = Math.max(least + cosmo.height / 2, view.top);
      const bottom = Math.max(most + cosmo.height / 2, top + 1 / view.scale);
      return `M${x} ${top}h${pipeSpeed * stride}V${bottom}H${x}z`;
    });
  });
  return <path class="safe-heights" d={bars.join('')} />;
}

export function FlightPath({
  playback,
  view,
  overlays,
}: {
  playback: Playback;
  view: View;
  overlays: Overlays;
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
export function Character({ level: { cosmo }, state }: { level: Level; state: State }): VNode {
  const gaze = Math.max(-1.5, Math.min(1.5, (1.5 * state.velocity) / -cosmo.bouncePower));
  const size = `${Math.max(2, cosmo.width) / 18} ${Math.max(2, cosmo.height) / 18}`;
  return (
    <g class={`character ${state.status}`} transform={`translate(${state.x} ${state.y}) scale(${size})`}>
      <rect class="suit" x="0.5" y="0.5" width="17" height="17" rx="3.5" />
      <rect class="visor" x="5" y="4" width="11" height="8" rx="4" />
      <path class="eyes" d={`M9.5 ${7.5 + gaze}v1M13 ${7.5 + gaze}v1`} />
    </g>
  );
}

export function MarkerView({ marker, view, height }: { marker: Marker; view: View; height: number }): VNode | null {
  const { x, label, tone } = marker;
  const { left, right, top, scale } = view;
  if (x < left || x > right) return null;
  const y = Math.max(top, Math.min(height, marker.y));
  const half = label.length * 3.4 + 10;
  // The label keeps inside the picture.
  const shift = Math.max((left - x) * scale + half + 4, Math.min(0, (right - x) * scale - half - 4));
  const fits = (marker.below ? height - y : y - top) * scale > LABEL_DISTANCE + 12;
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
