import type { ErrorClass } from './error';
import { readText } from './read-text';

/** The value in JSON text or in its bytes. Any other input is returned as it is. Faults are `invalid-json`. */
export function readJson(Fault: ErrorClass, input: unknown): unknown {
  const text = readText(Fault, input, 'invalid-json');
  if (typeof text !== 'string') return text;
  try {
    // `readFile` leaves a byte-order mark in text. A space in its place keeps the position in the parser's message true.
    return JSON.parse(text.replace(/^\uFEFF/, ' '));
  } catch (error) {
    throw new Fault('invalid-json', '', 'JSON', `a syntax error: ${(error as Error).message}`);
  }
}
