// The odds of a match, by dynamic programming over games. An advantage set may go on for ever, but from level games it
// repeats itself every two, which gives a closed form.
import { unresolved } from '../chances';
import { gameChances, type GameChances } from '../game-odds';
import type { Policy } from '../policy';
import { startOf, type Tally } from '../tally';
import type { Pair, Side } from '../types';
import type { Format } from './format';
import { afterGame, hasWon, isForSet, policyAt, setInPlay, type Standing } from './standing';
import { alteredStanding, type MatchTally } from './tally';

/** The odds at one score of a match. Each pair is in the order of `players`. */
export interface MatchOdds {
  /** Each player's chance of winning the match. */
  readonly win: Pair<number>;
  /** The same for the set in play. After the end, all three pairs name the winner of the match. */
  readonly set: Pair<number>;
  /** The same for the game in play. */
  readonly game: Pair<number>;
  /** How much the next point matters: a player's chance of the match after winning it, less that after losing it. */
  readonly importance: number;
}

type Outlook = Pick<MatchOdds, 'win' | 'set'>;

const certain = (side: Side): Pair<number> => [1 - side, side];

const inOrder = (pair: Pair<number>, first: Side): Pair<number> => (first === 0 ? pair : [pair[1], pair[0]]);

/** The mean of two outlooks, by each side's chance of bringing its own about. One that cannot come is not worked out. */
function weighed(chances: Pair<number>, outlookIf: (side: Side) => Outlook): Outlook {
  if (chances[0] === 0 || chances[1] === 0) return outlookIf(chances[0] === 0 ? 1 : 0);
  const [one, two] = [outlookIf(0), outlookIf(1)];
  const mean = (key: keyof Outlook, side: Side): number =>
    (chances[0] * one[key][side] + chances[1] * two[key][side]) / (chances[0] + chances[1]);
  return { win: [mean('win', 0), mean('win', 1)], set: [mean('set', 0), mean('set', 1)] };
}

/** Gives the odds at any score of a match. It remembers what it has worked out, so a timeline costs little more than a score. */
export function matchOddsFor(format: Format, onServe: Pair<number>): (tally: MatchTally) => MatchOdds {
  const wholeGames = new Map<Policy, (Pair<number> | undefined)[]>();
  const outlooks = new Map<string, Outlook>();

  function chancesIn(policy: Policy, server: Side, game: Tally): GameChances {
    const { win, swing } = gameChances(policy, inOrder(onServe, server), game, game.handovers % 2 === 0);
    return { win: inOrder(win, server), swing };
  }

  function wholeGame(standing: Standing): Pair<number> {
    const policy = policyAt(format, standing);
    if (!wholeGames.has(policy)) wholeGames.set(policy, []);
    return (wholeGames.get(policy)![standing.server] ??= chancesIn(policy, standing.server, startOf(policy)).win);
  }

  function ifGameTo(standing: Standing, side: Side): Outlook {
    const next = afterGame(format, standing, side);
    if (!isForSet(format, standing, side)) return outlookAt(next);
    return { win: hasWon(format, next, side) ? certain(side) : outlookAt(next).win, set: certain(side) };
  }

  function outlookAt(standing: Standing): Outlook {
    const key = `${standing.sets.join()} ${standing.games.join()} ${standing.server}`;
    if (!outlooks.has(key)) outlooks.set(key, workOut(standing));
    return outlooks.get(key)!;
  }

  function workOut(standing: Standing): Outlook {
    const { to, tiebreak } = setInPlay(format, standing);
    const [a, b] = standing.games;
    const first = wholeGame(standing);
    if (tiebreak || a !== b || a < to - 1) return weighed(first, (side) => ifGameTo(standing, side));

    const second = wholeGame(afterGame(format, standing, 0));
    const both: Pair<number> = [first[0] * second[0], first[1] * second[1]];
    if (both[0] + both[1] === 0) throw unresolved(1);
    return weighed(both, (side) => ifGameTo(afterGame(format, standing, side), side));
  }

  return ({ stage, game, winner }) => {
    if (winner !== null) return { win: certain(winner), set: certain(winner), game: certain(winner), importance: 0 };
    const { win, swing } = chancesIn(stage.policy, stage.standing.server, game);
    const standing = alteredStanding(stage, game);
    const after = (side: Side): Outlook => ifGameTo(standing, side);
    const importance = swing === 0 ? 0 : swing * (after(0).win[0] - after(1).win[0]);
    return { ...weighed(win, after), game: win, importance };
  };
}
