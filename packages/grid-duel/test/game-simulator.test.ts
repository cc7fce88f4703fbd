import { duelLineCases } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { GameSimulator, MAX_CELLS } from '../src/index';
import { errorOf } from './support';

describe('GameSimulator', () => {
  it.each(duelLineCases)('$name', ({ size, contact, moves, cells }) => {
    const game = new GameSimulator(size, { contact });
    for (const { player, direction, expected } of moves) expect(game.move(player, direction)).toEqual(expected);
    expect(game.duel.state.positions).toEqual(cells.map((x) => [x, 0]));
  });

  it('captures by default', () => {
    expect(new GameSimulator(2).move(1, 1)).toEqual([true, true]);
  });

  it.each([['1'], [null], [undefined], [NaN], [true], [[1]], [1n]])(
    'refuses %o as a player or a direction',
    (value) => {
      const game = new GameSimulator(5);
      expect(game.move(value, 1)).toEqual([false, false]);
      expect(game.move(1, value)).toEqual([false, false]);
      expect(game.duel.state.revision).toBe(0);
    },
  );

  it('undoes across the end of the game, and says when there is nothing to undo', () => {
    const game = new GameSimulator(2);
    game.move(1, 1);
    expect([game.undo(), game.undo()]).toEqual([true, false]);
    expect(game.move(1, 0)).toEqual([true, false]);
  });

  it.each([1, 0, -3, 2.5, NaN, Infinity, '5', null, undefined])('throws for the size %o', (size) => {
    expect(errorOf(() => new GameSimulator(size))).toMatchObject({ code: 'invalid-setup', path: 'size' });
  });

  it('throws for a size past the limit', () => {
    expect(errorOf(() => new GameSimulator(MAX_CELLS + 1))).toMatchObject({ code: 'limit-exceeded', path: 'size' });
  });

  it('throws for options that it would otherwise ignore', () => {
    expect(errorOf(() => new GameSimulator(5, 'block')).message).toBe('expected an object, found "block"');
    expect(errorOf(() => new GameSimulator(5, { height: 2 })).path).toBe('height');
  });
});
