import type { DuelOutcome, DuelPair, DuelSetup } from './types';

/** A script for a duel on a grid, and where it ends. */
export interface DuelGridCase {
  readonly name: string;
  readonly setup: DuelSetup;
  /** `reason` is null for a move that is accepted. */
  readonly moves: readonly {
    readonly player: number;
    readonly step: readonly number[];
    readonly reason: string | null;
  }[];
  readonly positions: readonly [DuelPair, DuelPair];
  readonly outcome: DuelOutcome | null;
}

type Move = DuelGridCase['moves'][number];

const at = (x: number, y: number): DuelPair => [x, y];
const plays = (player: number, ...step: number[]): Move => ({ player, step, reason: null });
const refused = (reason: string, player: number, ...step: number[]): Move => ({ player, step, reason });

/** Scripts that cover every option, outcome and refusal of a move, worked out from the rules. */
export const duelGridCases: readonly DuelGridCase[] = [
  {
    name: 'y counts downwards from the top left',
    setup: { width: 4, height: 3 },
    moves: [plays(1, 0, 1), plays(2, 0, -1), plays(1, 1, 0)],
    positions: [at(1, 1), at(3, 1)],
    outcome: null,
  },
  {
    name: 'no edge wraps round',
    setup: { width: 3, height: 3, starts: [at(0, 1), at(2, 2)] },
    moves: [
      refused('off-board', 1, -1, 0),
      plays(1, 0, -1),
      refused('off-board', 2, 1, 0),
      refused('off-board', 2, 0, 1),
      plays(2, 0, -1),
      refused('off-board', 1, 0, -1),
      plays(1, 0, 0),
      refused('off-board', 2, 1, 0),
    ],
    positions: [at(0, 0), at(2, 1)],
    outcome: null,
  },
  {
    name: 'a wall refuses a step',
    setup: { width: 3, height: 2, walls: [at(1, 0)] },
    moves: [refused('wall', 1, 1, 0), plays(1, 0, 1)],
    positions: [at(0, 1), at(2, 1)],
    outcome: null,
  },
  {
    name: 'malformed and switched-off steps are illegal',
    setup: { width: 4, height: 4, stay: false },
    moves: [[1, 1], [0, 0], [2, 0], [0.5, 0], [1], [1, 0, 0], []].map((step) => refused('illegal-step', 1, ...step)),
    positions: [at(0, 0), at(3, 3)],
    outcome: null,
  },
  {
    name: 'the first reason that applies is given',
    setup: { width: 2 },
    moves: [
      refused('unknown-player', 3, -5, 0),
      refused('not-your-turn', 2, 5, 0),
      refused('illegal-step', 1, -1, -1),
      plays(1, 1, 0),
      refused('game-over', 3, 5, 0),
    ],
    positions: [at(1, 0), at(1, 0)],
    outcome: { winner: 1, by: 'capture' },
  },
  {
    name: 'a diagonal step passes between two walls',
    setup: { width: 2, height: 2, walls: [at(1, 0), at(0, 1)], diagonal: true },
    moves: [plays(1, 0, 0), plays(2, -1, -1)],
    positions: [at(0, 0), at(0, 0)],
    outcome: { winner: 2, by: 'capture' },
  },
  {
    name: 'a blocked player who may stay is not trapped',
    setup: { width: 3, contact: 'block' },
    moves: [plays(1, 1, 0), refused('occupied', 2, -1, 0), plays(2, 0, 0)],
    positions: [at(1, 0), at(2, 0)],
    outcome: null,
  },
  {
    name: 'a blocked player who may not stay is trapped',
    setup: { width: 3, contact: 'block', stay: false },
    moves: [plays(1, 1, 0), refused('game-over', 2, -1, 0)],
    positions: [at(1, 0), at(2, 0)],
    outcome: { winner: 1, by: 'trapped' },
  },
  {
    name: 'player 1 can be trapped before the first move',
    setup: { width: 4, walls: [at(1, 0)], stay: false },
    moves: [refused('game-over', 1, 1, 0)],
    positions: [at(0, 0), at(3, 0)],
    outcome: { winner: 2, by: 'trapped' },
  },
  {
    name: 'the move limit draws, and refused moves do not count towards it',
    setup: { width: 6, maxPlies: 2 },
    moves: [plays(1, 1, 0), refused('off-board', 2, 1, 0), plays(2, 0, 0), refused('game-over', 1, 0, 0)],
    positions: [at(1, 0), at(5, 0)],
    outcome: { winner: null, by: 'move-limit' },
  },
  {
    name: 'a capture on the last move wins',
    setup: { width: 3, maxPlies: 2 },
    moves: [plays(1, 1, 0), plays(2, -1, 0)],
    positions: [at(1, 0), at(1, 0)],
    outcome: { winner: 2, by: 'capture' },
  },
  {
    name: 'a trap on the last move wins',
    setup: { width: 3, contact: 'block', stay: false, maxPlies: 1 },
    moves: [plays(1, 1, 0)],
    positions: [at(1, 0), at(2, 0)],
    outcome: { winner: 1, by: 'trapped' },
  },
  {
    name: 'a column is a board too',
    setup: { width: 1, height: 3 },
    moves: [refused('off-board', 1, 1, 0), plays(1, 0, 1), plays(2, 0, -1)],
    positions: [at(0, 1), at(0, 1)],
    outcome: { winner: 2, by: 'capture' },
  },
  {
    name: 'the largest board',
    setup: { width: 256, height: 256, diagonal: true },
    moves: [plays(1, 1, 1), plays(2, 0, 0), plays(1, 1, 0), plays(2, -1, -1)],
    positions: [at(2, 1), at(254, 254)],
    outcome: null,
  },
];
