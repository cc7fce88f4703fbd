// A whole set as a policy with a memory.
import { standard, tiebreak, type Policy, type Side } from '../src';

type Counts = readonly [number, number];
type Memory = { games: Counts; points: Counts };

const plus = ([a, b]: Counts, side: Side): Counts => (side === 0 ? [a + 1, b] : [a, b + 1]);
const leaderOf = ([a, b]: Counts) => (a === b ? null : a > b ? 0 : 1);
const played = ([a, b]: Counts) => a + b;
const decider = tiebreak();
const rulesAt = (games: Counts) => (played(games) === 12 ? decider : standard());

export const set = (): Policy<Memory> => ({
  id: 'set',
  options: {},
  start: { games: [0, 0], points: [0, 0] },
  next({ games, points }, side) {
    const after = plus(points, side);
    return rulesAt(games).winner(...after) === null
      ? { games, points: after }
      : { games: plus(games, side), points: [0, 0] };
  },
  winner(_a, _b, { games }) {
    const most = Math.max(...games);
    return most === 7 || (most === 6 && Math.min(...games) <= 4) ? leaderOf(games) : null;
  },
  display(_a, _b, { games, points }) {
    const { labels } = rulesAt(games).display(...points);
    return {
      kind: 'set',
      labels: [`${games[0]} (${labels[0]})`, `${games[1]} (${labels[1]})`],
      leader: leaderOf(games),
    };
  },
  serviceTurn: (_a, _b, { games, points }) => played(games) + rulesAt(games).serviceTurn(...points),
  court: (_a, _b, { games, points }) => rulesAt(games).court(...points),
  changeEnds: (_a, _b, { games, points }) =>
    played(points) === 0 ? played(games) % 2 === 1 : rulesAt(games).changeEnds(...points),
});
