import { Duel } from '@games/grid-duel';
import { expect, it } from 'vitest';
import { GameStore } from '../src/storage/game-store';

const kind = { noun: 'duel', key: 'duel', create: () => new Duel({ width: 5 }), load: (text) => Duel.fromJSON(text) };

function memoryStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

const open = (storage) => new GameStore(kind, () => storage);

it('stores every change, the redo list included', () => {
  const storage = memoryStorage();
  const { game } = open(storage);
  game.move(1, [1, 0]);
  game.undo();
  expect(open(storage).game.toJSON()).toEqual(game.toJSON());
});

it('stores a new game, and no longer the one that it replaced', () => {
  const storage = memoryStorage();
  const store = open(storage);
  const old = store.game;
  store.replace(new Duel({ width: 8 }));
  old.move(1, [1, 0]);
  expect(open(storage).game.board.width).toBe(8);
});

it('keeps each damaged save through later play, until it is discarded', () => {
  const storage = memoryStorage({ duel: '{"first' });
  open(storage).game.move(1, [1, 0]);
  storage.setItem('duel', '{"second');
  open(storage).game.move(1, [1, 0]);

  const store = open(storage);
  expect(store.game.state.ply).toBe(1);
  expect(store.damaged.map(({ text }) => text)).toEqual(['{"first', '{"second']);
  expect(store.damaged[0].cause).toContain('expected JSON');
  store.discard(store.damaged[0]);
  expect(open(storage).damaged.map(({ text }) => text)).toEqual(['{"second']);
});

it('does not overwrite a damaged save that it has no room to copy', () => {
  const storage = memoryStorage({ duel: '{"cut' });
  const setItem = (key, text) => {
    if (key !== 'duel') throw new Error('no room');
    storage.setItem(key, text);
  };
  const store = open({ ...storage, setItem });
  store.game.move(1, [1, 0]);
  expect([store.failure, storage.getItem('duel')]).toEqual(['no room', '{"cut']);
});

it('plays on where storage is forbidden, and says why', () => {
  const store = new GameStore(kind, () => {
    throw new Error('denied');
  });
  store.game.move(1, [1, 0]);
  expect([store.game.state.ply, store.failure]).toEqual([1, 'denied']);
});
