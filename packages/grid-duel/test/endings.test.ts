import { readFileSync } from 'node:fs';
import { duelHistoryCases, duelReplay } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRules, Duel, MAX_DATA_LENGTH } from '../src/index';
import { SharedDuel } from '../src/shared';
import { solveDuel } from '../src/solver';
import { check, errorOf, observe, setups } from './support';

const reloaded = (duel) => Duel.fromJSON(JSON.stringify(duel));

it.each(duelHistoryCases)('$name', ({ setup, commands, reasons, turn, outcome }) => {
  const duel = new Duel(setup);
  expect(commands.map((command) => duel.apply(command).reason ?? null)).toEqual(reasons);
  expect(duel.state).toMatchObject({ turn, outcome });
  expect(observe(reloaded(duel))).toEqual(observe(duel));
});

it('agrees with the model on repetitions and rulings, through previews and a reload', () => {
  const player = fc.constantFrom(1, 2);
  const command = fc.oneof(
    { weight: 12, arbitrary: fc.nat(100) },
    { weight: 4, arbitrary: fc.record({ type: fc.constantFrom('undo', 'redo'), player }, { requiredKeys: ['type'] }) },
    fc.record({ type: fc.constant('end'), winner: fc.constantFrom(1, 2, null, 3) }),
    fc.record({ type: fc.constant('resign'), player }),
  );
  const seen = new Set();
  check(
    fc.property(
      setups,
      fc.constantFrom(2, 3),
      fc.array(command, { maxLength: 40, size: 'max' }),
      (board, repetitions, script) => {
        const setup = { ...board, repetitions };
        const [duel, commands] = [new Duel(setup), []];
        for (const each of script) {
          const legal = duel.legalMoves();
          commands.push(
            each.type ? each : { type: 'move', player: duel.state.turn, step: legal[each % legal.length] ?? [0, 0] },
          );
          const { reasons, ...state } = duelReplay(setup, commands);
          duel.preview(commands.at(-1));
          expect(duel.apply(commands.at(-1)).reason ?? null).toBe(reasons.at(-1));
          expect(duel.state).toEqual({ ...state, revision: duel.events.length });
          seen.add(state.outcome?.by);
        }
        expect(observe(reloaded(duel))).toEqual(observe(duel));
      },
    ),
  );
  expect([...seen]).toEqual(expect.arrayContaining(['repetition', 'ruling']));
});

it('counts repetitions in the far corner of the largest board', () => {
  const starts = [
    [255, 255],
    [250, 255],
  ];
  const duel = new Duel({ width: 256, height: 256, starts, repetitions: 2 });
  const outcomes = [-1, 1, 1, -1].map((dx) => duel.move(duel.state.turn, [dx, 0]).state.outcome);
  expect(outcomes).toEqual([null, null, null, { winner: null, by: 'repetition' }]);
});

it('is refused `repetitions` by all that has no history', () => {
  const { board } = new Duel({ width: 4, repetitions: 3 });
  for (const open of [createRules, solveDuel, SharedDuel.create]) {
    expect(errorOf(() => open(board))).toMatchObject({ code: 'invalid-setup', path: 'repetitions' });
    expect(open({ ...board, repetitions: null }).board).toStrictEqual(new Duel({ width: 4 }).board);
  }
});

describe('a ruling', () => {
  it('is an event, and no entry of the history', () => {
    const duel = new Duel({ width: 5 });
    const { event } = duel.end({ winner: null, reason: 'agreed', at: 1 });
    expect([event, duel.history, duel.canUndo]).toEqual([
      { type: 'end', winner: null, reason: 'agreed', seq: 1, at: 1 },
      [],
      true,
    ]);
  });

  it('is a draw for a null that a store dropped, and never for a forgotten winner', () => {
    const duel = new Duel({ width: 5 });
    for (const ruling of [undefined, {}, { winner: undefined }, { winner: '1' }])
      expect(duel.end(ruling).reason).toBe('unknown-player');
    expect(duel.apply({ type: 'end', winner: 1, player: 1 }).error.path).toBe('player');
    expect(duel.apply({ type: 'end' }).state.outcome).toEqual({ winner: null, by: 'ruling' });
  });
});

it('keeps a copy of `data`, within its limit', () => {
  const duel = new Duel({ width: 5 });
  const data = { clock: [59, 60] };
  duel.move(1, [1, 0], { data });
  data.clock.pop();
  expect(reloaded(duel).events[0].data).toEqual({ clock: [59, 60] });
  expect(errorOf(() => duel.undo({ data: 'x'.repeat(MAX_DATA_LENGTH) })).code).toBe('limit-exceeded');
});

it('opens a save of version 3 with its ruling to redo', () => {
  const duel = Duel.fromJSON(readFileSync(new URL('samples/duel-v3.json', import.meta.url)));
  expect(duel.redo().state.outcome).toEqual({ winner: null, by: 'ruling' });
});
