import { describe, expect, it } from 'vitest';
import * as kit from '../src/duel';
import { duelGridCases, duelLineCases, duelMinimax, duelMove, duelStart, duelValueCases } from '../src/duel';

describe('the duel tables', () => {
  const tables = Object.entries(kit).filter(([name]) => name.endsWith('Cases'));

  it.each(tables)('%s is plain JSON with distinct names', (_, rows) => {
    expect(JSON.parse(JSON.stringify(rows))).toEqual(rows);
    expect(new Set(rows.map((row) => row.name)).size).toBe(rows.length);
  });
});

describe('the reference model agrees with the tables', () => {
  it.each(duelLineCases)('line: $name', ({ size, contact, moves, cells }) => {
    const setup = { width: size, contact };
    let position = duelStart(setup);
    for (const { player, direction, expected } of moves) {
      const next = duelMove(setup, position, player, [direction, 0]);
      if (typeof next !== 'string') position = next;
      expect(typeof next === 'string' ? [false, false] : [true, next.outcome !== null]).toEqual(expected);
    }
    expect(position.positions.map(([x]) => x)).toEqual(cells);
  });

  it.each(duelGridCases)('grid: $name', ({ setup, moves, positions, outcome }) => {
    let position = duelStart(setup);
    for (const { player, step, reason } of moves) {
      const next = duelMove(setup, position, player, step);
      if (typeof next !== 'string') position = next;
      expect(typeof next === 'string' ? next : null).toBe(reason);
    }
    expect(position).toMatchObject({ positions, outcome });
  });

  it.each(kit.duelHistoryCases)('history: $name', ({ setup, commands, reasons, turn, outcome }) => {
    expect(kit.duelReplay(setup, commands)).toMatchObject({ reasons, turn, outcome });
  });

  it('history: resignations, and what there is not to undo', () => {
    const commands = [
      { type: 'undo' },
      { type: 'resign', player: 3 },
      { type: 'resign', player: 1 },
      { type: 'undo', player: 3 },
      { type: 'undo', player: 1 },
      { type: 'resign', player: 2 },
      { type: 'redo' },
    ];
    expect(kit.duelReplay({ width: 3 }, commands)).toMatchObject({
      reasons: ['nothing-to-undo', 'unknown-player', null, 'unknown-player', null, null, 'nothing-to-redo'],
      outcome: { winner: 1, by: 'resignation' },
    });
  });

  it.each(duelValueCases)('value: $name', ({ setup, result, plies }) => {
    expect(duelMinimax(setup)(duelStart(setup))).toEqual({ result, plies });
  });
});

describe('duelMinimax', () => {
  it('gives the same value whatever it was asked before', () => {
    const setup = { width: 8, stay: false };
    const start = duelStart(setup);
    const primed = duelMinimax(setup);
    primed(duelMove(setup, start, 1, [1, 0]));
    expect(primed(start)).toEqual({ result: 'win', plies: 11 });
    expect(duelMinimax(setup)(start)).toEqual({ result: 'win', plies: 11 });
  });

  it('values a resigned game by its outcome', () => {
    const setup = { width: 5 };
    const resigned = { ...duelStart(setup), outcome: { winner: 1, by: 'resignation' } };
    expect(duelMinimax(setup)(resigned)).toEqual({ result: 'win', plies: 0 });
  });
});
