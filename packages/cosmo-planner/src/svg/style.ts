export const COLOURS = {
  sky: '#eef6fc',
  ground: '#c9b38a',
  pipe: '#5b6b7c',
  sweep: '#aab7c4',
  limit: '#8a3fb0',
  window: '#f7c04a',
  safe: '#a5dfb5',
  flight: '#1456c4',
  alarm: '#d1242f',
  deaths: '#e8590c',
  ink: '#1f2933',
};
export const HEADER_HEIGHT = 40;
export const LEGEND_HEIGHT = 22;
export const PADDING = 12;
export const LEAST_WIDTH = 440;
export const SCALE = 2;
/** As a share of the font's size. It is enough for a wide font, since text cannot be measured here. */
export const LETTER_WIDTH = 0.54;
