import type { Level } from '@games/cosmo-physics';
import { describeBlock, describeMargin, describeWindow, plural } from '../describe';
import { formatLength } from '../model/pixel';
import {
  proveImpassable,
  type SearchLimits,
  shortfall,
  type Solution,
  solve,
  type SolveOptions,
  type TapWindow,
  tapWindow,
  type UnfinishedSolve,
} from '../index';
import { type PassChance, passChance, type PlayerOptions } from '../people';
import { describeChance } from '../people/describe';
import { renderSvg, type SvgOptions } from '../svg';
import { type Shared, sharing } from './limits';

export type Objective = NonNullable<SolveOptions['objective']>;

/** What `cosmo solve` was asked about each level. */
export interface Question extends SearchLimits {
  readonly objective: Objective;
  readonly minMargin: number | undefined;
  readonly minBounceInterval: number | undefined;
  readonly wantsShortfall: boolean;
  readonly wantsWindow: boolean;
  readonly wantsChance: boolean;
  readonly player: PlayerOptions;
  readonly wantsSvg: boolean;
  readonly wantsProof: boolean;
}

/** All that was found out about a level. What is missing was not asked for, or is listed in `unfinished`. */
export interface Findings {
  solution?: Solution | undefined;
  /** The objective that the solution is known to meet. */
  meets: Objective;
  shortfall?: number | null | undefined;
  window?: (TapWindow & { readonly milliseconds: number | undefined }) | undefined;
  chance?: (PassChance & PlayerOptions) | undefined;
  svg?: string | undefined;
  proof?: string | undefined;
  /** The parts that ran out of time or memory, each with its cause. */
  readonly unfinished: string[];
}

const PARTS = { safest: 'best margin', fewest: 'fewest bounces' };

/** Answers as much of the question as fits its time limit, the verdict first. */
export function judge(level: Level, question: Question): Findings {
  const { objective, minMargin, minBounceInterval, player, timeLimitMs, onProgress } = question;
  const { within, unfinished } = sharing({ timeLimitMs, onProgress });
  const findings: Findings = { meets: 'any', unfinished };

  let solution = within('verdict', (limits) => solve(level, { minMargin, minBounceInterval, ...limits }));
  if (!solution) return findings;
  if (!solution.passable) {
    if (question.wantsShortfall) findings.shortfall = within('shortfall', (limits) => shortfall(level, limits));
    const proof = question.wantsProof && within('proof', (limits) => proveImpassable(level, limits));
    if (proof) findings.proof = `${JSON.stringify(proof)}\n`;
  } else if (objective !== 'any') {
    within(PARTS[objective], (limits) => {
      try {
        solution = solve(level, { objective, minMargin, minBounceInterval, ...limits });
        findings.meets = objective;
      } catch (error) {
        solution = (error as UnfinishedSolve).best ?? solution;
        throw error;
      }
    });
  }
  findings.solution = solution;
  const window =
    question.wantsWindow && within('tap window', (limits) => tapWindow(level, { control: player.control, ...limits }));
  if (window)
    findings.window = { ...window, milliseconds: level.frameTime ? window.frames * level.frameTime : undefined };
  if (question.wantsChance) {
    findings.chance = within('chance', (limits) => ({ ...player, ...passChance(level, { ...player, ...limits }) }));
  }
  const layers = { tapWindows: question.wantsWindow, deaths: findings.chance && player };
  if (question.wantsSvg) findings.svg = draw(level, solution, layers, within);
  return findings;
}

/** A flight that passes is drawn even when no time is left, since only its shading needs a search. */
function draw(level: Level, solution: Solution, layers: SvgOptions, within: Shared['within']): string | undefined {
  if (!solution.passable) return within('picture', (limits) => renderSvg(level, { solution, ...layers, ...limits }));
  return (
    within("picture's shading", (limits) => renderSvg(level, { solution, ...layers, ...limits })) ??
    renderSvg(level, { solution, safeHeights: false })
  );
}

export function describeFindings(
  { solution, meets, shortfall: missing, window, chance, unfinished }: Findings,
  pixel: number,
): string {
  const parts: string[] = [];
  if (!solution) parts.push('undecided');
  else if (solution.passable) {
    const margin = `${meets === 'safest' ? 'best margin' : 'margin'} ${describeMargin(solution, pixel)}`;
    parts.push('passable', solution.margin === Infinity ? 'with nothing to hit' : margin);
    if (meets === 'fewest') parts.push(`${plural(solution.bounces.length, 'bounce')} at the fewest`);
  } else {
    parts.push('impassable', describeBlock(solution));
    if (missing === null) parts.push('and no wider gap would help');
    else if (missing === 0) parts.push('though passable without --min-margin and --min-interval');
    else if (missing !== undefined) parts.push(`short by ${formatLength(missing, pixel, 'up')}`);
  }
  return [
    [...parts, ...unfinished].join(', '),
    ...(window ? [describeWindow(window, window.milliseconds)] : []),
    ...(window?.warning ? ['this looks like a held button: try --control hold'] : []),
    ...(chance ? [describeChance(chance, chance)] : []),
  ].join('; ');
}
