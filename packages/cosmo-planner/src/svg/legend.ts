import { box } from './markup';
import { LEGEND_HEIGHT, LETTER_WIDTH, PADDING } from './style';

export type LegendEntry = readonly [colour: string, label: string];

const ROW_HEIGHT = 12;
const FONT_SIZE = 8;
const SWATCH_AND_SPACE = 22;

/** The entries from `top` down, in as many rows as they need. */
export function drawLegend(
  entries: readonly LegendEntry[],
  top: number,
  width: number,
): { markup: string; height: number } {
  let [x, height] = [PADDING, LEGEND_HEIGHT];
  const parts = entries.map(([colour, label]) => {
    const room = SWATCH_AND_SPACE + Math.ceil(label.length * LETTER_WIDTH * FONT_SIZE);
    if (x + room > width) [x, height] = [PADDING, height + ROW_HEIGHT];
    const [left, y] = [x, top + height - 8];
    x += room;
    return `<path fill="${colour}" d="${box(left, y - 7, 7, 7)}"/><text x="${left + 11}" y="${y}" font-size="${FONT_SIZE}">${label}</text>`;
  });
  return { markup: parts.join('\n'), height };
}
