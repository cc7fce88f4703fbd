import { CosmoError } from './error';

declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/**
 * The value in JSON text, or in a file's bytes in UTF-8 or UTF-16. Any other input is returned as it is.
 * Use it for a file that may hold a list of levels.
 */
export function readJson(input: unknown): unknown {
  const source = input instanceof Uint8Array ? decode(input) : input;
  if (typeof source !== 'string') return source;
  // `trim` also removes byte-order marks, which `JSON.parse` would refuse.
  const text = source.trim();
  if (text === '') throw new CosmoError('invalid-json', '', 'JSON', 'empty text');
  try {
    return JSON.parse(text);
  } catch (error) {
    const fault = locate((error as SyntaxError).message, source, source.length - source.trimStart().length);
    throw new CosmoError('invalid-json', '', 'JSON', `a syntax error: ${fault}`);
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even without a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Rewrites the parser's character offset as a line and column. */
function locate(message: string, source: string, trimmed: number): string {
  return message.replace(/\s+/g, ' ').replace(/(?: in JSON)? at position (\d+).*/, (_match, offset: string) => {
    const lines = source.slice(0, trimmed + Number(offset)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  });
}
