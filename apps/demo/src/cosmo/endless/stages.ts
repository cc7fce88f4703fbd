import type { Game, Level } from '@games/cosmo-physics';
import { sampleLevel } from '@games/cosmo-physics/games';
import { leastOf, mapChoice } from './choice-text';
import { inAllStages, withEndless, withRules } from './constants';
import { SAMPLED_PIPES } from './games';
import { tidy } from './units';

/** What the stages before the last one share of a tour, so that its search stays within seconds. */
const TOURED_PIPES = 100;

export function narrowestGapOf({ endless }: Game): number {
  return Math.min(...[endless, ...(endless.stages ?? [])].map(({ gap = Infinity }) => leastOf(gap)));
}

/** Moves the narrowest gap to `least`. Wider stages stay as they are, unless they would then be narrower. */
export function withNarrowestGap(game: Game, least: number): Game {
  const widestMoved = Math.max(least, narrowestGapOf(game));
  return inAllStages(game, ({ gap }) =>
    gap === undefined || leastOf(gap) > widestMoved
      ? { gap }
      : {
          gap: mapChoice(
            gap,
            (value) => tidy(value - leastOf(gap) + least),
            (step) => step,
          ),
        },
  );
}

/** Some pipes of each of a game's stages and speeds. */
export interface Tour {
  readonly level: Level;
  /** Where a pipe of the level would come in the game. */
  readonly placeOf: (index: number) => number;
}

export function tourOf(game: Game): Tour {
  const { stages = [] } = game.endless;
  const { speeds = [] } = game.rules;
  const starts = [...new Set([0, ...[...stages, ...speeds].map(({ after }) => after)])].sort(
    (one, other) => one - other,
  );
  const most = Math.max(1, Math.min(SAMPLED_PIPES, Math.floor(TOURED_PIPES / starts.length)));
  const toured = [0];
  for (let next = 1; next < starts.length; next++)
    toured.push(toured.at(-1)! + Math.min(most, starts[next]! - starts[next - 1]!));
  const sooner = <Step extends { after: number }>(step: Step): Step => ({
    ...step,
    after: toured[starts.indexOf(step.after)]!,
  });
  const short = withRules(withEndless(game, { stages: stages.map(sooner) }), { speeds: speeds.map(sooner) });
  return {
    level: sampleLevel(short, { seed: 1, pipes: toured.at(-1)! + SAMPLED_PIPES }),
    placeOf: (index) => {
      const part = toured.findLastIndex((start) => start <= index);
      return starts[part]! + index - toured[part]!;
    },
  };
}
