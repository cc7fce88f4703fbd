import { expect, it } from 'vitest';
import { Listeners } from '../src';

it('tells of changes in order, past a listener that throws, makes a change or ends another', () => {
  const listeners = new Listeners();
  const heard = [];
  listeners.add((change) => {
    if (change === 1) listeners.tell([[3]]);
    if (change === 2) throw new Error('broken view');
    if (change === 3) stop();
  });
  const stop = listeners.add((change) => heard.push(-change));
  listeners.add((change) => heard.push(change));
  expect(() => listeners.tell([[1], [2]])).toThrow('broken view');
  listeners.tell([[4]]);
  expect(heard).toEqual([-1, 1, -2, 2, 3, 4]);
});
