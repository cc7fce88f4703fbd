import type { Pipe } from '@games/cosmo-physics';
import type { Tier, Estimate } from './life-table';
import { PIPES_AFTER, PIPES_BEFORE, type Run } from './run';

/** Above this risk, pipes too rare for the sample to hold could add little. */
const SMALL_RISK = 0.02;
/** Pipes are cheap to deal and dear to fly, so this many are dealt and only the steepest flown. */
const DEALT_PIPES = 10_000;
/** Fewer do if they hold this many deaths already, since a still rarer pipe could add little. */
const ENOUGH_DEATHS = 10;
/** Fewer are dealt if they would take more frames than this, which is well within what a level may have. */
const MOST_FRAMES = 1e6;
/** Each pipe that is flown stands for this many times as many as the one before. */
const GROWTH = 5;
/** Steps that coarse leave the sum this uncertain: a factor of two each way. */
const ERROR_SHARE = 0.35;
/** The plain sample has enough pipes that are no steeper than this share of all. */
const RARE = 0.03;
/** A smaller risk shows in no forecast. */
const LEAST_RISK = 1e-5;

/**
 * The risk of the long run, corrected for rare pipes. In an easy game most deaths come at the steepest climbs and dives,
 * of which a few hundred pipes may hold none. What those alone add to the risk is a floor under it.
 */
export function riskOfSteepPipes({ first, risk }: Tier, runOf: (pipes: number) => Run): Estimate {
  if (risk.value > SMALL_RISK) return risk;
  const from = first + PIPES_BEFORE;
  const { frames, level } = runOf(from + PIPES_AFTER);
  const count = Math.ceil(
    Math.min(DEALT_PIPES, ENOUGH_DEATHS / risk.value, (MOST_FRAMES * level.pipes.length) / frames),
  );
  const run = runOf(from + count + 1 + PIPES_AFTER);
  let steep = 0;
  for (const direction of [-1, 1]) {
    const ranked = steepestFirst(run.level.pipes, from, count, direction);
    for (let rank = 0, width = 1; rank < RARE * count; rank += width, width *= GROWTH) {
      const pipe = ranked[Math.min(count - 1, rank + (width >> 1))]!;
      // A player may die in making ready for a steep pipe, or in leaving it.
      const around = run.risks(pipe - 1, pipe + 2);
      const deaths = 1 - around.reduce((left, one) => left * (1 - one.risk), 1);
      steep += (deaths * width) / count;
      // Less steep pipes are no worse, so stop if even all the rare ones at this rate would stay below the risk.
      if (deaths * RARE < Math.max(risk.value, LEAST_RISK) / 2) break;
    }
  }
  return { value: Math.max(risk.value, steep), error: Math.max(risk.error, ERROR_SHARE * steep) };
}

/** The indexes of `count` pipes, by how fast a flight must climb (-1) or dive (1) to them. A narrow gap counts as further. */
function steepestFirst(pipes: readonly Pipe[], from: number, count: number, direction: number): number[] {
  const indexes = Array.from({ length: count }, (_, later) => from + later);
  const widest = indexes.reduce((most, index) => Math.max(most, pipes[index]!.gap), 0);
  const slopes = indexes.map((index) => {
    const [last, pipe] = [pipes[index - 1]!, pipes[index]!];
    const shift = direction * (pipe.topHeight + pipe.gap / 2 - (last.topHeight + last.gap / 2));
    return (shift + widest - (pipe.gap + last.gap) / 2) / (pipe.position - last.position);
  });
  return indexes.sort((a, b) => slopes[b - from]! - slopes[a - from]!);
}
