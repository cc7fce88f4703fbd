import type { Choice, Game } from '@games/cosmo-physics';
import { type EndlessOptions, judgeEndless } from '../endless';
import { Draws } from '../model/endless/draws';
import { pixelOf } from '../model/pixel';
import { sharing } from './limits';

/** Nobody asked for the suggestion, so the verdict waits no longer for it. */
const SUGGESTING_MS = 20_000;
/** Verdicts grow dear near the true limit, which `limitsOf` finds. Within this share of the tops' range will do. */
const NEAR_ENOUGH = 1 / 8;

/** A large `maxJump` that is shown to make a game safe, if one is found that still lets the top move. */
export function suggestJump(
  game: Game,
  { timeLimitMs = Infinity, onProgress, ...options }: EndlessOptions,
): number | null {
  const { endless } = game;
  const pixel = pixelOf(game);
  const tops = topsOf(game).map((choice) => new Draws(choice));
  const span = Math.max(...tops.map(({ greatest }) => greatest)) - Math.min(...tops.map(({ least }) => least));
  const { within } = sharing({ timeLimitMs: Math.min(timeLimitMs, SUGGESTING_MS), onProgress });
  const isSafe = (maxJump: number): boolean | undefined =>
    within('suggestion', (limits) => {
      const stages = endless.stages?.map((stage) => ({ ...stage, maxJump }));
      // One slow verdict must leave time for a smaller jump.
      const share = { ...options, onProgress, timeLimitMs: limits.timeLimitMs! / 2 };
      return judgeEndless({ ...game, endless: { ...endless, maxJump, stages } }, share).verdict === 'safe';
    });

  let best: number | null = null;
  let [least, most] = [Math.max(1, Math.ceil(leastJumpOf(game) / pixel)), Math.ceil(span / pixel) - 1];
  while (least <= most && (best === null || (most - least) * pixel > NEAR_ENOUGH * span)) {
    const pixels = Math.floor((least + most) / 2);
    if (isSafe(pixels * pixel)) [best, least] = [pixels * pixel, pixels + 1];
    else most = pixels - 1;
  }
  return best;
}

/** The least distance between two tops. A limit below it pins the top, which is no cure that a game maker would want. */
export function leastJumpOf(game: Game): number {
  const jumps = topsOf(game).map((choice) => {
    if (typeof choice === 'object' && 'min' in choice) return choice.step ?? Number.MIN_VALUE;
    const sorted = [...new Set([choice].flat())].sort((a, b) => a - b);
    return Math.min(...sorted.slice(1).map((top, index) => top - sorted[index]!));
  });
  return Math.min(...jumps);
}

function topsOf({ endless }: Game): Choice[] {
  return [endless, ...(endless.stages ?? [])].flatMap(({ topHeight }) => (topHeight === undefined ? [] : [topHeight]));
}
