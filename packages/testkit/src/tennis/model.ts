import type { TennisGameSpec, TennisModelState, TennisPolicySpec } from './types';

// The model follows a game as an umpire does, from one call to the next, and has no formula over the counts.

type Id = 'a' | 'b';

interface Card {
  won: Record<Id, number>;
  labels: Record<Id, string>;
  deuces: number;
  winner: Id | null;
  server: Id;
  serviceTurn: number;
  servesLeft: number;
  changeEnds: boolean;
}

const IDS = ['a', 'b'] as const;
const NEXT_LABEL: Record<string, string> = { Love: '15', 15: '30', 30: '40', 40: 'Game', AD: 'Game' };

const other = (id: Id): Id => (id === 'a' ? 'b' : 'a');
const isTiebreak = ({ id }: TennisPolicySpec): boolean => id === 'tiebreak' || id === 'short-tiebreak';
const isDeuce = ({ labels }: Card): boolean => labels.a === '40' && labels.b === '40';

function isSuddenDeath(policy: TennisPolicySpec, card: Card): boolean {
  if (policy.id === 'short-tiebreak') return card.won.a === 4 && card.won.b === 4;
  if (policy.id === 'limited-ad') return isDeuce(card) && card.deuces === policy.options.deuces;
  return policy.id === 'no-ad' && isDeuce(card);
}

function scoreServicePoint(card: Card, id: Id, suddenDeath: boolean): void {
  if (card.labels[other(id)] === 'AD') card.labels[other(id)] = '40';
  else if (isDeuce(card) && !suddenDeath) card.labels[id] = 'AD';
  else card.labels[id] = NEXT_LABEL[card.labels[id]]!;
  if (isDeuce(card)) card.deuces++;
  if (card.labels[id] === 'Game') card.winner = id;
}

function scoreTiebreakPoint(policy: TennisPolicySpec, card: Card, id: Id): void {
  const own = card.won[id];
  card.labels[id] = String(own);
  const played = card.won.a + card.won.b;
  if (policy.id === 'tiebreak') {
    if (own >= (policy.options?.to ?? 7) && own - card.won[other(id)] >= 2) card.winner = id;
    card.changeEnds = policy.options?.ends === 'coman' ? (played - 1) % 4 === 0 : played % 6 === 0;
  } else {
    if (own === 5) card.winner = id;
    card.changeEnds = played === 4;
  }
  card.servesLeft--;
  if (card.servesLeft > 0 || card.winner !== null || isSuddenDeath(policy, card)) return;
  card.server = other(card.server);
  card.serviceTurn++;
  card.servesLeft = 2;
}

function afterPoint(policy: TennisPolicySpec, before: Card, id: Id): Card {
  const card = { ...before, won: { ...before.won, [id]: before.won[id] + 1 }, labels: { ...before.labels } };
  if (isTiebreak(policy)) scoreTiebreakPoint(policy, card, id);
  else scoreServicePoint(card, id, isSuddenDeath(policy, before));
  return card;
}

function playOut({ policy, points, server = 'a', serverChanges = [] }: TennisGameSpec): Card | null {
  const nil = isTiebreak(policy) ? '0' : 'Love';
  let card: Card = {
    won: { a: 0, b: 0 },
    labels: { a: nil, b: nil },
    deuces: 0,
    winner: null,
    server,
    serviceTurn: 0,
    servesLeft: policy.id === 'tiebreak' ? 1 : 2,
    changeEnds: false,
  };
  const putServerRight = (): void => {
    for (const change of serverChanges) {
      if (change.after !== card.won.a + card.won.b || change.server === card.server || card.winner) continue;
      card.server = change.server;
      card.serviceTurn++;
    }
  };
  putServerRight();
  for (const id of points) {
    if (id !== 'a' && id !== 'b') throw new RangeError(`points: expected only "a" and "b", found "${id}"`);
    if (card.winner !== null) return null;
    card = afterPoint(policy, card, id);
    putServerRight();
  }
  return card;
}

function kindOf(policy: TennisPolicySpec, card: Card): string {
  if (isTiebreak(policy)) return 'tiebreak';
  if (isDeuce(card)) return 'deuce';
  return card.labels.a === 'AD' || card.labels.b === 'AD' ? 'advantage' : 'points';
}

/**
 * A plain reference scorer: the whole state of a game, or null if a point or the award comes after its end.
 * @example
 * ```ts
 * import { tennisModelState } from '@games/testkit';
 *
 * console.log(tennisModelState({ policy: { id: 'standard' }, points: 'aab' })?.score); // 30-15
 * ```
 */
export function tennisModelState(game: TennisGameSpec): TennisModelState | null {
  const { policy, server = 'a', names = ['Ana', 'Bo'], award } = game;
  const card = playOut(game);
  if (card === null || (award && card.winner)) return null;

  const { won, labels } = card;
  const winner = award ?? card.winner;
  const kind = winner ? 'game' : kindOf(policy, card);
  const leader = winner ?? IDS.find((id) => won[id] > won[other(id)]) ?? null;
  const name = `${names[leader === 'a' ? 0 : 1]}${names[0] === names[1] ? ` (${leader ?? ''})` : ''}`;
  const words: Record<string, string> = { deuce: 'Deuce', advantage: `Advantage ${name}`, game: `Game ${name}` };
  const gamePoint = winner ? [] : IDS.filter((id) => afterPoint(policy, card, id).winner === id);
  const fixedCourt = (won.a + won.b) % 2 === 0 ? 'deuce' : 'ad';

  return {
    points: [won.a, won.b],
    score: words[kind] ?? `${labels[server]}-${labels[other(server)]}`,
    display: {
      kind,
      labels: [labels.a, labels.b],
      leader,
      deuce: kind === 'deuce' || kind === 'advantage' ? card.deuces : null,
    },
    winner,
    endedBy: award ? 'award' : winner && 'points',
    server: winner ? null : card.server,
    serviceTurn: card.serviceTurn,
    court: winner ? null : isSuddenDeath(policy, card) ? 'receivers-choice' : fixedCourt,
    gamePoint,
    breakPoint: !isTiebreak(policy) && gamePoint.includes(other(card.server)),
    decidingPoint: gamePoint.length === 2,
    changeEnds: !winner && card.changeEnds,
  };
}

/**
 * The closed form for the chance that a server who wins each point with chance `p` holds a standard game.
 *
 * @example
 * ```ts
 * import { tennisHoldChance } from '@games/testkit';
 *
 * console.log(tennisHoldChance(0.6).toFixed(3)); // 0.736
 * ```
 */
export function tennisHoldChance(p: number): number {
  const q = 1 - p;
  const fromDeuce = p ** 2 / (p ** 2 + q ** 2);
  return p ** 4 * (1 + 4 * q + 10 * q ** 2) + 20 * p ** 3 * q ** 3 * fromDeuce;
}
