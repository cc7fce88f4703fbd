/** Gives a function that starts each task once the one before it has settled. */
export function inTurn(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => (last = last.then(task, task));
}
