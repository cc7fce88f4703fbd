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

it('comes back from storage with a way to its original', () => {
  const draft = new Draft(0);
  const reloaded = () => Draft.fromJSON(JSON.parse(JSON.stringify(draft)), Number);
  expect(undoAll(reloaded())).toEqual([0]);
  draft.change(1);
  draft.change(2);
  expect(undoAll(reloaded())).toEqual([2, 0]);
  expect(() => Draft.fromJSON({ ...draft.toJSON(), version: 2 }, Number)).toThrow('version: expected 1, found 2');
});
