/** Leaves room for the time and the ending within the 255 bytes that file systems allow, at four bytes a letter. */
const LONGEST_NAME = 50;

/** Such as `Ana-v-Bo-2026-03-01-142233.json`, so that no two exports have one name. */
function fileName(subject: string): string {
  const letters = Array.from(subject.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'export');
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const time = local.slice(0, 19).replace('T', '-').replaceAll(':', '');
  return `${letters.slice(-LONGEST_NAME).join('')}-${time}.json`;
}

/** `subject` says what it is, in any words, the kind of file last. */
export function downloadText(subject: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = fileName(subject);
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(subject: string, value: unknown): void {
  downloadText(subject, `${JSON.stringify(value, null, 2)}\n`);
}
