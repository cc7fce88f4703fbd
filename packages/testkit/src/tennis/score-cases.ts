import { COMAN, level, NO_AD, SHORT, SILVER, STANDARD, STAR, TIEBREAK, TO_TEN } from './specs';
import type { TennisGameSpec, TennisModelState, TennisPolicySpec } from './types';

/** A game, and the fields of its state that the row is about. */
export interface TennisScoreCase extends TennisGameSpec {
  readonly name: string;
  readonly expected: Partial<TennisModelState>;
}

const row = (
  name: string,
  policy: TennisPolicySpec,
  points: string,
  expected: TennisScoreCase['expected'],
  more: Partial<TennisGameSpec> = {},
): TennisScoreCase => ({ name, policy, points, ...more, expected });

// By the server's points, then the receiver's.
const EARLY_SCORES = [
  ['Love-Love', 'Love-15', 'Love-30', 'Love-40'],
  ['15-Love', '15-15', '15-30', '15-40'],
  ['30-Love', '30-15', '30-30', '30-40'],
  ['40-Love', '40-15', '40-30', 'Deuce'],
];

const earlyScores = [STANDARD, NO_AD, STAR].flatMap((policy) =>
  EARLY_SCORES.flatMap((scores, a) =>
    scores.map((score, b) =>
      row(`${policy.id}: ${score}`, policy, 'a'.repeat(a) + 'b'.repeat(b), { score, points: [a, b], winner: null }),
    ),
  ),
);

const ENDED = { server: null, court: null, gamePoint: [], breakPoint: false, decidingPoint: false, changeEnds: false };
const DECIDING = { court: 'receivers-choice', gamePoint: ['a', 'b'], decidingPoint: true, winner: null } as const;
const NAMESAKES = { names: ['Alex', 'Alex'] } as const;

