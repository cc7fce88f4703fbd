import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Duel } from '../src/index';
import { errorOf } from './support';

const text = readFileSync(new URL('samples/duel-v1.json', import.meta.url), 'utf8');
const sample = JSON.parse(text);
const migrated = { version: 4, board: sample.board, revision: sample.revision, eventCount: 7 };

describe('a save of version 1', () => {
  it('opens whole', () => {
    const duel = Duel.fromJSON(text);
    expect(duel.toJSON()).toMatchObject(migrated);
    expect(duel.events.map(({ type }) => type).join()).toBe('move,move,move,move,resign,undo,undo');
    expect(duel.head).toBe('7-o3ddwmjx4k');
    expect(duel.state).toMatchObject({ turn: 2, ply: 3, revision: 9, outcome: null });
    expect(duel.state.positions.join(' ')).toBe('2,0 3,2');
    expect(duel.redo().state.positions.join(' ')).toBe('2,0 3,1');
    expect(duel.redo().state).toMatchObject({ revision: 11, outcome: { winner: 1, by: 'resignation' } });
  });

  it.each([
    ['as a parsed value', sample],
    ['with a byte-order mark', `\uFEFF${text}`],
    ['with CRLF and spare white space', `\r\n  ${text.replaceAll('\n', ' \r\n')}\r\n`],
    ['with its fields in another order', Object.fromEntries(Object.entries(sample).reverse())],
    ["with an application's own fields beside the game's", { ...sample, title: 'Final', events: 3 }],
  ])('opens %s', (_, input) => {
    expect(Duel.fromJSON(input).toJSON()).toMatchObject(migrated);
  });
});

describe('a save of version 2', () => {
  const bytes = readFileSync(new URL('samples/duel-v2.json', import.meta.url));
  const saved = JSON.parse(bytes);

  it('opens whole, with the head that it always had', () => {
    const duel = Duel.fromJSON(bytes);
    const { format, board, revision, eventCount, events } = saved;
    expect([duel.toJSON(), duel.head, duel.state.revision]).toStrictEqual([
      { format, version: 4, board, revision, eventCount, events },
      '11-atwsipasrp',
      13,
    ]);
    expect(duel.move(1, [1, 0], { eventId: 'phone-1', note: 'Zoë' }).repeated).toBe(true);
    expect(duel.redo().state.outcome).toEqual({ winner: 1, by: 'resignation' });
  });

  it.each([
    ['events', { events: saved.events.slice(0, -1) }],
    ['events', { events: null }],
    ['eventCount', { eventCount: undefined }],
    ['events[1].seq', { events: saved.events.with(1, saved.events[2]) }],
    ['events[0]', { events: saved.events.with(0, { ...saved.events[0], player: 2 }) }],
    ['revision', { revision: 10 }],
  ])('names a damaged %s (%#)', (path, damage) => {
    expect(errorOf(() => Duel.fromJSON({ ...saved, ...damage }))).toMatchObject({ code: 'invalid-save', path });
  });
});

it('opens a save of version 4 whole', () => {
  const bytes = readFileSync(new URL('samples/duel-v4.json', import.meta.url));
  const duel = Duel.fromJSON(bytes);
  expect([duel.toJSON(), duel.head]).toStrictEqual([JSON.parse(bytes), '6-1yczwu0k0y5']);
});

it('stops at the greatest revision, with a save that loads', () => {
  const duel = Duel.fromJSON({ ...sample, revision: Number.MAX_SAFE_INTEGER - 1 });
  expect([duel.redo().ok, duel.undo().reason, duel.resign(1).reason]).toEqual([
    true,
    'limit-exceeded',
    'limit-exceeded',
  ]);
  expect(Duel.fromJSON(JSON.stringify(duel)).state).toEqual(duel.state);
});

describe('a bad save', () => {
  const withEntry = (at, entry) => ({ ...sample, log: sample.log.with(at, entry) });
  const withBoard = (change) => ({ ...sample, board: { ...sample.board, ...change } });

  it('is refused wherever its text is cut', () => {
    for (let length = 0; length < text.trimEnd().length; length++) {
      expect(errorOf(() => Duel.fromJSON(text.slice(0, length))).code).toBe('invalid-json');
    }
  });

  it.each(Object.keys(sample).filter((field) => field !== 'log'))('is refused without its %s', (field) => {
    const rest = Object.fromEntries(Object.entries(sample).filter(([key]) => key !== field));
    expect(errorOf(() => Duel.fromJSON(rest))).toMatchObject({ code: 'invalid-save', path: field, found: 'nothing' });
  });

  it.each(['width', 'height', 'starts', 'diagonal', 'stay', 'contact'])(
    "is refused without its board's %s, which would change the game",
    (field) => {
      const board = Object.fromEntries(Object.entries(sample.board).filter(([key]) => key !== field));
      const error = errorOf(() => Duel.fromJSON({ ...sample, board }));
      expect(error).toMatchObject({ code: 'invalid-save', path: `board.${field}` });
    },
  );

  it.each([
    [null, 'format: expected "@games/grid-duel", found nothing'],
    ['[]', 'format: expected "@games/grid-duel", found nothing'],
    [
      { format: '@games/tennis-scoring', version: 2 },
      'format: expected "@games/grid-duel", found "@games/tennis-scoring"',
    ],
    [{ ...sample, version: '1' }, 'version: expected 1 or 2 or 3 or 4, found "1"'],
    [{ ...sample, log: sample.log.slice(0, 3) }, 'log: expected 5 entries, as count says, found 3'],
    [{ ...sample, undone: 6 }, 'undone: expected 5 or less, found 6'],
    [{ ...sample, revision: 6 }, 'revision: expected an integer of 7 or more, found 6'],
    [withBoard({ width: '5' }), 'board.width: expected an integer of 1 or more, found "5"'],
    [withBoard({ walls: [[0, 1]] }), 'board.starts[0]: expected a cell without a wall, found [0,1]'],
    [withEntry(1, null), 'log[1]: expected an object, found null'],
    [withEntry(1, { type: 'jump', player: 2 }), 'log[1].type: expected "move" or "resign", found "jump"'],
    [
      withEntry(1, { type: 'move', player: 2 }),
      'log[1]: expected a legal move, found nothing by player 2 (illegal-step)',
    ],
    [withEntry(1, sample.log[0]), 'log[1]: expected a legal move, found [1,-1] by player 1 (not-your-turn)'],
    [
      withEntry(3, { type: 'move', player: 2, step: [-1, -1] }),
      'log[3]: expected a legal move, found [-1,-1] by player 2 (wall)',
    ],
    [withEntry(3, sample.log[4]), 'log[4]: expected a legal move, found a resignation by player 2 (game-over)'],
  ])('names its fault: %#', (input, message) => {
    expect(errorOf(() => Duel.fromJSON(input))).toMatchObject({ code: 'invalid-save', message });
  });

  it('is refused by its version when it is newer, whatever else it holds', () => {
    expect(errorOf(() => Duel.fromJSON({ format: sample.format, version: 5, moves: 'RRL' }))).toMatchObject({
      code: 'unsupported-version',
      message: 'version: expected 4 or less, found 5, from a newer @games/grid-duel',
    });
  });

  it('is refused when its board is past the limit', () => {
    const error = errorOf(() => Duel.fromJSON(withBoard({ width: 1e9 })));
    expect(error).toMatchObject({ code: 'limit-exceeded', path: 'board.width' });
  });
});
