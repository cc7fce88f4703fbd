import { roundestIn } from './round-numbers';
import type { Samples } from './samples';
import type { Sketch } from './sketch';
import type { Bounds } from './trial';

/** Each one multiplies the flights to try. */
const MOST_HEIGHTS_TRIED = 8;
/** One rounding of float32, as a share of the value. */
const FLOAT_ROUNDING = 1e-7;

/** The ceilings, floors and heights that ignore a tap which the recording may show, the plainest first. */
export function boundsOf(samples: Samples, sketch: Sketch): Bounds[] {
  const { heights, moves, top, bottom } = samples;
  const ceilingY = tidy(top);
  const ceilings: Bounds['rules'][] = [
    { ceiling: 'open' },
    ...(['stop', 'slide'] as const).map((ceiling) => ({ ceiling, ...(ceilingY !== 0 && { ceilingY }) })),
  ];
  // Without a take-off, y at rest is more likely a crash than a floor that is safe.
  const rest = moves.findIndex((move, step) => move === 0 && heights[step] === bottom);
  const takesOff = rest >= 0 && moves.some((move, step) => step > rest && move < 0);
  return [undefined, ...(takesOff ? [tidy(bottom)] : [])].flatMap((restsAt) =>
    [{}, ...tapLimits(samples, sketch), { noBounceAbove: ceilingY }].flatMap((limit) =>
      ceilings.map((ceiling) => ({ rules: { ...ceiling, ...limit }, restsAt })),
    ),
  );
}

function tidy(height: number): number {
  const noise = FLOAT_ROUNDING * Math.abs(height);
  return roundestIn(height - noise, height + noise)[0]!.value;
}

/** A round height between each two taps that the limit may lie between. */
function tapLimits({ heights, taps }: Samples, { ignoring }: Sketch): { noBounceAbove: number }[] {
  if (!ignoring) return [];
  const [ignored, obeyed] = ignoring;
  const tapped = [...new Set(heights.filter((y, row) => taps[row] && y >= ignored && y <= obeyed))].sort(
    (a, b) => a - b,
  );
  return tapped.slice(1, MOST_HEIGHTS_TRIED + 1).map((next, index) => ({
    noBounceAbove: roundestIn(tapped[index]!, next).find(({ value }) => value < next)?.value ?? tapped[index]!,
  }));
}
