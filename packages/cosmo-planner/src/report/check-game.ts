import { type Game, type GameInput, type Level, readJson, type Unsure } from '@games/cosmo-physics';
import { withoutNulls } from '@games/internal';
import { type Cure, cureOf } from '../endless/cures';
import { type Judgement, judgeEndless } from '../endless/judge';
import { Budget } from '../input/budget';
import { readGame } from '../input/read';
import { aControl, aSeed, checkOptions, limitRules } from '../input/options';
import { TimeShare, USUAL_SECONDS } from '../input/time-share';
import { readDial } from '../model/dials';
import { AUDIENCE_NAMES, type AudienceName, AUDIENCES } from '../people/audience';
import { type Forecast, type ForecastOptions, summarise } from '../people/forecast';
import { whoPlays } from '../people/options';
import { Ladder } from '../people/sample/ladder';
import { samplePerfectPlay } from '../people/sample/perfect';
import { sideOf } from '../people/sample/survival';
import { assumptionsOf } from './assumed';

/** Options of `checkGame`. With an `audience`, only that is forecast. `timeLimitMs` is 60,000 by default. */
export type CheckOptions = Omit<ForecastOptions, 'precisionMs'>;

/** All that a maker needs to know of a game. It is plain JSON. */
export interface Report {
  /** Whether it can always be beaten, as from `judgeEndless`. */
  readonly verdict: Judgement['verdict'];
  /** The unsure rules to settle for a verdict. */
  readonly dependsOn: readonly Unsure[];
  /** How far ahead a screen must reach for the game to be safe, if it has no `canvasWidth` or too small a one. */
  readonly lookahead?: number;
  /** For an unbeatable game, pipes that no flight passes. */
  readonly killingRun?: Level;
  /** For such a game, the chance that a pipe is impossible, where that is greatest. */
  readonly killRisk?: number;
  /** The index of the pipe from which that holds, and whether no such pipe was drawn, so that the chance is below it. */
  readonly killDetail?: { readonly fromPipe: number; readonly isUpperBound: boolean };
  /** For such a game, each change of the gap, the jump or the spacing that makes it safe, the smallest first. */
  readonly cures: readonly Cure[];
  /** What each audience will score. It is empty for a game without a `frameTime`. */
  readonly scores: Readonly<Partial<Record<AudienceName | 'calibrated', Forecast>>>;
  /** A sentence for each default that the file leaves to us, and that bears on the verdict. */
  readonly assumed: readonly string[];
  /** The parts that ran out of time or memory. */
  readonly unfinished: readonly string[];
}

const RULES = { audience: whoPlays.audience, control: aControl, seed: aSeed, ...limitRules };
const CURES = [
  ['gap', 'wider gap'] as const,
  ['maxJump', 'smaller jump'] as const,
  ['spacing', 'wider spacing'] as const,
];
/** No part may take all the time that is left. The verdict gets this share of it. */
const SHARE_FOR_VERDICT = 2 / 3;
/** Enough to tell one impossible pipe in 5,000 from none. */
const KILL_EFFORT = 0.35;

/**
 * The one report on a game: whether it can always be beaten, what would cure it if not, what people will score, and what
 * was assumed. It does not throw when time runs out, but lists what is `unfinished`.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { checkGame } from '@games/cosmo-planner/report';
 *
 * const { verdict, scores } = checkGame(games['flappy-bird-gymnasium']);
 * console.log(verdict, scores.newcomers?.medianScore); // safe 1
 * ```
 */
export function checkGame(game: GameInput, options: CheckOptions = {}): Report {
  const { timeLimitMs = 1000 * USUAL_SECONDS, onProgress, ...checked } = checkOptions(options, RULES);
  const written = readJson(game) as GameInput;
  const parsed = readGame(written);
  const time = new TimeShare({ timeLimitMs, onProgress });
  const judgement = time.within('verdict', (limits) => judgeEndless(parsed, limits), SHARE_FOR_VERDICT);
  const scores = parsed.frameTime ? scoresOf(parsed, checked, time) : {};
  const lookahead = judgement?.verdict === 'unbeatable' ? undefined : judgement?.lookahead;
  const killingRun = judgement?.verdict === 'unbeatable' ? judgement.level : undefined;
  return withoutNulls({
    verdict: judgement?.verdict ?? 'undecided',
    dependsOn: (judgement?.verdict === 'undecided' && judgement.dependsOn) || [],
    lookahead,
    killingRun,
    ...(killingRun &&
      time.within(
        'chance of an impossible pipe',
        (limits) => killRiskOf(parsed, checked.seed, new Budget(limits)),
        1 / 4,
      )),
    cures: killingRun ? curesOf(parsed, time) : [],
    scores,
    assumed: assumptionsOf(parsed, written.rules ?? {}, lookahead),
    unfinished: time.unfinished,
  });
}

/** The audiences share their measurements, so three cost little more than one. */
function scoresOf(game: Game, { audience, control, seed = 1 }: CheckOptions, time: TimeShare): Report['scores'] {
  const ladder = new Ladder(game, control === 'hold', seed);
  const asked =
    typeof audience === 'object'
      ? [['calibrated', audience] as const]
      : (audience ? [audience] : AUDIENCE_NAMES).map((name) => [name, AUDIENCES[name]] as const);
  const forecasts = asked.map(([name, people]) => [
    name,
    time.within(
      `scores of ${name === 'calibrated' ? 'your players' : name}`,
      (limits) => summarise(ladder.curveOf(people, new Budget(limits))),
      1 / 2,
    ),
  ]);
  return withoutNulls(Object.fromEntries(forecasts) as Report['scores']);
}

function killRiskOf(game: Game, seed = 1, budget: Budget): Pick<Report, 'killRisk' | 'killDetail'> {
  const { tiers, pipes } = samplePerfectPlay(game, seed, KILL_EFFORT, budget);
  // By the low end of each range, since a single pipe's small sample can be high by chance.
  const { first, risk } = tiers.reduce((worst, tier) =>
    sideOf(tier.risk, -1) > sideOf(worst.risk, -1) ? tier : worst,
  );
  // The rule of three: what did not happen in n tries has a chance below 3 / n.
  const killRisk = Number((risk.value || 3 / pipes).toPrecision(2));
  return { killRisk, killDetail: { fromPipe: first, isUpperBound: risk.value === 0 } };
}

function curesOf(game: Game, time: TimeShare): Cure[] {
  const change = ({ vary, value }: Cure): number => Math.abs(Math.log(value / readDial(game, vary)));
  return CURES.flatMap(([vary, words], index) => {
    return time.within(`cure by a ${words}`, (limits) => cureOf(game, vary, limits), 1 / (CURES.length - index)) ?? [];
  }).sort((a, b) => change(a) - change(b));
}
