import { widthOf } from '../model/pipes/passages';
import { describePassing, formatChance } from '../people/describe';
import type { PlayerOptions } from '../people/options';
import { followPlayers } from '../people/pass-chance';
import { disc, round } from './markup';
import type { Scene } from './scene';
import { COLOURS } from './style';

/** Deaths within a square this many pixels wide are drawn as one. */
const SPOT_SIZE = 12;
/** Of the deadliest spot. The others have areas in proportion, down to the smallest that can be seen. */
const [LARGEST_RADIUS, SMALLEST_RADIUS] = [9, 0.8];
/** A pipe that ends fewer attempts gets no label. */
const LEAST_LABELLED = 0.001;

interface Spot {
  share: number;
  /** Each weighted by its share. */
  sumOfX: number;
  sumOfY: number;
}

/** Where the middle of the hitbox is as players die, and on each pipe the share of all attempts that end there. */
export function drawDeaths(
  scene: Scene,
  player: PlayerOptions,
  isPassable: boolean,
): { markup: string[]; summary: string } {
  const { level, view, zoom } = scene;
  const spots = new Map<string, Spot>();
  const result = followPlayers(level, player, (frame, height, share) => {
    const [x, y] = scene.middleOf({ frameNumber: frame + 1, y: height });
    const key = `${Math.round(x / SPOT_SIZE)} ${Math.round(y / SPOT_SIZE)}`;
    const spot = spots.get(key) ?? { share: 0, sumOfX: 0, sumOfY: 0 };
    spots.set(key, { share: spot.share + share, sumOfX: spot.sumOfX + share * x, sumOfY: spot.sumOfY + share * y });
  });
  const most = [...spots.values()].reduce((found, { share }) => Math.max(found, share), LEAST_LABELLED);
  const discs = [...spots.values()].flatMap(({ share, sumOfX, sumOfY }) => {
    const radius = round(LARGEST_RADIUS * Math.sqrt(share / most));
    return radius < SMALLEST_RADIUS ? [] : [disc(sumOfX / share, sumOfY / share, radius)];
  });
  const labels = result.endsAt.flatMap((share, index) => {
    const pipe = level.pipes[index]!;
    const x = round(zoom * (pipe.position + widthOf(level, pipe) / 2));
    const y = round(Math.max(view.top, scene.ceiling ?? view.top) + 14);
    return share < LEAST_LABELLED ? [] : [`<text x="${x}" y="${y}">${formatChance(share)}</text>`];
  });
  return {
    markup: [
      `<path class="deaths" fill="${COLOURS.deaths}" fill-opacity="0.75" d="${discs.join('')}"/>`,
      '<g font-weight="600" text-anchor="middle" stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke">',
      ...labels,
      '</g>',
    ],
    // The estimate can miss a very narrow way through, and only the exact search can say that there is none.
    summary: describePassing({ ...result, chance: result.chance || (isPassable ? Number.MIN_VALUE : 0) }, player),
  };
}
