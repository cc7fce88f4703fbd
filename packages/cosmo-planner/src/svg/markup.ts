const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Text that stays text in XML. Control characters and lone surrogates, which XML forbids, become U+FFFD. */
export function escapeText(text: string): string {
  return text.replace(/[&<>"']|[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (character) => ENTITIES[character] ?? '\uFFFD');
}

/** A coordinate to a hundredth of a pixel. */
export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Path data for a rectangle. */
export function box(x: number, y: number, width: number, height: number): string {
  return `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;
}

/** Path data for a circle. */
export function disc(x: number, y: number, radius: number): string {
  return `M${round(x - radius)} ${round(y)}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** A small label of a chart. Its text is our own. */
export function label(x: number, y: number, anchor: 'start' | 'middle' | 'end', text: number | string): string {
  return `<text x="${round(x)}" y="${round(y)}" font-size="8" text-anchor="${anchor}">${text}</text>`;
}
