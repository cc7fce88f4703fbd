import assert from 'node:assert/strict';
import { elapsedMs, median, processorMs } from '../../../scripts/bench/measure.mjs';
import { installPeer } from '../../../scripts/bench/peers.mjs';
import { Duel } from '../dist/index.js';
import { SharedDuel } from '../dist/shared.js';

// The game: on a line, each player steps in and back out, for ever.
const WIDTH = 9;
const DIRECTIONS = [1, -1, -1, 1];
const STEPS = DIRECTIONS.map((dx) => [dx, 0]);
const GAME_LENGTH = 1001;

function playOn(duel, moves) {
  for (let ply = duel.state.ply, end = ply + moves; ply < end; ply++) {
    if (!duel.move(1 + (ply % 2), STEPS[ply % 4]).ok) throw new Error(`Move ${ply} was refused`);
  }
  return duel;
}

/** Gives a function that plays the same game on boardgame.io's bare reducer, with no client, server or storage. */
function boardgameIo() {
  // Its development mode checks each state for serialisability, which would flatter the comparison.
  process.env.NODE_ENV = 'production';
  const { require } = installPeer('boardgame.io', '0.50.2');
  const { INVALID_MOVE } = require('boardgame.io/core');
  const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
  const game = {
    setup: () => ({ cells: [0, WIDTH - 1] }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      step({ G, playerID }, direction) {
        const to = G.cells[playerID] + direction;
        if (![-1, 0, 1].includes(direction) || to < 0 || to >= WIDTH) return INVALID_MOVE;
        G.cells[playerID] = to;
      },
    },
    endIf: ({ G, ctx }) => (G.cells[0] === G.cells[1] ? { winner: ctx.currentPlayer } : undefined),
  };
  const reducer = CreateGameReducer({ game });
  return (moves) => {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (let ply = 0; ply < moves; ply++) {
      const payload = { type: 'step', args: [DIRECTIONS[ply % 4]], playerID: String(ply % 2) };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    return state;
  };
}

/** The time of 100 moves from move 1,000,000 on, over that of 100 moves from move 100 on. They alternate, to share any noise. */
function lateOverEarly() {
  const long = playOn(new Duel({ width: WIDTH }), 1_000_000);
  const [early, late] = [[], []];
  for (let round = 0; round < 1000; round++) {
    const short = playOn(new Duel({ width: WIDTH }), 100);
    early.push(elapsedMs(() => playOn(short, 100)));
    late.push(elapsedMs(() => playOn(long, 100)));
  }
  return median(late) / median(early);
}

const perSecond = (playGame) => (GAME_LENGTH * 1000) / processorMs(playGame, 700);
const inWords = (rate) => `${Math.round(rate).toLocaleString('en')} moves/s`;

export function moveRows() {
  const playPeer = boardgameIo();
  const playOwn = () => playOn(new Duel({ width: WIDTH }), GAME_LENGTH);
  const { G, ctx } = playPeer(GAME_LENGTH);
  const { positions, ply } = playOwn().state;
  assert.deepEqual([G.cells, ctx.turn - 1], [positions.map(([x]) => x), ply], 'The two engines played different games');

  // In turns, so that a busy moment on the machine slows both.
  const rounds = Array.from({ length: 5 }, () => [perSecond(playOwn), perSecond(() => playPeer(GAME_LENGTH))]);
  const [own, peer] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
  const ratio = median(rounds.map(([ours, theirs]) => ours / theirs));
  const slowdown = lateOverEarly();
  const shared = perSecond(() => playOn(SharedDuel.create({ width: WIDTH }), GAME_LENGTH));
  return [
    { work: "boardgame.io 0.50.2's reducer", measured: inWords(peer) },
    { work: 'Duel.move', measured: inWords(own) },
    { work: 'Duel.move against boardgame.io', measured: `${Math.round(ratio)} times` },
    { work: 'Time of move 1,000,000 over move 100', measured: slowdown.toFixed(2) },
    { work: 'SharedDuel.move, one thread', measured: inWords(shared) },
  ];
}
