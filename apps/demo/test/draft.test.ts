import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Draft } from '../src/storage/draft';

function undoAll(draft) {
  const values = [draft.value];
  while (draft.canUndo) {
    draft.undo();
    values.push(draft.value);
  }
  return values;
}

it('undoes a gesture as one step, and a change to the same value as none', () => {
  const [draft, drag] = [new Draft(0), {}];
  for (const [value, gesture] of [[1], [1], [2, drag], [3, drag], [4, {}]]) draft.change(value, gesture);
  expect(undoAll(draft)).toEqual([4, 3, 1, 0]);
  draft.redo();
  draft.change(5, drag);
  expect([draft.canRedo, undoAll(draft)]).toEqual([false, [5, 1, 0]]);
});

const reloaded = (draft, damage = {}) =>
  Draft.fromJSON({ ...JSON.parse(JSON.stringify(draft)), ...damage }, (value) => value);

it('behaves the same however often it is stored and read back', () => {
  const value = fc.oneof(fc.array(fc.nat(12)), fc.record({ name: fc.string({ unit: 'grapheme' }) }));
  const command = fc.oneof(fc.constantFrom(['undo'], ['redo']), fc.tuple(fc.constant('change'), value));
  const property = fc.property(fc.array(command), (commands) => {
    const kept = new Draft([]);
    let stored = new Draft([]);
    for (const [name, argument] of commands) {
      for (const draft of [kept, stored]) draft[name](argument);
      stored = reloaded(stored);
      expect([stored.value, stored.canUndo, stored.canRedo]).toEqual([kept.value, kept.canUndo, kept.canRedo]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('stores a step in the room of what it changed', () => {
  const draft = new Draft(Array(5000).fill(1));
  const before = JSON.stringify(draft).length;
  for (let step = 0; step < 100; step++) draft.change(draft.value.with(50 * step, 2));
  expect(JSON.stringify(draft).length - before).toBeLessThan(2000);
});

it.each([
  [{ version: 3 }, 'version: expected 1 or 2, found 3'],
  [{ steps: [[0, '1']] }, 'steps: expected a list of edits'],
  [{ steps: [[0, '7', '2']] }, 'does not fit'],
  [{ position: 1 }, 'position: expected 0 to 0, found 1'],
])('refuses a save with %j', (damage, message) => {
  expect(() => reloaded(new Draft(1), damage)).toThrow(message);
});
