// For each kind of sample: opens it as a user's program would, and says what it holds.
import { expect } from 'vitest';
import { unpackDesign } from '../../apps/demo/src/cosmo/endless/link';
import { Match } from '../../apps/demo/src/duel/match';
import { Draft } from '../../apps/demo/src/storage/draft';
import { parseGame, parseLevel, sampleLevel, simulate } from '../../packages/cosmo-physics/dist/index.js';
import { verifyEndless } from '../../packages/cosmo-planner/dist/endless.js';
import { verifyProof } from '../../packages/cosmo-planner/dist/index.js';
import { Duel } from '../../packages/grid-duel/dist/index.js';
import * as duelSync from '../../packages/grid-duel/dist/sync.js';
import { TennisGame } from '../../packages/tennis-scoring/dist/index.js';
import { TennisMatch } from '../../packages/tennis-scoring/dist/match.js';
import * as tennisSync from '../../packages/tennis-scoring/dist/sync.js';

function level(stored) {
  const parsed = parseLevel(stored);
  expect(parsed).toMatchObject(stored);
  const { status, x, y } = simulate(parsed, [2, 20]).state;
  const pipes = parsed.pipes.map(({ position, topHeight, gap }) => `${position}/${topHeight}/${gap}`).join(' ');
  return { pipes, flight: `${status} at ${x}, ${y}` };
}

function game(stored) {
  expect(parseGame(stored)).toMatchObject(stored);
  return level(sampleLevel(stored, { seed: 1, pipes: 4 }));
}

function duelHolds({ head, state, history, canRedo }) {
  const moves = history.map(({ type, player, step }) => `${player}:${step ?? type}`).join(' ');
  return { head, moves, revision: state.revision, outcome: state.outcome, canRedo };
}

function tennisHolds({ head, players, state, timeline, canRedo }) {
  const points = timeline.map(({ server, score }) => `${server}:${score}`).join(' ');
  return { head, names: players.map(({ name }) => name), points, score: state.score, server: state.server, canRedo };
}

/** `setup` gives the game that the device was made for. */
const device = (createDevice, create, holds) => (saved, setup) => {
  const { game, pending, setAside, reasonFor } = createDevice(create(setup), {
    id: saved.id ?? 'sample',
    saved,
    send() {},
  });
  return {
    ...holds(game),
    pending: pending.map(({ eventId }) => eventId),
    setAside: setAside.map((event) => `${event.eventId} ${event.type} ${reasonFor(event)}`),
  };
};

/** Every version that undo and redo reach, oldest first, and which of them is shown. */
const draft = (holds) => (stored) => {
  const opened = Draft.fromJSON(stored, (value) => value);
  let shown = 0;
  for (; opened.canUndo; shown++) opened.undo();
  const versions = [opened.value];
  while (opened.canRedo) versions.push((opened.redo(), opened.value));
  return { shown, versions: versions.map(holds) };
};

const tennis = (stored) => tennisHolds(TennisGame.fromJSON(stored));

const inStorage = {
  cosmo: draft(level),
  endless: draft(game),
  board: draft((board) => JSON.stringify(new Duel(board).board)),
  levels: (stored) => stored.map(level),
  duel(stored) {
    const match = Match.fromJSON(stored, 'person');
    return { ...duelHolds(match.duel), ...match.toJSON().playground };
  },
  tennis,
};

export const readers = {
  level,
  game,
  proof: (stored, about) => verifyProof(about, stored),
  proofs: (stored) => [stored].flat().map(({ level, proof }) => verifyProof(level, proof)),
  'endless proof': (stored, about) => verifyEndless(about, stored),
  'endless proofs': (stored) => stored.map(({ game, proof }) => verifyEndless(game, proof)),
  duel: (stored) => duelHolds(Duel.fromJSON(stored)),
  tennis,
  match: (stored) => tennisHolds(TennisMatch.fromJSON(stored)),
  'duel device': device(duelSync.createDevice, (board) => new Duel(board), duelHolds),
  'tennis device': device(tennisSync.createDevice, (setup) => TennisGame.fromEvents(setup, []), tennisHolds),
  // The demo's browser tests open its settings and its damaged saves.
  storage: (stored) =>
    Object.fromEntries(
      Object.entries(stored).flatMap(([key, text]) => {
        const kind = /^games:save:(\w+)(:earlier-\d+)?$/.exec(key)?.[1];
        return kind ? [[key, inStorage[kind](JSON.parse(text))]] : [];
      }),
    ),
  async link(hash) {
    const { game: shared } = await unpackDesign(hash.split('/').at(-1));
    return { name: shared.mapName, endless: shared.endless, ...game(shared) };
  },
};
