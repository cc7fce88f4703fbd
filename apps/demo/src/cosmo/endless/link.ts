import { readJson } from '@games/cosmo-physics';
import { MAX_FILE_BYTES } from '../../ui/opening';
import { type Design, readDesign } from './design';

export const ENDLESS_HASH = '#/cosmo/endless';

const VERSION = 2;

// A link holds the design's JSON, gzipped, in base64url. The checksum keeps a damaged link from opening as another game.

export async function packDesign(design: Design): Promise<string> {
  const zipped = new Blob([JSON.stringify({ version: VERSION, ...design })])
    .stream()
    .pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackDesign(packed: string): Promise<Design> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > MAX_FILE_BYTES) throw new Error('it holds more than a file may');
      stream.enqueue(chunk);
    },
  });
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limited);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  await json.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk.slice()) }));
  const saved = readJson(new Uint8Array(await new Blob(chunks).arrayBuffer()));
  // Version 1 is a game alone, and names no version.
  const { version = 1 } = saved as { version?: unknown };
  if (version !== 1 && version !== VERSION) throw new Error('it was made by a newer version of this page');
  return readDesign(saved, 'tap');
}
