import { type Game, type GameInput, type Level, parseLevel, type Unsure } from '@games/cosmo-physics';
import { integerFrom } from '@games/internal';
import { Budget, type SearchLimits } from '../input/budget';
import { readGame } from '../input/read';
import { compileGame, levelOf } from '../model/endless/endless-game';
import { withSpacings } from '../model/endless/timer';
import { doubting } from '../model/endless/unsure';
import { checkOptions, type FlightLimits, flightRules, limitRules } from '../input/options';
import { type EndlessProof, MAX_SIGHT } from '../proof/endless-format';
import type { Proof } from '../proof/format';
import { verifyProof } from '../proof/verify';
import { proveImpassable } from '../questions/blocks/prove';
import { limitsWithin } from './effort';
import { QUICK, THOROUGH } from './killing-run';
import { findKillingRuns } from './killing-runs';
import { type Attempt, findSafeStates, REJECTED, verified } from './prove-safe';
import { Situations } from './situations';
import { withTraps } from './trap';

/** Options of `judgeEndless`, `limitsOf` and `gapLimits`. */
export interface EndlessOptions extends SearchLimits, FlightLimits {
  /** The most pipes that a pilot may need to see, from 1 to 8. 3 by default. */
  readonly maxSight?: number | undefined;
}

/** A pilot who sees the next `sight` pipes never dies, whatever the game draws and however its unsure rules are. */
export interface Safe {
  readonly verdict: 'safe';
  /** The least sight for which that could be shown. */
  readonly sight: number;
  /** For a game without a `canvasWidth`: it is safe on any screen whose right edge is this far ahead of `cosmo.x`. */
  readonly lookahead?: number;
  /** For `verifyEndless` and `createEndlessPilot`. */
  readonly proof: EndlessProof;
}

/** Pipes that a game can draw, and that no flight passes. */
export interface KillingRun {
  readonly level: Level;
  /** For `verifyProof`. Absent if `minMargin` or `minBounceInterval` narrows the flights, which no such proof covers. */
  readonly proof?: Proof;
}

/** The game has a killing run. `level` has its rules as they are written. */
export interface Unbeatable extends KillingRun {
  readonly verdict: 'unbeatable';
  /** If the game can be read in several ways, a run for each of the most lenient. Any other is stricter than one of them. */
  readonly readings?: readonly KillingRun[];
}

/** Neither a proof of safety nor a killing run was found. */
export interface Undecided {
  readonly verdict: 'undecided';
  /** How the search for a proof ended at each sight. */
  readonly tried: readonly Attempt[];
  /** In a game with `rules.unsure`, those of them to settle. */
  readonly dependsOn?: readonly Unsure[];
  /** If the screen is what stands in the way: the game is safe on one whose right edge is this far ahead of `cosmo.x`. */
  readonly lookahead?: number;
}

/** What `judgeEndless` found. It is plain data, so a worker can post it. */
export type Judgement = Safe | Unbeatable | Undecided;

export const DEFAULT_SIGHT = 3;
export const endlessRules = { maxSight: integerFrom(1, MAX_SIGHT), ...flightRules, ...limitRules };

/**
 * Whether a game that draws pipes for ever can always be beaten. A verdict's proof has been accepted by an
 * independent verifier.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { judgeEndless } from '@games/cosmo-planner/endless';
 *
 * const game = games['flappy-bird-gymnasium'];
 * console.log(judgeEndless(game).verdict); // safe
 * console.log(judgeEndless({ ...game, endless: { ...game.endless, gap: 40 } }).verdict); // unbeatable
 * ```
 */
export function judgeEndless(game: GameInput, options: EndlessOptions = {}): Judgement {
  const checked = checkOptions(options, endlessRules);
  const budget = new Budget(checked);
  const written = readGame(game);
  const found = examine(written, checked, budget);
  if (found instanceof Situations) {
    const needs = written.canvasWidth === undefined && { lookahead: lookaheadOf(found) };
    return { verdict: 'safe', sight: found.outlook.sight, ...needs, proof: verified(found, budget) };
  }
  if ('tried' in found) return explained(written, found.tried, checked, budget);

  const proven = (level: Level): KillingRun => {
    if (checked.minMargin || checked.minBounceInterval! > 1) return { level };
    const proof = proveImpassable(level, limitsWithin(budget));
    if (!proof || !verifyProof(level, proof, limitsWithin(budget))) throw new Error(REJECTED);
    return { level, proof };
  };
  const { runs } = found;
  const readings = (runs.length > 1 || written.rules.unsure) && { readings: runs.map(proven) };
  return { verdict: 'unbeatable', ...proven(parseLevel(levelOf(written, runs[0]!.pipes))), ...readings };
}

/** The safe states of a game, or its killing runs, or else what was tried. No verifier has seen any of them yet. */
export function examine(
  game: Game,
  options: EndlessOptions,
  budget: Budget,
  seeksRuns = true,
): Situations | { runs: Level[] } | { tried: Attempt[] } {
  const compiled = compileGame(game, options, budget);
  const tried: Attempt[] = [];
  while (tried.length < (options.maxSight ?? DEFAULT_SIGHT) && tried.at(-1)?.outcome !== 'off-screen') {
    const found = findSafeStates(compiled, tried.length + 1, budget);
    if (found instanceof Situations) return found;
    const runs = tried.push(found) === 1 && seeksRuns && findKillingRuns(game, options, QUICK, budget);
    if (runs) return { runs };
  }
  const runs = seeksRuns && findKillingRuns(game, options, THOROUGH, budget);
  return runs ? { runs } : { tried };
}

/** One pixel more, so that rounding cannot cost a frame. */
function lookaheadOf({ reach, outlook: { game } }: Situations): number {
  const { pixel } = game.course;
  return (Math.floor((reach + game.back - game.source.pipeWidth) / pixel) + 1) * pixel;
}

/** Looks for what keeps a game from a verdict: its unsure rules, its screen, or pipes that trap every pilot. */
function explained(game: Game, tried: readonly Attempt[], options: EndlessOptions, budget: Budget): Undecided {
  const wide = game.canvasWidth && examine({ ...game, canvasWidth: undefined }, options, budget, false);
  return {
    verdict: 'undecided',
    tried: withTraps(compileGame(withSpacings(game, 'none'), options, budget), tried, budget),
    ...(wide instanceof Situations && { lookahead: lookaheadOf(wide) }),
    ...(game.rules.unsure && { dependsOn: rulesToSettle(game, game.rules.unsure, options, budget) }),
  };
}

/** Judges the game as written, and doubts one rule after another. Those whose doubt undoes that verdict are to be settled. */
function rulesToSettle(game: Game, unsure: readonly Unsure[], options: EndlessOptions, budget: Budget): Unsure[] {
  const settled = unsure.length > 1 && examine(doubting(game, []), options, budget);
  if (!settled || 'tried' in settled) return [...unsure];
  const idle: Unsure[] = [];
  for (const name of unsure) {
    const doubted = doubting(game, [...idle, name]);
    const holds =
      idle.length < unsure.length - 1 &&
      (settled instanceof Situations
        ? examine(doubted, options, budget, false) instanceof Situations
        : findKillingRuns(doubted, options, [...QUICK, ...THOROUGH], budget));
    if (holds) idle.push(name);
  }
  return unsure.filter((name) => !idle.includes(name));
}