/** Every score before deuce, repeated deuces, each policy's endings, awards and names. */
export const tennisScoreCases: readonly TennisScoreCase[] = [
  ...earlyScores,
  row('a love game', STANDARD, 'aaaa', { ...ENDED, score: 'Game Ana', winner: 'a', endedBy: 'points' }),
  row('a break to 15', STANDARD, 'abbbb', { score: 'Game Bo', winner: 'b' }),
  row('a hold to 30', STANDARD, 'aabbaa', {
    display: { kind: 'game', labels: ['Game', '30'], leader: 'a', deuce: null },
  }),
  row('a game point', STANDARD, 'aaab', { gamePoint: ['a'], breakPoint: false }),
  row('a break point', STANDARD, 'abbb', { gamePoint: ['b'], breakPoint: true, decidingPoint: false }),
  row('deuce is no game point', STANDARD, level(3), { gamePoint: [], court: 'deuce' }),
  row('advantage server', STANDARD, `${level(3)}a`, { score: 'Advantage Ana', court: 'ad', breakPoint: false }),
  row('advantage receiver', STANDARD, `${level(3)}b`, {
    score: 'Advantage Bo',
    breakPoint: true,
    display: { kind: 'advantage', labels: ['40', 'AD'], leader: 'b', deuce: 1 },
  }),
  row('the second deuce', STANDARD, level(4), {
    display: { kind: 'deuce', labels: ['40', '40'], leader: null, deuce: 2 },
  }),
  row('the 37th deuce', STANDARD, level(39), {
    score: 'Deuce',
    display: { kind: 'deuce', labels: ['40', '40'], leader: null, deuce: 37 },
  }),
  row('a game after 37 deuces', STANDARD, `${level(39)}bb`, { score: 'Game Bo', points: [39, 41] }),
  row(
    'the second player serves',
    STANDARD,
    'aaa',
    {
      score: 'Love-40',
      points: [3, 0],
      server: 'b',
      breakPoint: true,
      display: { kind: 'points', labels: ['40', 'Love'], leader: 'a', deuce: null },
    },
    { server: 'b' },
  ),

  row('no-ad: the first deuce decides', NO_AD, level(3), { ...DECIDING, score: 'Deuce', breakPoint: true }),
  row('no-ad: the server takes it', NO_AD, `${level(3)}a`, { ...ENDED, score: 'Game Ana' }),
  row('no-ad: the receiver takes it', NO_AD, `${level(3)}b`, { score: 'Game Bo', points: [3, 4] }),
  row('silver point: the first deuce is open', SILVER, level(3), { decidingPoint: false, court: 'deuce' }),
  row('silver point: won from advantage', SILVER, `${level(3)}aa`, { winner: 'a' }),
  row('silver point: the second deuce decides', SILVER, level(4), DECIDING),
  row('silver point: the end', SILVER, `${level(4)}b`, { winner: 'b' }),
  row('star point: the second advantage', STAR, `${level(4)}a`, { score: 'Advantage Ana' }),
  row('star point: 5-5 decides', STAR, level(5), { ...DECIDING, score: 'Deuce' }),
  row('star point: the end', STAR, `${level(5)}a`, { winner: 'a', points: [6, 5] }),

  row('tie-break: the start', TIEBREAK, '', { score: '0-0', changeEnds: false }),
  row('tie-break: the first server comes first', TIEBREAK, `${level(3)}bb`, { score: '5-3' }, { server: 'b' }),
  row('tie-break: the server trails', TIEBREAK, `${level(3)}bb`, { score: '3-5', server: 'a' }),
  row('tie-break: no break points', TIEBREAK, 'aaaaaa', { server: 'b', gamePoint: ['a'], breakPoint: false }),
  row('tie-break: 7-0', TIEBREAK, 'aaaaaaa', { score: 'Game Ana', serviceTurn: 3 }),
  row('tie-break: 7-5 changes no ends', TIEBREAK, `${level(5)}aa`, { ...ENDED, winner: 'a' }),
  row('tie-break: 7-6 goes on', TIEBREAK, `${level(6)}a`, { score: '7-6', winner: null }),
  row('tie-break: 18-20', TIEBREAK, `${level(18)}bb`, {
    display: { kind: 'game', labels: ['18', '20'], leader: 'b', deuce: null },
  }),
  row('to ten: 7-0 goes on', TO_TEN, 'aaaaaaa', { winner: null, gamePoint: [] }),
  row('to ten: 10-8', TO_TEN, `${level(8)}aa`, { winner: 'a' }),
  row('to ten: 10-9 goes on', TO_TEN, `${level(9)}a`, { score: '10-9' }),
  row('Coman: ends change after the first point', COMAN, 'a', { changeEnds: true }),
  row('short tie-break: 5-3', SHORT, `${level(3)}aa`, { winner: 'a' }),
  row('short tie-break: 4-4 decides', SHORT, level(4), { ...DECIDING, score: '4-4', server: 'b', breakPoint: false }),
  row('short tie-break: 4-5', SHORT, `${level(4)}b`, { winner: 'b' }),

  row('an award before any point', STANDARD, '', { ...ENDED, score: 'Game Bo', endedBy: 'award' }, { award: 'b' }),
  row('an award to the player behind', STANDARD, 'aaa', { ...ENDED, winner: 'b', points: [3, 0] }, { award: 'b' }),
  row('equal names at advantage', STANDARD, `${level(3)}a`, { score: 'Advantage Alex (a)' }, NAMESAKES),
  row('equal names at the end', STANDARD, 'bbbb', { score: 'Game Alex (b)', winner: 'b' }, NAMESAKES),
  row("names that are each other's ids", STANDARD, 'aaaa', { score: 'Game b', winner: 'a' }, { names: ['b', 'a'] }),
  row('a name in Han', STANDARD, 'aaaa', { score: 'Game 小林' }, { names: ['小林', 'ليلى'] }),
  row('a name in Arabic', STANDARD, 'bbbb', { score: 'Game ليلى' }, { names: ['小林', 'ليلى'] }),
];

/** What holds before each point of a game in which `a` serves first and the sides take turns to score. */
export interface TennisServeCase {
  readonly name: string;
  readonly policy: TennisPolicySpec;
  /** The server of each point. */
  readonly servers: string;
  /** The court of each point: `d` deuce, `a` ad, `r` the receiver's choice. */
  readonly courts: string;
  /** The numbers of points after which ends change. */
  readonly changeEndsAfter: readonly number[];
}

/** Each policy's serve order, courts and changes of ends. */
export const tennisServeCases: readonly TennisServeCase[] = [
  { name: 'standard', policy: STANDARD, servers: 'aaaaaaaaaa', courts: 'dadadadada', changeEndsAfter: [] },
  { name: 'no-ad', policy: NO_AD, servers: 'aaaaaaa', courts: 'dadadar', changeEndsAfter: [] },
  { name: 'star point', policy: STAR, servers: 'aaaaaaaaaaa', courts: 'dadadadadar', changeEndsAfter: [] },
  {
    name: 'tie-break',
    policy: TIEBREAK,
    servers: 'abbaabbaabbaab',
    courts: 'dadadadadadada',
    changeEndsAfter: [6, 12],
  },
  { name: 'Coman', policy: COMAN, servers: 'abbaabbaabbaab', courts: 'dadadadadadada', changeEndsAfter: [1, 5, 9, 13] },
  { name: 'short tie-break', policy: SHORT, servers: 'aabbaabbb', courts: 'dadadadar', changeEndsAfter: [4] },
];
