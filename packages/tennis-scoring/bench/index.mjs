import assert from 'node:assert/strict';
import { bundleKb } from '../../../scripts/bench/bundle-size.mjs';
import { elapsedMs, median, processorMs } from '../../../scripts/bench/measure.mjs';
import { installPeer } from '../../../scripts/bench/peers.mjs';
import { report } from '../../../scripts/bench/report.mjs';
import { syncRows } from '../../../scripts/bench/sync.mjs';
import { TennisGame } from '../dist/index.js';
import * as sync from '../dist/sync.js';
import { deviceGrowthRows } from './device-growth.mjs';
import { matchRows } from './matches.mjs';

const PEER = 'tods-competition-factory';
const { ScoringEngine } = installPeer(PEER, '6.38.0').require(PEER).scoreGovernor;

const players = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
];

/** Standard games as lists of winners, 0 or 1, the same in every run. */
function randomGames(count) {
  let seed = 1;
  const nextWinner = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 31;
  return Array.from({ length: count }, () => {
    const winners = [];
    const points = [0, 0];
    while (Math.max(...points) < 4 || Math.abs(points[0] - points[1]) < 2) {
      winners.push(nextWinner());
      points[winners.at(-1)]++;
    }
    return winners;
  });
}

// Both keep the last score that they read, so that the reading cannot be optimised away.
let lastScore;

function playOurs(winners) {
  const game = new TennisGame({ players });
  for (const winner of winners) {
    game.recordPoint(players[winner].id);
    lastScore = game.state.score;
  }
  return game.state.winner === 'a' ? 0 : 1;
}

function playPeer(winners) {
  const engine = new ScoringEngine({ matchUpFormat: 'SET1-S:1' });
  for (const winner of winners) {
    engine.addPoint({ winner });
    lastScore = engine.getScore();
  }
  return engine.getWinner() - 1;
}

function randomGameRows() {
  const games = randomGames(500);
  const points = games.flat().length;
  for (const winners of games) {
    assert.deepEqual([playOurs(winners), playPeer(winners)], [winners.at(-1), winners.at(-1)]);
  }
  assert.ok(lastScore);
  const rate = (play) => (1000 * points) / processorMs(() => games.forEach(play), 400);
  // In turns, so that a busy moment on the machine slows both.
  const rounds = Array.from({ length: 5 }, () => [rate(playOurs), rate(playPeer)]);
  const ratio = median(rounds.map(([ours, peer]) => ours / peer));
  const perSecond = (column) =>
    `${Math.round(median(rounds.map((round) => round[column]))).toLocaleString('en')} points/s`;
  return [
    { work: 'Random games, score read after every point', measured: perSecond(0) },
    { work: `The same with ${PEER}`, measured: perSecond(1) },
    { work: 'Ratio', measured: `${ratio.toFixed(0)} times` },
  ];
}

function recordSaveLoad(points) {
  const game = new TennisGame({ players });
  for (let point = 0; point < points; point++) game.recordPoint(players[point % 2].id);
  const loaded = TennisGame.fromJSON(JSON.stringify(game));
  assert.deepEqual(loaded.state.points, [points / 2, points / 2]);
}

function longGameRows() {
  recordSaveLoad(100_000);
  // Ten short games against one long one, so that both pay for the garbage that they make.
  const rounds = Array.from({ length: 3 }, () => [
    elapsedMs(() => Array.from({ length: 10 }, () => recordSaveLoad(100_000))) / 10,
    elapsedMs(() => recordSaveLoad(1_000_000)),
  ]);
  const [short, long] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
  const ratio = long / short;
  return [
    { work: '100,000 points: record, save as text, load', measured: `${short.toFixed(0)} ms` },
    { work: '1,000,000 points', measured: `${long.toFixed(0)} ms` },
    { work: 'Ratio', measured: `${ratio.toFixed(1)} times` },
  ];
}

function sizeRows() {
  const [main, both] = ['../dist/index.js', 'game-and-match.mjs'].map((file) =>
    bundleKb(new URL(file, import.meta.url)),
  );
  return [
    { work: 'Main entry point, minified and gzipped', measured: `${main.toFixed(2)} kB` },
    { work: 'What ./match adds to it', measured: `${(both - main).toFixed(2)} kB` },
  ];
}

const nextPoint = ({ lastSeq }) => ({ type: 'point', player: players[lastSeq % 2].id });

report('@games/tennis-scoring', [
  ...randomGameRows(),
  ...matchRows(PEER, ScoringEngine),
  ...longGameRows(),
  ...(await syncRows(sync, () => new TennisGame({ players }), nextPoint)),
  ...(await deviceGrowthRows()),
  ...sizeRows(),
]);
