/** An edit of a text: at a place, one piece gives way to another. */
export type Splice = readonly [at: number, removed: string, inserted: string];

export function isSplice(value: unknown): value is Splice {
  return Array.isArray(value) && value.map((part) => typeof part).join() === 'number,string,string';
}

export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
}

export function applySplice(text: string, [at, removed, inserted]: Splice): string {
  if (!text.startsWith(removed, at)) throw new Error('steps: an edit does not fit the one before it');
  return text.slice(0, at) + inserted + text.slice(at + removed.length);
}
