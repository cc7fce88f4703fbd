import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import type { ErrorClass } from './error';

declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** A file's content: a `Buffer`, any other view of bytes, or the memory itself. */
export type Bytes = ArrayBufferLike | ArrayBufferView;

export function asBytes(input: unknown): Uint8Array | undefined {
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
export function readText(Fault: ErrorClass, input: unknown, code: string): unknown {
  const bytes = asBytes(input);
  if (!bytes) return input;
  try {
    /*! getBOMEncoding is from @exodus/bytes, Copyright (c) 2024-2025 Exodus Movement, under the MIT License. */
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Fault(code, '', 'text in UTF-8', `bytes that cannot be read: ${(error as Error).message}`);
  }
}
