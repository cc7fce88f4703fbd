import { describe, expect, it } from 'vitest';
import { MAX_DATA_DEPTH, MAX_DATA_LENGTH, TennisGame } from '../src/index';
import { gameOf, standing } from './games';

const reloaded = (game) => TennisGame.fromJSON(JSON.stringify(game));

describe('data', () => {
  const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);
  const doubling = (depth) => (depth === 0 ? 0 : Array(2).fill(doubling(depth - 1)));

  it.each([0, false, '', [], { a: [null, {}] }, JSON.parse('{"__proto__":1}')].map((data) => [data]))(
    'keeps %j',
    (data) => {
      const game = gameOf();
      game.recordPoint('a', { data });
      game.awardGame('a', { data });
      expect(JSON.stringify(reloaded(game).events.map((event) => event.data))).toBe(JSON.stringify([data, data]));
    },
  );

  it('is a frozen copy, and part of what a retry must repeat, in any order of keys', () => {
    const game = gameOf();
    const data = { shots: ['serve'], speed: 190 };
    const { event } = game.recordPoint('a', { data, eventId: 'x' });
    data.shots.push('lob');
    expect([event.data.shots, Object.isFrozen(event.data.shots)]).toEqual([['serve'], true]);
    expect(game.recordPoint('a', { data, eventId: 'x' }).reason).toBe('event-id-conflict');
    expect(game.recordPoint('a', { data: { speed: 190, shots: ['serve'] }, eventId: 'x' }).repeated).toBe(true);
  });

  it('may reach its limits', () => {
    for (const data of [nested(MAX_DATA_DEPTH), 'x'.repeat(MAX_DATA_LENGTH - 2)]) {
      expect(gameOf().recordPoint('a', { data }).ok).toBe(true);
    }
  });

  it.each(
    [
      ['limit-exceeded', nested(MAX_DATA_DEPTH + 1)],
      ['limit-exceeded', 'x'.repeat(MAX_DATA_LENGTH - 1)],
      ['limit-exceeded', Array(1e9)],
      ['limit-exceeded', doubling(30)],
      ['invalid-command', { when: new Date(0) }],
      ['invalid-command', [NaN]],
    ].map(([code, data]) => ({ code, get: () => data })),
  )('is refused as $code (%#)', ({ code, get }) => {
    const game = gameOf();
    const { reason, error } = game.recordPoint('a', { data: get() });
    expect([reason, error.code, error.path.slice(0, 4), game.lastSeq]).toEqual(['invalid-command', code, 'data', 0]);
  });
});

it('shows who served each point, and a penalty only while its player holds it', () => {
  const game = gameOf({ policy: { id: 'tiebreak' }, server: 'b', points: 'aaa' });
  game.recordPoint('a', { penalty: true });
  expect(game.timeline.map(({ server }) => server).join('')).toBe('baab');
  game.correct(4, 'b');
  expect(game.timeline[3].penalty).toBe(false);
  game.correct(1, null);
  game.correct(4, 'a');
  expect(game.timeline[2]).toMatchObject({ seq: 4, penalty: true, server: 'a' });
});

it('annotates a point field by field, and leaves the score and the undo and redo lists alone', () => {
  const game = gameOf();
  game.recordPoint('a', { note: 'Ace', data: 1 });
  game.recordPoint('b');
  game.undo();
  game.annotate(1, { data: 2 });
  game.annotate(2, { note: 'Let' });
  game.annotate(2, { data: 3, note: null });
  expect([3, 4, 9, 0].map((seq) => game.annotate(seq, { note: 'x' }).reason)).toEqual(Array(4).fill('unknown-point'));
  game.redo();
  expect(reloaded(game).timeline).toMatchObject([
    { note: 'Ace', data: 2 },
    { note: 'Let', data: 3 },
  ]);
  game.undo();
  expect([standing(game), game.events[0].data]).toEqual(['a', 1]);
});

it('renames a player, even after the end, and no undo takes that back', () => {
  const game = gameOf({ server: 'b', points: 'bbbb' });
  const { head } = game;
  expect(game.rename('b', 'Ana').state.score).toBe('Game Ana (b)');
  game.undo();
  game.rename('a', 'Eve');
  expect([game.rename('c', 'X').reason, game.rename('a', '').error.path]).toEqual(['unknown-player', 'name']);
  const loaded = reloaded(game);
  expect([loaded.players.map(({ name }) => name), loaded.state.score]).toEqual([['Eve', 'Ana'], '40-Love']);
  expect([loaded.redo().state.score, loaded.toJSON().players[1].name]).toEqual(['Game Ana', 'Bo']);
  expect(loaded.eventsSince(head)).toHaveLength(4);
});

it('strikes a point by a command whose null was dropped', () => {
  const game = gameOf({ points: 'ab' });
  expect([game.apply({ type: 'correct', target: 1 }).event.player, standing(game)]).toEqual([null, 'b']);
});
