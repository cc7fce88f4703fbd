// The level itself: what the picture shows whatever is flown through it.
import type { Level, Pipe } from '@games/cosmo-physics';
import { box, round } from './markup';
import { COLOURS, LEAST_WIDTH, PADDING } from './style';

/** The part of the level that the picture shows. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export type Point = readonly [x: number, y: number];

/** Room above a ceiling for its band and label. */
const CEILING_BAND = 10;
/** More steps than this across a moving pipe could not be told apart. */
const MOST_SLICES = 100;

/**
 * The middle of the hitbox of a state. A game that tests its pipes early pairs each y with the x of the frame before or
 * after, and the picture does the same, so that the flight touches a pipe exactly where the game says it does.
 */
export function middleOf({ cosmo, rules, pipeSpeed }: Level, x: number, y: number): Point {
  const { x: across, y: down } = rules.hitboxOffset ?? { x: 0, y: 0 };
  const shift = { last: 0, 'before-pipes-move': -pipeSpeed, 'before-cosmo-moves': pipeSpeed }[rules.pipeTest ?? 'last'];
  return [x + shift + across + cosmo.width / 2, y + down + cosmo.height / 2];
}

/** A delayed bounce turns the flight one frame after it is asked for. */
export function turnLag({ rules }: Level): number {
  return rules.bounce === 'delayed' && !rules.motion ? 1 : 0;
}

export function viewOf(level: Level, middles: readonly Point[]): View {
  const { cosmo, pipes, pipeWidth, canvasHeight } = level;
  const left = Math.floor(middles[0]![0] - cosmo.width / 2) - PADDING;
  const lastEnd = pipes.reduce((most, { position, width = pipeWidth }) => Math.max(most, position + width), -Infinity);
  const right = Math.max(lastEnd, middles.at(-1)![0]) + cosmo.width + PADDING;
  const ceiling = ceilingOf(level);
  const highest = ceiling === undefined ? 0 : Math.min(0, ceiling - CEILING_BAND);
  const top = Math.floor(middles.reduce((least, [, y]) => Math.min(least, y - cosmo.height / 2), highest));
  return { left, top, width: Math.max(LEAST_WIDTH, Math.ceil(right - left)), height: Math.ceil(canvasHeight - top) };
}

/** Where the top of the hitbox meets the ceiling, unless there is none or it is the picture's own edge. */
function ceilingOf({ rules }: Level): number | undefined {
  const y = (rules.ceilingY ?? 0) + (rules.hitboxOffset?.y ?? 0);
  return rules.ceiling === 'open' || y === 0 ? undefined : y;
}

/** The pipes, over a paler band for the whole sweep of each edge that moves, and the `limit` in a colour of its own. */
export function drawPipes(level: Level, view: View, limit: Pipe | undefined): string[] {
  const sweeps = level.pipes.map(({ position, width = level.pipeWidth, topHeight, gap, offsets }) => {
    if (!offsets) return '';
    const [least, most] = [Math.min(...offsets), Math.max(...offsets)];
    return [topHeight, topHeight + gap].map((edge) => box(position, edge + least, width, most - least)).join('');
  });
  return [
    ...(sweeps.some(Boolean)
      ? [`<path class="sweep" fill="${COLOURS.sweep}" fill-opacity="0.6" d="${sweeps.join('')}"/>`]
      : []),
    `<path class="pipes" fill="${COLOURS.pipe}" d="${level.pipes.map((pipe) => pipeShape(level, view, pipe)).join('')}"/>`,
    ...(limit ? [`<path class="limit" fill="${COLOURS.limit}" d="${pipeShape(level, view, limit)}"/>`] : []),
  ];
}

/** A moving pipe is drawn in upright slices, each as it stands in the frame when the middle of the hitbox is there. */
function pipeShape(level: Level, view: View, pipe: Pipe): string {
  const { position, width = level.pipeWidth, topHeight, gap, offsets } = pipe;
  const slice = (left: number, right: number, top: number): string =>
    box(left, view.top, right - left, Math.max(0, top - view.top)) +
    box(left, top + gap, right - left, Math.max(0, view.top + view.height - top - gap));
  if (!offsets) return slice(position, position + width, topHeight);

  const { cosmo, pipeSpeed, rules } = level;
  const [start] = middleOf(level, cosmo.x, cosmo.y);
  const inFrameZero = rules.pipeTest === 'before-cosmo-moves' ? start : start + pipeSpeed;
  const stride = Math.max(1, Math.ceil(width / pipeSpeed / MOST_SLICES));
  let data = '';
  let left = position;
  for (
    let frame = Math.max(0, Math.round((position - inFrameZero) / pipeSpeed));
    left < position + width;
    frame += stride
  ) {
    const right = Math.min(position + width, inFrameZero + (frame + stride - 0.5) * pipeSpeed);
    data += slice(left, right, topHeight + offsets[frame % offsets.length]!);
    left = right;
  }
  return data;
}

/** The ground, the ceiling and the line above which bounces are ignored, with a label where a rule is unusual. */
export function drawBounds(level: Level, view: View): string[] {
  const { rules, canvasHeight, groundHeight } = level;
  const floor = canvasHeight - groundHeight;
  const ceiling = ceilingOf(level);
  const label = (y: number, text: string): string =>
    `<text x="${view.left + 3}" y="${round(y)}" font-size="7">${text}</text>`;
  const parts = [`<path fill="${COLOURS.ground}" d="${box(view.left, floor, view.width, view.height)}"/>`];
  if (rules.floor === 'stop') parts.push(label(Math.min(floor + 8, canvasHeight - 3), 'the floor is safe'));
  if (ceiling !== undefined) {
    parts.push(
      `<path class="ceiling" fill="${COLOURS.ground}" d="${box(view.left, view.top, view.width, ceiling - view.top)}"/>`,
      label(ceiling - 3, rules.ceiling === 'fatal' ? 'the ceiling is fatal' : 'the ceiling is safe'),
    );
  }
  if (rules.noBounceAbove !== undefined) {
    const [, y] = middleOf(level, 0, rules.noBounceAbove);
    parts.push(
      `<path class="no-bounce" stroke="${COLOURS.ink}" stroke-width="0.5" stroke-dasharray="3 3" d="M${view.left} ${round(y)}h${view.width}"/>`,
      label(y + 8, 'no bounce above this line'),
    );
  }
  return parts;
}
