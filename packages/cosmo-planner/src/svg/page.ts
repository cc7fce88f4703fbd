import { box, escapeText, round } from './markup';
import { COLOURS, LETTER_WIDTH, PADDING, SCALE } from './style';

/** A standalone SVG with a name and a line of findings at its head. Both are plain text. */
export function drawPage(
  name: string,
  findings: string,
  width: number,
  height: number,
  body: readonly string[],
): string {
  const size = Math.min(9, (width - 2 * PADDING) / (LETTER_WIDTH * findings.length));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 ${width} ${height}" width="${SCALE * width}" height="${SCALE * height}" font-family="system-ui, sans-serif" font-size="9" fill="${COLOURS.ink}">`,
    `<title>${escapeText(name)}. ${escapeText(findings)}</title>`,
    `<path fill="#fff" d="${box(0, 0, width, height)}"/>`,
    `<text x="${PADDING}" y="17" font-size="12" font-weight="600">${escapeText(name)}</text>`,
    `<text x="${PADDING}" y="32" font-size="${round(size)}">${escapeText(findings)}</text>`,
    ...body,
    '</svg>\n',
  ].join('\n');
}
