import assert from 'node:assert/strict';
import { elapsedMs, median, processorMs } from '../../../scripts/bench/measure.mjs';
import { TennisMatch } from '../dist/match.js';

const FORMATS = ['SET3-S:6/TB7', 'SET5-S:6/TB7', 'SET3-S:6NOAD/TB7-F:TB10'];

const players = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
];

/** Matches as lists of winners, 0 or 1, the same in every run. The server wins 62% of the points. */
function randomMatches(count) {
  let seed = 1;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return Array.from({ length: count }, (_, index) => {
    const match = new TennisMatch({ players, format: FORMATS[index % FORMATS.length] });
    const winners = [];
    while (!match.state.winner) {
      winners.push(+(random() < 0.62 !== (match.state.server === 'a')));
      match.recordPoint(players[winners.at(-1)].id);
    }
    return { format: match.format, winners };
  });
}

// Both keep the last score that they read, so that the reading cannot be optimised away.
let lastScore;

function score(match, winners) {
  for (const winner of winners) {
    match.recordPoint(players[winner].id);
    lastScore = match.state.score;
  }
  return match;
}

const playOurs = ({ format, winners }) => score(new TennisMatch({ players, format }), winners);

function comparisonRows(peerName, ScoringEngine) {
  function playPeer({ format, winners }) {
    const engine = new ScoringEngine({ matchUpFormat: format });
    for (const winner of winners) {
      engine.addPoint({ winner });
      lastScore = engine.getScore();
    }
    return engine;
  }

  const matches = randomMatches(30);
  for (const match of matches) {
    const [{ winner, sets }, engine] = [playOurs(match).state, playPeer(match)];
    // The peer gives the points of a match tie-break, and no games.
    const ours = sets.map(({ games, tiebreak }) => (games[0] + games[1] === 1 ? tiebreak : games));
    const theirs = engine.getScore().sets.map((set) => {
      const games = [set.side1Score ?? 0, set.side2Score ?? 0];
      return games[0] + games[1] <= 1 ? [set.side1TiebreakScore, set.side2TiebreakScore] : games;
    });
    assert.deepEqual([winner, ours], [players[engine.getWinner() - 1].id, theirs]);
  }
  assert.ok(lastScore);
  const points = matches.reduce((sum, { winners }) => sum + winners.length, 0);
  const rate = (play) => (1000 * points) / processorMs(() => matches.forEach(play), 400);
  const rounds = Array.from({ length: 5 }, () => [rate(playOurs), rate(playPeer)]);
  const perSecond = (column) =>
    `${Math.round(median(rounds.map((round) => round[column]))).toLocaleString('en')} points/s`;
  return [
    { work: 'Random matches, score read after every point', measured: perSecond(0) },
    { work: `The same with ${peerName}`, measured: perSecond(1) },
    { work: 'Ratio', measured: `${median(rounds.map(([ours, peer]) => ours / peer)).toFixed(0)} times` },
  ];
}

/** Five sets of the same points, won by each player in turn. */
function fifthSetRow() {
  const set = [...'ababababab'.replace(/./g, '$&$&ab$&$&'), ...'aaaaaaaa'].map((id) => +(id === 'b'));
  const sets = [0, 1, 0, 1, 0].map((winner) => set.map((side) => side ^ winner));
  const ratios = Array.from({ length: 200 }, () => {
    const matches = Array.from({ length: 20 }, () => new TennisMatch({ players, format: FORMATS[1] }));
    const times = sets.map((winners) => elapsedMs(() => matches.forEach((match) => score(match, winners))));
    assert.equal(lastScore, '7-5 5-7 7-5 5-7 7-5');
    return times[4] / times[0];
  });
  return { work: 'Time of the fifth set over that of the first', measured: median(ratios).toFixed(2) };
}

export const matchRows = (peerName, ScoringEngine) => [...comparisonRows(peerName, ScoringEngine), fifthSetRow()];
