// The level itself: what the picture shows whatever is flown through it.
import type { Pipe } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import { widthOf } from '../model/pipes/passages';
import { box, round } from './markup';
import type { Scene } from './scene';
import { COLOURS } from './style';

/** More steps than this across a moving pipe could not be told apart. */
const MOST_SLICES = 100;

/** The pipes, over a paler band for the whole sweep of each edge that moves, and the `limit` in a colour of its own. */
export function drawPipes(scene: Scene, limit: Pipe | undefined): string[] {
  const { level, zoom } = scene;
  const sweeps = level.pipes.map((pipe) => {
    const { position, topHeight, gap, offsets } = pipe;
    if (!offsets) return '';
    const [least, most] = [Math.min(...offsets), Math.max(...offsets)];
    const band = (edge: number): string =>
      box(zoom * position, zoom * (edge + least), zoom * widthOf(level, pipe), zoom * (most - least));
    return band(topHeight) + band(topHeight + gap);
  });
  return [
    ...(sweeps.some(Boolean)
      ? [`<path class="sweep" fill="${COLOURS.sweep}" fill-opacity="0.6" d="${sweeps.join('')}"/>`]
      : []),
    `<path class="pipes" fill="${COLOURS.pipe}" d="${level.pipes.map((pipe) => pipeShape(scene, pipe)).join('')}"/>`,
    ...(limit ? [`<path class="limit" fill="${COLOURS.limit}" d="${pipeShape(scene, limit)}"/>`] : []),
  ];
}

/** A moving pipe is drawn in upright slices, each as it stands in the frame when the middle of the hitbox is there. */
function pipeShape(scene: Scene, pipe: Pipe): string {
  const { level, course, view, zoom } = scene;
  const { position, topHeight, gap, offsets } = pipe;
  const [start, end] = [zoom * position, zoom * (position + widthOf(level, pipe))];
  const slice = (left: number, right: number, offset: number): string => {
    const [top, bottom] = [zoom * (topHeight + offset), zoom * (topHeight + offset + gap)];
    return (
      box(left, view.top, right - left, Math.max(0, top - view.top)) +
      box(left, bottom, right - left, Math.max(0, view.top + view.height - bottom))
    );
  };
  if (!offsets) return slice(start, end, 0);

  const leftOfTest = (frame: number): number => scene.leftOf(frame + 1 - course.pipeLag);
  const frameAt = (x: number): number => firstThat((frame) => leftOfTest(frame + 1) > x, 0, course.frames);
  const [first, last] = [frameAt(start), frameAt(end)];
  const stride = Math.max(1, Math.ceil((last - first) / MOST_SLICES));
  let data = '';
  for (let frame = first, left = start; left < end; frame += stride) {
    const right = frame + stride > last ? end : leftOfTest(frame + stride);
    data += slice(left, right, offsets[frame % offsets.length]!);
    left = right;
  }
  return data;
}

/** The ground, the ceiling and the line above which bounces are ignored, with a label where a rule is unusual. */
export function drawBounds(scene: Scene): string[] {
  const { course, view, zoom, ceiling } = scene;
  const floor = zoom * course.ground;
  const label = (y: number, text: string): string =>
    `<text x="${view.left + 3}" y="${round(y)}" font-size="7">${text}</text>`;
  const parts = [`<path fill="${COLOURS.ground}" d="${box(view.left, floor, view.width, view.height)}"/>`];
  if (!course.groundIsFatal) {
    parts.push(label(Math.min(floor + 8, zoom * scene.level.canvasHeight - 3), 'the floor is safe'));
  }
  if (ceiling !== undefined) {
    parts.push(
      `<path class="ceiling" fill="${COLOURS.ground}" d="${box(view.left, view.top, view.width, ceiling - view.top)}"/>`,
      label(ceiling - 3, course.fatalCeiling > -Infinity ? 'the ceiling is fatal' : 'the ceiling is safe'),
    );
  }
  if (course.stops.noBounceAbove > -Infinity) {
    const y = scene.y(course.stops.noBounceAbove);
    parts.push(
      `<path class="no-bounce" stroke="${COLOURS.ink}" stroke-width="0.5" stroke-dasharray="3 3" d="M${view.left} ${round(y)}h${view.width}"/>`,
      label(y + 8, 'no bounce above this line'),
    );
  }
  return parts;
}
