import { tennisModelState } from './model';
import { NO_AD, SHORT, STANDARD } from './specs';
import type {
  TennisGameSpec,
  TennisMatchModelState,
  TennisMatchSpec,
  TennisModelState,
  TennisPolicySpec,
} from './types';

// The model keeps an umpire's card, on which it writes each game that the model of one game has scored.

type Id = 'a' | 'b';

interface SetLine {
  games: [number, number];
  tiebreak?: readonly [number, number];
  wonBy?: Id;
}

interface Card {
  sets: SetLine[];
  game: TennisGameSpec;
  gameWinner: Id | null;
  winner: Id | null;
  changeEnds: boolean;
  changesOfEnds: number;
}

const other = (id: Id): Id => (id === 'a' ? 'b' : 'a');
const scoreOf = (card: Card): TennisModelState => tennisModelState(card.game)!;
const bestOf = ({ format }: TennisMatchSpec): number => Number(format[3]);

/** The part of the code for a set, such as `6/TB7`. Sets count from 1. */
function codeOfSet(match: TennisMatchSpec, set: number): string {
  const [, usual, final] = match.format.split(/-[SF]:/);
  return set === bestOf(match) && final ? final : usual!;
}

/** The tie-break that is due at these games, if one is. */
function tiebreakDue(code: string, [a, b]: [number, number]): TennisPolicySpec | null {
  const [games, tiebreak] = code.split('TB') as [string, string?];
  if (tiebreak === undefined) return null;
  const at = parseInt(tiebreak.split('@')[1] ?? (games || '0'), 10);
  if (a !== at || b !== at) return null;
  return tiebreak.includes('NOAD') ? SHORT : { id: 'tiebreak', options: { to: parseInt(tiebreak, 10) } };
}

function startGame(match: TennisMatchSpec, sets: SetLine[], server: Id): TennisGameSpec {
  const [code, set] = [codeOfSet(match, sets.length), sets.at(-1)!];
  const tiebreak = tiebreakDue(code, set.games);
  if (tiebreak) set.tiebreak = [0, 0];
  const ordinary = /^\d+NOAD/.test(code) ? NO_AD : (match.game ?? STANDARD);
  return { policy: tiebreak ?? ordinary, points: '', server, serverChanges: [] };
}

function endGame(match: TennisMatchSpec, card: Card, id: Id): void {
  const set = card.sets.at(-1)!;
  const won = ++set.games[id === 'a' ? 0 : 1];
  const lost = set.games[id === 'a' ? 1 : 0];
  if (set.tiebreak || (won >= parseInt(codeOfSet(match, card.sets.length), 10) && won - lost >= 2)) set.wonBy = id;
  if (card.sets.filter(({ wonBy }) => wonBy === id).length > bestOf(match) / 2) {
    card.winner = id;
    return;
  }
  card.changeEnds = (won + lost) % 2 === 1;
  if (set.wonBy) card.sets.push({ games: [0, 0] });
  // Each change of server has swapped the two players' turns.
  const { server, serverChanges } = card.game;
  card.game = startGame(match, card.sets, serverChanges!.length % 2 === 0 ? other(server!) : server!);
}

function take(match: TennisMatchSpec, card: Card, step: string): void {
  const { points, serverChanges } = card.game;
  if (step === '1' || step === '2') {
    const server = step === '1' ? 'a' : 'b';
    if (card.winner || scoreOf(card).server === server) return;
    card.game = { ...card.game, serverChanges: [...serverChanges!, { after: points.length, server }] };
    return;
  }
  const id = step.toLowerCase();
  if (id !== 'a' && id !== 'b') throw new RangeError(`steps: expected only the characters abAB12, found "${step}"`);
  card.game = step === id ? { ...card.game, points: points + id } : { ...card.game, award: id };
  const score = scoreOf(card);
  const set = card.sets.at(-1)!;
  if (set.tiebreak) set.tiebreak = score.points;
  card.gameWinner = score.winner ? id : null;
  card.changeEnds = score.changeEnds;
  if (score.winner) endGame(match, card, id);
  if (card.changeEnds) card.changesOfEnds++;
}

function textOf(match: TennisMatchSpec, card: Card): string {
  const isMatchTiebreak = (set: number): boolean => codeOfSet(match, set).startsWith('TB');
  const words = card.sets.map(({ games, tiebreak, wonBy }, index) => {
    if (isMatchTiebreak(index + 1)) return `[${tiebreak!.join('-')}]`;
    return tiebreak && wonBy ? `${games.join('-')}(${tiebreak[wonBy === 'a' ? 1 : 0]})` : games.join('-');
  });
  if (card.game.points && !card.sets.at(-1)!.wonBy && !isMatchTiebreak(card.sets.length)) {
    const { score, display } = scoreOf(card);
    words.push(/^(Deuce|Advantage)/.test(score) ? score : display.labels.join('-'));
  }
  return words.join(' ');
}

/**
 * A plain reference scorer: the whole state of a match, or null if a point or an award comes after its end.
 * @example
 * ```ts
 * import { tennisMatchModelState } from '@games/testkit';
 *
 * console.log(tennisMatchModelState({ format: 'SET3-S:6/TB7', steps: 'AAAAAABaab' })?.score); // 6-0 0-1 30-15
 * ```
 */
export function tennisMatchModelState(match: TennisMatchSpec): TennisMatchModelState | null {
  const sets: SetLine[] = [{ games: [0, 0] }];
  const game = startGame(match, sets, match.server ?? 'a');
  const card: Card = { sets, game, gameWinner: null, winner: null, changeEnds: false, changesOfEnds: 0 };
  for (const step of match.steps) {
    if (card.winner && !'12'.includes(step)) return null;
    take(match, card, step);
  }
  const { award } = match;
  if (award && card.winner) return null;
  if (award) Object.assign(card, { winner: award, gameWinner: null, changeEnds: false, game: { ...card.game, award } });

  const { points, display, server, court, gamePoint, breakPoint, decidingPoint } = scoreOf(card);
  function ifPointTo(id: string): Card {
    const copy = JSON.parse(JSON.stringify(card)) as Card;
    take(match, copy, id);
    return copy;
  }
  return {
    sets: sets.map(({ games, tiebreak }) => (tiebreak ? { games, tiebreak } : { games })),
    points,
    score: textOf(match, card),
    display,
    winner: card.winner,
    endedBy: award ? 'award' : card.winner && 'points',
    gameWinner: card.gameWinner,
    server,
    court,
    gamePoint,
    setPoint: gamePoint.filter((id) => ifPointTo(id).sets[sets.length - 1]!.wonBy),
    matchPoint: gamePoint.filter((id) => ifPointTo(id).winner),
    breakPoint,
    decidingPoint,
    changeEnds: card.changeEnds,
    ends: card.changesOfEnds % 2 === 0 ? ['near', 'far'] : ['far', 'near'],
  };
}
