import { level, STAR } from './specs';
import type { TennisMatchModelState, TennisMatchSpec } from './types';

/** A match, and where the ITF's Rules of Tennis say that it stands. */
export interface TennisMatchCase extends TennisMatchSpec {
  readonly name: string;
  readonly expected: Partial<TennisMatchModelState>;
  /** The umpire's words in English. */
  readonly call?: string;
}

const BEST_OF_3 = 'SET3-S:6/TB7';
const DOUBLES = 'SET3-S:6NOAD/TB7-F:TB10';

/** Love games to these winners. */
const games = (winners: string): string => Array.from(winners, (id) => id.repeat(4)).join('');
const gamesAll = (count: number): string => games(level(count));
const [SET_A, SET_B] = [games('aaaaaa'), games('bbbbbb')];

const row = (
  name: string,
  steps: string,
  expected: TennisMatchCase['expected'],
  more: Partial<TennisMatchCase> = {},
): TennisMatchCase => ({ name, format: BEST_OF_3, steps, expected, ...more });

/** Sets, tie-breaks and final sets; the order of service; changes of ends; set and match points; awards; and calls. */
export const tennisMatchCases: readonly TennisMatchCase[] = [
  row('the start', '', { score: '0-0', sets: [{ games: [0, 0] }], server: 'a', ends: ['near', 'far'] }),
  row(
    'the first game',
    games('b'),
    { score: '0-1', server: 'b', changeEnds: true, ends: ['far', 'near'] },
    { call: 'Game Bo' },
  ),
  row('the second game', games('ba'), { server: 'a', changeEnds: false, ends: ['far', 'near'] }),
  row('the third game', games('bab'), { changeEnds: true, ends: ['near', 'far'] }),
  row(
    'points in the order of the players',
    `${games('a')}aab`,
    { score: '1-0 30-15', gameWinner: null },
    { call: 'Fifteen-thirty' },
  ),
  row('deuce', games('ab') + level(3), { score: '1-1 Deuce' }, { call: 'Deuce' }),
  row('a break point', 'bbb', { breakPoint: true, gamePoint: ['b'], setPoint: [] }),
  row('a set point', `${games('aaaaa')}aaa`, { breakPoint: true, setPoint: ['a'], matchPoint: [] }),
  row('no set point at five all', `${gamesAll(5)}aaa`, { gamePoint: ['a'], setPoint: [] }),
  row(
    'a set of even games',
    SET_A,
    { score: '6-0 0-0', server: 'a', changeEnds: false },
    { call: 'Game and first set Ana' },
  ),
  row('the game after a set of even games', SET_A + games('b'), { changeEnds: true }, { call: 'Game Bo' }),
  row('a set of odd games', games('b') + SET_A, { score: '6-1 0-0', server: 'b', changeEnds: true }),
  row('the game after a set of odd games', games('b') + SET_A + games('a'), { changeEnds: true }),
  row('seven-five', gamesAll(5) + games('bb'), { score: '5-7 0-0' }),
  row('a second set', SET_A + SET_B, { score: '6-0 0-6 0-0' }, { call: 'Game and second set Bo' }),
  row('six all', gamesAll(6), { sets: [{ games: [6, 6], tiebreak: [0, 0] }], server: 'a', changeEnds: false }),
  row(
    'six points of a tie-break',
    gamesAll(6) + level(3),
    { score: '6-6 3-3', changeEnds: true, ends: ['far', 'near'] },
    { call: '3-all' },
  ),
  row('no break point in a tie-break', `${gamesAll(6)}aaaaaa`, { server: 'b', setPoint: ['a'], breakPoint: false }),
  row('the first server of a tie-break receives next', `${gamesAll(6)}bbbbbbb`, { score: '6-7(0) 0-0', server: 'b' }),
  row('one change of ends after a tie-break of twelve points', `${gamesAll(6) + level(5)}bb`, {
    score: '6-7(5) 0-0',
    server: 'b',
    changeEnds: true,
    ends: ['near', 'far'],
  }),
  row('a match point', `${SET_A + games('aaaaa')}aaa`, { setPoint: ['a'], matchPoint: ['a'] }),
  row(
    'straight sets',
    SET_B + SET_B,
    { score: '0-6 0-6', winner: 'b', endedBy: 'points', server: null, changeEnds: false },
    { call: 'Game, set and match Bo' },
  ),
  row('two sets of five', SET_A + SET_A, { winner: null }, { format: 'SET5-S:6/TB7-F:6' }),
  row(
    'an advantage final set',
    (SET_A + SET_B).repeat(2) + gamesAll(8) + games('aa'),
    { score: '6-0 0-6 6-0 0-6 10-8', winner: 'a' },
    { format: 'SET5-S:6/TB7-F:6' },
  ),
  row(
    'a tie-break to ten at six all',
    `${SET_A + SET_B + gamesAll(6)}aaaaaaa`,
    { score: '6-0 0-6 6-6 7-0', matchPoint: [] },
    { format: 'SET3-S:6/TB7-F:6/TB10' },
  ),
  row(
    'a tie-break at twelve all',
    `${gamesAll(12)}bbbbbbb`,
    { score: '12-13(0)', winner: 'b' },
    { format: 'SET1-S:6/TB7@12' },
  ),
  row(
    'a deciding point for the set',
    games('aaaaa') + level(3),
    { court: 'receivers-choice', gamePoint: ['a', 'b'], setPoint: ['a'] },
    { format: DOUBLES },
  ),
  row('a match tie-break in play', `${SET_A + SET_B}aab`, { score: '6-0 0-6 [2-1]', server: 'a' }, { format: DOUBLES }),
  row(
    'a match tie-break',
    `${SET_A + SET_B + level(9)}aa`,
    { winner: 'a', sets: [{ games: [6, 0] }, { games: [0, 6] }, { games: [1, 0], tiebreak: [11, 9] }] },
    { format: DOUBLES },
  ),
  row('a short set', gamesAll(2) + games('aa'), { score: '4-2 0-0' }, { format: 'SET3-S:4/TB7@3' }),
  row('the tie-break of a short set', `${gamesAll(3)}aaaaaaa`, { score: '4-3(0) 0-0' }, { format: 'SET3-S:4/TB7@3' }),
  row(
    'Fast4',
    gamesAll(3) + level(4),
    { decidingPoint: true, setPoint: ['a', 'b'] },
    { format: 'SET3-S:4NOAD/TB5NOAD@3' },
  ),
  row('a pro set', SET_A + games('aa'), { score: '8-0', winner: 'a' }, { format: 'SET1-S:8/TB7' }),
  row("padel's star point", `${level(5)}b`, { score: '0-1' }, { game: STAR }),
  row('the other player serves first', games('a'), { server: 'a', ends: ['far', 'near'] }, { server: 'b' }),
  row('a wrong server, noticed after the game', `${games('a')}1${games('a')}`, { score: '2-0', server: 'b' }),
  row('a change of server within a game', 'a2aaa', { score: '1-0', server: 'a' }),
  row('an awarded game', 'aB', { score: '0-1', winner: null, server: 'b', changeEnds: true }),
  row('an awarded game that ends the match', `${SET_A + games('aaaaa')}A`, { winner: 'a', endedBy: 'points' }),
  row(
    'a retirement',
    `${SET_A}aab`,
    { score: '6-0 0-0 30-15', winner: 'b', endedBy: 'award' },
    { award: 'b', call: 'Game, set and match Bo' },
  ),
];
