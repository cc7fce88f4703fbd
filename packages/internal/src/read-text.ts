import type { ErrorClass } from './error';

declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** A file's content: a `Buffer`, any other view of bytes, or the memory itself. */
export type Bytes = ArrayBufferLike | ArrayBufferView;

/** How to treat bytes that are not text. */
export interface ReadOptions {
  /** Makes them readable, with U+FFFD for each bad byte. It is called first, with the name of the encoding. */
  readonly onBadEncoding?: ((encoding: 'UTF-8' | 'UTF-16') => void) | undefined;
}

function asBytes(input: unknown): Uint8Array | undefined {
  const view = ArrayBuffer.isView(input) ? input : undefined;
  const buffer = (view?.buffer ?? input) as ArrayBuffer;
  // `instanceof` would miss a buffer from another realm, such as a test runner's sandbox.
  const tag = Object.prototype.toString.call(buffer);
  if (!tag.endsWith('ArrayBuffer]')) return undefined;
  const bytes = new Uint8Array(buffer, view?.byteOffset, view?.byteLength);
  // Browsers do not decode shared memory.
  return tag.includes('Shared') ? bytes.slice() : bytes;
}

/** The text in bytes of any form, or an error under `code` if they hold none. Other input is returned as it is. */
export function readText(Fault: ErrorClass, input: unknown, code: string, options?: ReadOptions): unknown {
  const bytes = asBytes(input);
  if (!bytes) return input;
  // Every format starts with an ASCII character, so UTF-16 shows itself by a zero byte even without a byte-order mark.
  const [first, second] = bytes;
  const order = first === 0xfe || first === 0 ? 'be' : first === 0xff || second === 0 ? 'le' : '';
  const encoding = order ? 'UTF-16' : 'UTF-8';
  const decode = (fatal: boolean): string => new TextDecoder(encoding + order, { fatal }).decode(bytes);
  try {
    return decode(true);
  } catch (error) {
    if ((error as Error).name !== 'TypeError') {
      throw new Fault('limit-exceeded', '', 'text that fits in a string', `${bytes.length} bytes`);
    }
    if (!options?.onBadEncoding) throw new Fault(code, '', 'text in UTF-8', `bytes that are not valid ${encoding}`);
    options.onBadEncoding(encoding);
    return decode(false);
  }
}
