/** A screen lower than this is measured in world units, as in Unity, and not in pixels. */
const LOWEST_SCREEN_IN_PIXELS = 50;
/** Such a screen is treated as about this many pixels high: from 400 to 800. */
const USUAL_SCREEN = 566;

/**
 * The length of one pixel in the units of a level or game: 1, but for a screen in world units. Every tolerance, step and
 * default that is stated in pixels is multiplied by it. It is a power of two, so that this adds no rounding.
 */
export function pixelOf({ canvasHeight }: { readonly canvasHeight: number }): number {
  return canvasHeight >= LOWEST_SCREEN_IN_PIXELS ? 1 : 2 ** Math.round(Math.log2(canvasHeight / USUAL_SCREEN));
}

/** All that `toFixed` takes. */
const MOST_DECIMALS = 100;

/** A length to so many decimals of a `pixel`. */
export function roundLength(value: number, pixel: number, decimals: number, rounding?: 'up'): number {
  const digits = Math.min(MOST_DECIMALS, decimals + Math.ceil(-Math.log10(pixel)));
  return Number((rounding === 'up' ? Math.ceil(value * 10 ** digits) / 10 ** digits : value).toFixed(digits));
}

/** A length to the thousandth of a pixel that the planner promises. */
export function formatLength(value: number, pixel: number, rounding?: 'up'): string {
  return `${roundLength(value, pixel, 3, rounding)} ${pixel === 1 ? 'px' : 'units'}`;
}
