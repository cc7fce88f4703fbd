import { expect, it } from 'vitest';
import { createRules, Duel, formatBoard } from '../src';

const errorWith = (code, path) => expect.objectContaining({ name: 'DuelError', code, path });

it.each([[0], [{ revison: 0 }]])('throws for the options %j instead of skipping the stale check', (options) => {
  const duel = new Duel({ width: 5 });
  const { state } = duel.move(1, [1, 0], null);
  for (const change of [
    () => duel.move(2, [0, 0], options),
    () => duel.resign(2, options),
    () => duel.undo(options),
    () => duel.redo(options),
  ]) {
    expect(change).toThrow(errorWith('invalid-argument', 'options'));
  }
  expect(duel.state).toBe(state);
});

it('names the field that a kept state has lost', () => {
  const rules = createRules({ width: 5 });
  expect(() => rules.move({ ...rules.initialState, revision: undefined }, 1, [1, 0])).toThrow(
    errorWith('invalid-state', 'revision'),
  );
  expect(() => rules.resign(undefined, 1)).toThrow(errorWith('invalid-state', 'ply'));
  expect(() => formatBoard(rules.board, {})).toThrow(errorWith('invalid-state', 'positions[1]'));
});
