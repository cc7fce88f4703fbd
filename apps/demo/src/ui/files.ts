/** The largest file that a page opens. Reading happens on the page's own thread, so it must stay brief. */
export const MAX_FILE_BYTES = 4_000_000;

/** The text of a JSON file in UTF-8 or UTF-16. */
export async function readText(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`expected a file of at most ${MAX_FILE_BYTES} bytes, found ${file.size}`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

// Without a byte-order mark, the place of the zero in the opening bracket tells the order.
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xfe || bytes[0] === 0) return 'utf-16be';
  return bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : 'utf-8';
}

export function downloadText(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(name: string, value: unknown): void {
  downloadText(name, `${JSON.stringify(value, null, 2)}\n`);
}
