// What `cosmo endless` found out, and how it says so.
import type { Game } from '@games/cosmo-physics';
import { describeBlock } from '../describe';
import type { GapLimits, Judgement } from '../endless';
import { describeJudgement, describeLimits } from '../endless/describe';
import type { Limited } from '../endless/bracket';
import type { Impassable } from '../index';
import { formatLength, pixelOf } from '../model/pixel';
import { coveringOf, type Covering, describeCovering } from './covering';

/** What is missing was not asked for, or is listed in `unfinished`. */
export interface Findings {
  readonly game: Game;
  readonly judgement: Judgement | undefined;
  /** Where every flight ends, if the floor or the ceiling does that before any pipe can. */
  readonly grounded?: Impassable | undefined;
  /** For an unbeatable game, a `maxJump` that was shown to make it safe. Null if none was. */
  readonly maxJump?: number | null | undefined;
  readonly limits: Partial<Record<Limited, GapLimits>>;
  /** The parts that ran out of time or memory, each with its cause. */
  readonly unfinished: readonly string[];
}

function coveringIn({ game, judgement }: Findings): Covering | undefined {
  return judgement && judgement.verdict !== 'undecided' ? coveringOf(game, judgement.verdict === 'safe') : undefined;
}

/** @param demands The margin and the pace that were asked for, in words. */
export function asText(source: string, findings: Findings, demands: string): string {
  const { game, judgement, grounded, maxJump, limits, unfinished } = findings;
  const verdict = grounded
    ? `unbeatable: ${describeBlock(grounded)}`
    : judgement
      ? describeJudgement(judgement, pixelOf(game))
      : 'undecided';
  const pipes = judgement?.verdict === 'unbeatable' && !grounded ? judgement.level.pipes : [];
  const asked = verdict.replace(/^\w+/, `$&${demands}`);
  return [
    `${source}: ${[asked, ...unfinished].join(', ')}${describeCovering(coveringIn(findings))}`,
    ...pipes.map(({ position, topHeight, gap }) => `  position ${position}, topHeight ${topHeight}, gap ${gap}`),
    ...(maxJump === undefined ? [] : [describeSuggestion(game, maxJump)]),
    ...Object.entries(limits).map(
      ([name, found]) => describeLimits(name as Limited, found) + inEveryStage(game, name as Limited),
    ),
  ].join('\n');
}

export function asJson(source: string, findings: Findings): object {
  const { judgement, maxJump, limits, unfinished } = findings;
  return {
    source,
    ...(judgement ?? { verdict: 'undecided' }),
    proof: undefined,
    readings: judgement?.verdict === 'unbeatable' ? judgement.readings?.map(({ level }) => ({ level })) : undefined,
    maxJump,
    ...(Object.keys(limits).length > 0 && { limits }),
    covering: coveringIn(findings),
    ...(unfinished.length > 0 && { unfinished }),
  };
}

function describeSuggestion(game: Game, maxJump: number | null): string {
  if (maxJump === null) return 'no maxJump was found that makes it safe';
  return `to make it safe, keep each top within ${formatLength(maxJump, pixelOf(game))} of the last: "maxJump": ${maxJump}${inEveryStage(game, 'maxJump')}`;
}

/** The value replaces a ramp, where `cosmo tune` would move it. */
function inEveryStage({ endless }: Game, name: Limited): string {
  return endless.stages?.some((stage) => stage[name] !== undefined) ? ', in each stage too' : '';
}
