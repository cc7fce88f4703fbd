import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GRACE_MS, JobRunner } from '../src/jobs/job-runner';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp(...names) {
  const workers = [];
  const heard = [];
  const spawn = () => {
    const worker = {
      asked: [],
      ended: false,
      postMessage: ({ name }) => worker.asked.push(name),
      terminate: () => (worker.ended = true),
      finish: () => worker.onmessage({ data: { type: 'done' } }),
    };
    workers.push(worker);
    return worker;
  };
  const runner = new JobRunner(spawn, ({ name }, { type }) => heard.push(`${name} ${type}`));
  for (const name of names) runner.run({ name, input: null });
  return { runner, workers, heard };
}

it('runs only the newest of the jobs that waited, in the same worker', () => {
  const { workers, heard } = setUp('a', 'b', 'c');
  workers[0].finish();
  vi.advanceTimersByTime(10 * GRACE_MS);
  workers[0].finish();
  expect(workers).toMatchObject([{ asked: ['a', 'c'], ended: false }]);
  expect(heard).toEqual(['a done', 'c done']);
});

it('ends an outdated job that goes on, and passes over its late answer', () => {
  const { workers, heard } = setUp('a', 'b');
  vi.advanceTimersByTime(GRACE_MS);
  workers[0].finish();
  expect(workers).toMatchObject([{ ended: true }, { asked: ['b'], ended: false }]);
  expect(heard).toEqual([]);
});

it('cancels the running and the waiting job', () => {
  const { runner, workers } = setUp('a', 'b');
  runner.cancel();
  vi.advanceTimersByTime(GRACE_MS);
  expect(workers).toMatchObject([{ asked: ['a'], ended: true }]);
});

it('reports a worker that fails, and starts another for the next job', () => {
  const { workers, heard } = setUp('a', 'b');
  workers[0].onerror({});
  expect([heard, workers[1].asked]).toEqual([['a failed'], ['b']]);
});
