// A player whose taps scatter over many frames cannot tell those frames apart. So the game is flown in longer frames,
// and a forecast costs the same at any frame rate.
import type { Game, Level } from '@games/cosmo-physics';
import { coarsenerOf, strideOf } from '../../model/longer-frames';
import { DEVIATIONS_OF_REACH, frameTimeOf, type Hand, handOf } from '../options';

/** A player, in frames that are `stride` of the game's. */
export interface CoarsePlayer {
  readonly hand: Hand;
  readonly stride: number;
  readonly coarsen: (level: Level) => Level;
}

/** @param mostReach Over how many of the longer frames a tap may land, each way. */
export function coarsePlayerOf(game: Game, precisionMs: number, holds: boolean, mostReach: number): CoarsePlayer {
  const deviation = precisionMs / frameTimeOf(game, 'invalid-game');
  // One tap follows another after this many frames on average, which limits a climb. The longer frames keep it.
  const period = Math.ceil(DEVIATIONS_OF_REACH * deviation) + 1;
  const stride = strideOf(game, period, mostReach + 1);
  if (stride <= 1) return { hand: handOf(deviation, holds), stride: 1, coarsen: (level) => level };
  // To aim at one of the longer frames is itself an error, of the variance of an even spread.
  const own = Math.sqrt((deviation / stride) ** 2 - (1 - stride ** -2) / 12);
  return {
    hand: handOf(own, holds, Math.round(period / stride) - 1),
    stride,
    coarsen: coarsenerOf(game, stride, holds),
  };
}
