import type { ErrorClass } from './error';
import { readText, type ReadOptions } from './read-text';

/** The value in JSON text or in its bytes. Any other input is returned as it is. Faults are `invalid-json`. */
export function readJson(Fault: ErrorClass, input: unknown, options?: ReadOptions): unknown {
  const source = readText(Fault, input, 'invalid-json', options);
  if (typeof source !== 'string') return source;
  // `trim` also removes byte-order marks, which `JSON.parse` would refuse.
  const text = source.trim();
  if (text === '') throw new Fault('invalid-json', '', 'JSON', 'empty text');
  try {
    return JSON.parse(text);
  } catch (error) {
    const trimmed = source.length - source.trimStart().length;
    // The parser may quote several lines of the text.
    const fault = (error as Error).message
      .replace(/\s+/g, ' ')
      .replace(
        /(?: in JSON)? at position (\d+).*/,
        (_, offset: string) => ` at ${locate(source, trimmed + Number(offset))}`,
      );
    throw new Fault('invalid-json', '', 'JSON', `a syntax error: ${fault}`);
  }
}

/** The line and column of an offset. It counts in place, since a list of the lines of a huge file would not fit in memory. */
export function locate(source: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (let index = 0; index < offset; index++) {
    if (source[index] === '\n' || (source[index] === '\r' && source[index + 1] !== '\n')) {
      line++;
      lineStart = index + 1;
    }
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}
