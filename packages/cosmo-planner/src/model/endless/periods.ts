import { type Game, parseGame, type Stage } from '@games/cosmo-physics';
import { withSpacings } from './timer';

/** All the draws, and the speed, from one pipe on. */
export type Period = Stage & { readonly pipeSpeed: number };

/** The draws and the speed wherever they change. A stage that changes nothing is left out. */
export function periodsOf(game: Game): Period[] {
  const { endless, rules, pipeSpeed } = withSpacings(game, 'none');
  const { spacing, topHeight, gap, maxJump } = endless;
  const periods: Period[] = [{ after: 0, spacing, topHeight, gap, maxJump, pipeSpeed }];
  for (const change of [...(endless.stages ?? []), ...(rules.speeds ?? [])].sort((a, b) => a.after - b.after)) {
    const last = periods.at(-1)!;
    const next = { ...last, ...change };
    const isKept = (key: keyof Period): boolean =>
      key === 'after' || next[key] === last[key] || JSON.stringify(next[key]) === JSON.stringify(last[key]);
    if ((Object.keys(change) as (keyof Period)[]).every(isKept)) continue;
    periods.splice(periods.length - (last.after === next.after ? 1 : 0), 1, next);
  }
  return periods;
}

/** The game with other periods, of which the first begins at pipe 0. */
export function withPeriods(game: Game, periods: readonly Period[]): Game {
  const [{ pipeSpeed, spacing, topHeight, gap, maxJump }, ...later] = periods as [Period, ...Period[]];
  return parseGame({
    ...game,
    pipeSpeed,
    rules: { ...game.rules, speeds: game.rules.speeds && later.map(({ after, pipeSpeed }) => ({ after, pipeSpeed })) },
    endless: {
      ...{ firstPosition: game.endless.firstPosition, spacing, topHeight, gap, maxJump },
      stages: later.map((period) => ({ ...period, pipeSpeed: undefined })),
    },
  });
}
