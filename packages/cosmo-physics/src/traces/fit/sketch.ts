// A first look at a recording, one step at a time. It finds the steps of free flight, which alone tell the constants.
import { mean, median, type Samples } from './samples';

/** What a recording looks like if each tap launches the flight `lag` steps later. */
export interface Sketch {
  readonly lag: 0 | 1;
  readonly launches: readonly boolean[];
  /** Rough values of gravity, and of what a launching step adds to y. */
  readonly gravity: number;
  readonly launch: number;
  /** The longest free step down. */
  readonly fastest: number;
  /** Whether nothing but gravity, a cap and a bounce acts in each step. */
  readonly isFree: readonly boolean[];
  /** The steps that are not free, though no ceiling, floor or ignored tap accounts for it. */
  readonly surprises: readonly number[];
  /** Taps were plainly ignored at the first height and above, and plainly obeyed at the second and below. */
  readonly ignoring: readonly [ignored: number, obeyed: number] | undefined;
}

/** Rounding moves the difference of two steps by less than 2 grains. */
const GRAINS_OF_NOISE = 2.5;
/** A step that is off by this many times the usual amount is no noise. */
const DEVIATIONS_OF_NOISE = 5;
/** A few roundings of float32, as a share of the heights. */
export const FLOAT_NOISE = 1e-6;

/** For each lag that the recording may have, the likelier first. The wrong one is surprised by about every tap. */
export function sketchesOf(samples: Samples): Sketch[] {
  const sketches = [sketchOf(samples, 0), sketchOf(samples, 1)].sort((a, b) => a.surprises.length - b.surprises.length);
  return sketches.filter(({ surprises }) => surprises.length <= 2 * (sketches[0]!.surprises.length + 1));
}

function sketchOf(samples: Samples, lag: 0 | 1): Sketch {
  const { heights, taps, moves, grain, size } = samples;
  const launches = moves.map((_, step) => taps[step - lag] ?? false);
  const isClear = clearOfStops(samples);
  const steps = [...moves.keys()].filter((step) => isClear[step]);
  const changeIn = (step: number): number => moves[step]! - moves[step - 1]!;
  const tapHeight = (step: number): number => heights[step - lag]!;

  // No cap acts on the way up.
  const coasting = steps.filter((step) => isClear[step - 1] && !launches[step]);
  const rising = coasting.filter((step) => moves[step - 1]! < 0);
  const changes = (rising.length > 0 ? rising : coasting).map(changeIn);
  const usual = median(changes);
  const deviation = median(changes.map((change) => Math.abs(change - usual)));
  const noise = Math.max(GRAINS_OF_NOISE * grain, DEVIATIONS_OF_NOISE * deviation, FLOAT_NOISE * size);
  const gravity = mean(changes.filter((change) => Math.abs(change - usual) <= noise));
  // High taps may be ignored.
  const tapped = steps.filter((step) => launches[step]);
  const middle = median(tapped.map(tapHeight));
  const lowMoves = tapped.filter((step) => tapHeight(step) >= middle).map((step) => moves[step]!);
  const launch = median(lowMoves);

  const looksLaunched = (step: number): boolean => Math.abs(moves[step]! - launch) <= noise;
  const looksCoasting = (step: number): boolean => {
    const mayBeCapped = moves[step]! > gravity;
    return changeIn(step) <= gravity + noise && changeIn(step) >= (mayBeCapped ? 0 : gravity) - noise;
  };
  const ignored = tapped.filter((step) => !looksLaunched(step) && looksCoasting(step)).map(tapHeight);
  const obeyed = tapped.filter((step) => looksLaunched(step) && !looksCoasting(step)).map(tapHeight);
  const lowestIgnored = ignored.reduce((most, y) => Math.max(most, y), -Infinity);
  const highestObeyed = obeyed.reduce((least, y) => Math.min(least, y), Infinity);
  const ignores = ignored.length > 0 && obeyed.length > 0 && lowestIgnored < highestObeyed;

  const isInDoubt = (step: number): boolean => ignores && launches[step]! && tapHeight(step) < highestObeyed;
  const isSurprise = (step: number): boolean =>
    !isInDoubt(step) && (launches[step] ? !looksLaunched(step) : Boolean(isClear[step - 1]) && !looksCoasting(step));
  const isFree = isClear.map((clear, step) => clear && !isInDoubt(step) && !isSurprise(step));
  return {
    lag,
    launches,
    gravity,
    launch,
    fastest: moves.reduce((most, move, step) => (isFree[step] ? Math.max(most, move) : most), 0),
    isFree,
    surprises: steps.filter(isSurprise),
    ignoring: ignores ? [lowestIgnored, highestObeyed] : undefined,
  };
}

/** Whether each step ends away from where a ceiling or a floor may have put y back. */
function clearOfStops({ heights, taps, moves, top, bottom }: Samples): boolean[] {
  const rests = moves.some((move, step) => move === 0 && heights[step] === bottom);
  // A flight that starts at its highest point has not hit a ceiling by staying there.
  const firstAway = heights.findIndex((y, row) => y !== top || taps[row]);
  return moves.map((_, step) => {
    const y = heights[step + 1]!;
    return (y > top || step < firstAway) && !(rests && y === bottom);
  });
}
