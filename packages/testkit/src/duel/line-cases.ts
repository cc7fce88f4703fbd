/** A script for the line game: each move, and the `[isValid, gameOver]` that it must give. */
export interface DuelLineCase {
  readonly name: string;
  readonly size: number;
  readonly contact: 'capture' | 'block';
  readonly moves: readonly {
    readonly player: number;
    readonly direction: number;
    readonly expected: readonly [isValid: boolean, gameOver: boolean];
  }[];
  /** The cells of players 1 and 2 after the last move. */
  readonly cells: readonly [number, number];
}

type Move = DuelLineCase['moves'][number];

const valid = (player: number, direction: number): Move => ({ player, direction, expected: [true, false] });
const winning = (player: number, direction: number): Move => ({ player, direction, expected: [true, true] });
const invalid = (player: number, direction: number): Move => ({ player, direction, expected: [false, false] });

function line(name: string, size: number, moves: Move[], cells: [number, number], block = false): DuelLineCase {
  return { name, size, contact: block ? 'block' : 'capture', moves, cells };
}

/** Scripts for the line game, worked out from its rules. */
export const duelLineCases: readonly DuelLineCase[] = [
  line('the players start at the two ends', 7, [], [0, 6]),
  line('each player steps forward and back', 6, [valid(1, 1), valid(2, -1), valid(1, -1), valid(2, 1)], [0, 5]),
  line('staying passes the turn', 4, [valid(1, 0), invalid(1, 0), valid(2, 0), valid(1, 1)], [1, 3]),
  line('player 2 cannot open', 4, [invalid(2, -1), valid(1, 1)], [1, 3]),
  line('nobody moves twice', 6, [valid(1, 1), invalid(1, 1), valid(2, -1), invalid(2, -1)], [1, 4]),
  line('a step off the left end keeps the turn', 4, [invalid(1, -1), invalid(2, -1), valid(1, 1)], [1, 3]),
  line('a step off the right end keeps the turn', 4, [valid(1, 0), invalid(2, 1), valid(2, -1)], [0, 2]),
  line('unknown players', 4, [invalid(0, 1), invalid(3, 1), invalid(-1, 1), invalid(1.5, 1), valid(1, 1)], [1, 3]),
  line('unknown directions', 9, [invalid(1, 2), invalid(1, -2), invalid(1, 0.5), valid(1, 1)], [1, 8]),
  line('player 1 captures at once on two cells', 2, [winning(1, 1)], [1, 1]),
  line('player 2 captures on two cells if player 1 waits', 2, [valid(1, 0), winning(2, -1)], [0, 0]),
  line('player 2 captures on three cells', 3, [valid(1, 1), winning(2, -1)], [1, 1]),
  line('player 1 captures on four cells', 4, [valid(1, 1), valid(2, -1), winning(1, 1)], [2, 2]),
  line('standing side by side ends nothing', 4, [valid(1, 1), valid(2, -1), valid(1, 0), valid(2, 1)], [1, 3]),
  line('nobody moves after the end', 2, [winning(1, 1), invalid(2, 0), invalid(2, -1), invalid(1, -1)], [1, 1]),
  line('the longest line', 65_536, [valid(1, 1), invalid(2, 1), valid(2, -1)], [1, 65_534]),
  line(
    'blocking refuses the capture and keeps the turn',
    2,
    [invalid(1, 1), valid(1, 0), invalid(2, -1)],
    [0, 1],
    true,
  ),
  line(
    'a blocked cell is free once left',
    3,
    [valid(1, 1), invalid(2, -1), valid(2, 0), valid(1, -1), valid(2, -1)],
    [0, 1],
    true,
  ),
];
