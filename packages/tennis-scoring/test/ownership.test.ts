import { describe, expect, it, vi } from 'vitest';
import { standard, TennisGame } from '../src/index';
import { errorOf, gameOf, play, players } from './games';

const isDeepFrozen = (value) =>
  typeof value !== 'object' || value === null || (Object.isFrozen(value) && Object.values(value).every(isDeepFrozen));

it.each(['', 'aaa', 'ababab', 'aaaa'])('hands out only frozen values after "%s"', (points) => {
  const game = gameOf({ policy: { id: 'limited-ad', options: { deuces: 1 } }, points });
  for (const field of ['state', 'events', 'timeline', 'players', 'policy']) {
    expect(isDeepFrozen(game[field]), field).toBe(true);
  }
});

it('is not changed through what was passed in, or through a save', () => {
  const mine = structuredClone(players);
  const policy = { ...standard(), id: 'mine', options: { list: [1] } };
  const command = { type: 'point', player: 'a', at: 1 };
  const game = new TennisGame({ players: mine, policy });
  game.apply(command);
  expect(command).toEqual({ type: 'point', player: 'a', at: 1 });
  const before = JSON.stringify(game);

  const saved = game.toJSON();
  mine[0].name = saved.players[0].name = 'Eve';
  command.player = saved.events[0].player = 'b';
  policy.options.list.push(2);
  policy.winner = () => 1;
  expect(JSON.stringify(game)).toBe(before);
  expect(play(game, 'aaa').state.score).toBe('Game Ana');
});

it('keeps the identity of its state and lists until it changes', () => {
  const game = gameOf();
  const result = game.recordPoint('a', { eventId: 'x' });
  const held = () => [game.state, game.events, game.timeline];
  const before = held();
  expect(result.state).toBe(game.state);
  game.redo();
  game.recordPoint('a', { eventId: 'x' });
  held().forEach((value, index) => expect(value).toBe(before[index]));
  game.recordPoint('b');
  game.undo();
  held().forEach((value, index) => expect(value).not.toBe(before[index]));
  expect(before[1]).toHaveLength(1);
});

it('is left as it was by a clock or a policy that fails', () => {
  const late = new TennisGame({ players, clock: () => new Date(0) });
  expect(errorOf(() => late.recordPoint('a')).message).toBe('clock: expected a finite number, found an object');
  const court = (a) => (a === 0 ? 'deuce' : JSON.parse('{'));
  const broken = new TennisGame({ players, policy: { ...standard(), id: 'broken', court } });
  expect(() => broken.recordPoint('a')).toThrow(SyntaxError);
  for (const game of [late, broken])
    expect([game.events, game.state.points, game.canUndo]).toEqual([[], [0, 0], false]);
});

describe('subscribe', () => {
  it('works unbound, and tells only of accepted changes', () => {
    const game = gameOf();
    const { subscribe } = game;
    const listener = vi.fn();
    const unsubscribe = subscribe(listener);
    const { state } = game.recordPoint('a', { eventId: 'x' });
    game.recordPoint('a', { eventId: 'x' });
    game.redo();
    unsubscribe();
    game.recordPoint('b');
    expect(Object.isFrozen(listener.mock.calls[0][1])).toBe(true);
    expect(listener.mock.calls).toEqual([[state, game.events[0]]]);
  });

  it('ends each subscription by itself, even in the middle of a change', () => {
    const game = gameOf();
    const listener = vi.fn();
    game.subscribe(() => unsubscribe());
    const unsubscribe = game.subscribe(listener);
    game.subscribe(listener);
    game.recordPoint('a');
    expect(listener).toHaveBeenCalledTimes(1);
  });

  it('tells the others before it passes on an error', () => {
    const game = gameOf();
    const scores = [];
    game.subscribe(() => JSON.parse('{'));
    game.subscribe(({ score }) => scores.push(score));
    for (const id of 'ab') expect(() => game.recordPoint(id)).toThrow(SyntaxError);
    expect(scores).toEqual(['15-Love', '15-15']);
  });

  it('keeps the order of the log when a listener makes a change', () => {
    const game = gameOf();
    const heard = [];
    game.subscribe((_, { seq }) => seq < 3 && game.recordPoint('b'));
    game.subscribe(({ score }, { seq }) => heard.push(`${seq} ${score}`));
    expect(game.recordPoint('a').state.score).toBe('15-Love');
    expect(heard).toEqual(['1 15-Love', '2 15-15', '3 15-30']);
  });

  it('refuses a listener that is not a function', () => {
    expect(errorOf(() => gameOf().subscribe())).toMatchObject({ code: 'invalid-argument', path: 'listener' });
  });
});
