import type { Level } from '@games/cosmo-physics';
import { describeBlock, describeMargin, describeWindow, plural } from '../describe';
import { formatLength } from '../model/pixel';
import { proveImpassable, shortfall, type Solution, solve, type TapWindow, tapWindow } from '../index';
import { type PassChance, passChance, type PlayerOptions } from '../people';
import { describeChance } from '../people/describe';
import { renderSvg, type SvgOptions } from '../svg';
import type { TimeShare } from '../input/time-share';
import { demandsOf } from './searching';
import type { Flags } from './subcommand';

/** All that was found out about a level. What is missing was not asked for, or is listed in `unfinished`. */
export interface Findings {
  solution?: Solution | undefined;
  /** The objective that the solution is known to meet. */
  meets: NonNullable<Flags['objective']>;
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
export function judge(level: Level, flags: Flags, player: PlayerOptions, time: TimeShare): Findings {
  const { objective = flags.fast ? 'any' : 'safest' } = flags;
  const { unfinished } = time;
  const findings: Findings = { meets: 'any', unfinished };

  let solution = time.within('verdict', (limits) => solve(level, { ...demandsOf(flags), ...limits }));
  if (!solution) return findings;
  if (!solution.passable) {
    if (flags.shortfall) findings.shortfall = time.within('shortfall', (limits) => shortfall(level, limits));
    const proof = flags.proof !== undefined && time.within('proof', (limits) => proveImpassable(level, limits));
    if (proof) findings.proof = `${JSON.stringify(proof)}\n`;
  } else if (objective !== 'any') {
    const best = time.within(PARTS[objective], (limits) => solve(level, { objective, ...demandsOf(flags), ...limits }));
    solution = best ?? solution;
    if (unfinished.length === 0) findings.meets = objective;
  }
  findings.solution = solution;
  const { control } = player;
  const window = flags.window && time.within('tap window', (limits) => tapWindow(level, { control, ...limits }));
  if (window) findings.window = { ...window, milliseconds: level.frameTime && window.frames * level.frameTime };
  if (flags.chance || flags.audience || flags.precision !== undefined) {
    findings.chance = time.within('chance', (limits) => ({
      ...player,
      ...passChance(level, { ...player, ...limits }),
    }));
  }
  const layers = { tapWindows: Boolean(flags.window), deaths: findings.chance && player };
  if (flags.svg !== undefined) findings.svg = draw(level, solution, layers, time);
  return findings;
}

/** A flight that passes is drawn even when no time is left, since only its shading needs a search. */
function draw(level: Level, solution: Solution, layers: SvgOptions, time: TimeShare): string | undefined {
  const part = solution.passable ? "picture's shading" : 'picture';
  const whole = time.within(part, (limits) => renderSvg(level, { solution, ...layers, ...limits }));
  return whole ?? (solution.passable ? renderSvg(level, { solution, safeHeights: false }) : undefined);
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
