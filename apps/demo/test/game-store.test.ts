import { Duel } from '@games/grid-duel';
import { expect, it } from 'vitest';
import { GameStore, MAX_EARLIER } from '../src/storage/game-store';

const kind = {
  noun: 'duel',
  key: 'duel',
  create: () => new Duel({ width: 5 }),
  load: (saved) => Duel.fromJSON(saved),
  holdsWork: (duel) => duel.canUndo,
};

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
  expect(store.damaged[0].cause).toContain('JSON');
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

function played(width) {
  const duel = new Duel({ width });
  duel.move(1, [1, 0]);
  return duel;
}

const widths = (store) => [store.game, ...store.earlier.map(({ game }) => game)].map(({ board }) => board.width);

it('keeps a replaced game that holds work, and swaps it back', () => {
  const storage = memoryStorage();
  const store = open(storage);
  for (const game of [played(6), played(7), new Duel({ width: 8 }), played(9)]) store.replace(game);
  expect(widths(open(storage))).toEqual([9, 7, 6]);
  store.bringBack(store.displaced);
  expect([widths(store), widths(open(storage))]).toEqual([
    [7, 9, 6],
    [7, 9, 6],
  ]);
});

it('keeps the newest earlier games when there are too many', () => {
  const storage = memoryStorage();
  const store = open(storage);
  for (let width = 4; width < MAX_EARLIER + 10; width++) store.replace(played(width));
  expect([storage.length, widths(open(storage)).at(-1)]).toEqual([MAX_EARLIER + 1, 9]);
});

it('does not overwrite a game that it has no room to keep, until room is made', () => {
  const storage = memoryStorage();
  const setItem = (key, text) => {
    if (storage.length === 2 && storage.getItem(key) === null) throw new Error('no room');
    storage.setItem(key, text);
  };
  const store = open(Object.create(storage, { setItem: { value: setItem } }));
  for (const width of [6, 7, 8]) store.replace(played(width));
  expect([store.failure, widths(open(storage))]).toEqual(['no room', [7, 6]]);
  store.forget(store.earlier.at(-1));
  expect([store.failure, widths(open(storage))]).toEqual([null, [8, 7]]);
});

it('follows a storage that is cleared, with a way back to the game in view', () => {
  const storage = memoryStorage();
  const store = open(storage);
  for (const width of [6, 7]) store.replace(played(width));
  while (storage.length > 0) storage.removeItem(storage.key(0));
  store.reload();
  expect([widths(store), storage.length]).toEqual([[5, 7], 0]);
});

it('keeps what another tab stored unseen, before it writes its own', () => {
  const storage = memoryStorage();
  const [store, other] = [open(storage), open(storage)];
  other.replace(played(8));
  store.game.move(1, [1, 0]);
  expect([widths(open(storage)), store.displaced.game.board.width]).toEqual([[5, 8], 8]);
});

it('fails until its change is stored, and keeps that change when another tab gets in first', () => {
  const storage = memoryStorage();
  let full = true;
  const setItem = (key, text) => {
    if (full) throw new Error('no room');
    storage.setItem(key, text);
  };
  const store = open(Object.create(storage, { setItem: { value: setItem } }));
  store.game.move(1, [1, 0]);
  store.reload();
  expect(store.failure).toBe('no room');
  full = false;
  open(storage).replace(played(8));
  store.reload();
  expect([store.failure, widths(open(storage))]).toEqual([null, [8, 5]]);
});
