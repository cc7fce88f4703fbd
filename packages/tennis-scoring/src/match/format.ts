import { show, TennisError } from '../error';
import type { Policy } from '../policy';
import { noAd } from '../service-games';
import { shortTiebreak, tiebreak } from '../tiebreaks';

/** How one set is played. A match tie-break is a set whose tie-break comes at no games all. */
export interface SetRules {
  /** The games that win it, with a lead of two. */
  readonly to: number;
  readonly game: Policy;
  readonly tiebreak?: { readonly at: number; readonly policy: Policy };
}

/** The rules of each set that may be played, in order. */
export type Format = readonly SetRules[];

// The codes of the ITF's Tennis Open Data Standards. Two digits bound the work of the odds.
const MATCH = /^SET(\d+)-S:([^-]+)(?:-F:([^-]+))?$/;
const SET = /^(?:([2-9]|[1-9]\d)(NOAD)?(?:\/(TB[^@]+)(?:@([1-9]\d?))?)?|(TB.+))$/;
const TIEBREAK = /^TB([1-9]\d?)$/;

function refuse(expected: string, part: unknown): never {
  throw new TennisError('invalid-setup', 'format', expected, show(part));
}

// A policy's readings are remembered, so matches share their tie-breaks. There are at most 100.
const tiebreaks = new Map<string, Policy>();

function tiebreakOf(code: string): Policy {
  if (!tiebreaks.has(code)) tiebreaks.set(code, readTiebreak(code));
  return tiebreaks.get(code)!;
}

function readTiebreak(code: string): Policy {
  if (code === 'TB5NOAD') return shortTiebreak();
  const to = TIEBREAK.exec(code)?.[1] ?? refuse('a tie-break such as TB7, TB10 or TB5NOAD', code);
  return tiebreak({ to: +to });
}

function readSet(code: string, game: Policy): SetRules {
  if (/^T\d/.test(code)) refuse('a set that is not timed', code);
  const [, to = 0, isNoAd, decider, at = to, alone] = SET.exec(code) ?? refuse('a set such as 6/TB7, 6 or TB10', code);
  if (isNoAd && !['standard', 'no-ad'].includes(game.id)) refuse(`no NOAD beside the game ${show(game.id)}`, code);
  if (+at < +to - 1) refuse(`a tie-break at ${+to - 1} all or later`, code);
  const tiebreakCode = decider ?? alone;
  return {
    to: +to,
    game: isNoAd ? noAd() : game,
    ...(tiebreakCode && { tiebreak: { at: +at, policy: tiebreakOf(tiebreakCode) } }),
  };
}

/** `game` is the policy of the ordinary games. */
export function readFormat(code: string, game: Policy): Format {
  if (/^T\d/.test(code)) refuse('a match that is not timed', code);
  const [, bestOf, usual, final] = MATCH.exec(code) ?? refuse('a code such as SET3-S:6/TB7', code);
  if (!['1', '3', '5'].includes(bestOf!)) refuse('the best of 1, 3 or 5 sets', code);
  const set = readSet(usual!, game);
  return [...Array<SetRules>(+bestOf! - 1).fill(set), final ? readSet(final, game) : set];
}
