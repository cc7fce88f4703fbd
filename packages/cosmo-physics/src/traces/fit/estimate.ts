// Gauss-Newton on the heights. Each stretch of free flight gets a start of its own (multiple shooting), so the fit never
// has to guess in which frame the ceiling was hit, and but for the cap the problem is linear.
import { NormalEquations } from './least-squares';
import type { Samples } from './samples';
import type { Sketch } from './sketch';

/** The columns of the problem. */
export const [GRAVITY, LAUNCH, CAP, VELOCITY, HEIGHT] = [0, 1, 2, 3, 4];
const RESIDUAL = 5;
/** One round solves a linear problem and a second mends its rounding. The steps that a cap acts in take a few more. */
const [PLAIN_ROUNDS, CAPPED_ROUNDS] = [2, 5];

/** The best constants, by column, and the equations for any change to them. A missing cap is infinite. */
export interface Estimate {
  readonly values: readonly number[];
  readonly equations: NormalEquations;
}

interface Stretch {
  readonly first: number;
  /** The first step after it. */
  end: number;
  /** The velocity and the height before its first step. */
  start: readonly number[];
}

export function estimateOf(samples: Samples, sketch: Sketch, isCapped: boolean): Estimate {
  const { gravity, launch, fastest } = sketch;
  const stretches = stretchesOf(samples, sketch);
  // A cap that starts too high would never act, and so never move.
  let constants = [gravity, launch, isCapped ? fastest - samples.grain - gravity / 2 : Infinity];
  for (let round = 1; ; round++) {
    const parts = stretches.map((stretch) => equationsOf(samples, sketch, stretch, constants));
    const equations = new NormalEquations(RESIDUAL + 1);
    parts.forEach((part, index) => equations.addProblem(part, index === 0 ? [] : [VELOCITY, HEIGHT]));
    if (round > (isCapped ? CAPPED_ROUNDS : PLAIN_ROUNDS))
      return { values: [...constants, ...stretches[0]!.start], equations };
    const changes = equations.solve().values.slice(0, VELOCITY);
    constants = constants.map((value, column) => value + changes[column]!);
    stretches.forEach((stretch, index) => {
      const { values } = parts[index]!.solve(changes);
      stretch.start = stretch.start.map((value, offset) => value + values[VELOCITY + offset]!);
    });
  }
}

/** The first one begins with the recording, even if that leaves it empty. */
function stretchesOf({ heights, moves }: Samples, { isFree, launches, gravity }: Sketch): Stretch[] {
  const from = (step: number): Stretch => {
    const velocity = isFree[step] && !launches[step] ? moves[step]! - gravity : 0;
    return { first: step, end: step, start: [velocity, heights[step]!] };
  };
  const stretches = [from(0)];
  isFree.forEach((free, step) => {
    if (!free) return;
    if (stretches.at(-1)!.end < step) stretches.push(from(step));
    stretches.at(-1)!.end++;
  });
  return stretches;
}

/** Flies a stretch, and carries along how y and the velocity depend on each unknown. */
function equationsOf(
  { heights }: Samples,
  { launches }: Sketch,
  stretch: Stretch,
  constants: number[],
): NormalEquations {
  const [gravity, launch, cap] = constants as [number, number, number];
  let [velocity, y] = stretch.start as [number, number];
  const equations = new NormalEquations(RESIDUAL + 1);
  const [ofVelocity, ofY] = [new Float64Array(HEIGHT), new Float64Array(RESIDUAL + 1)];
  ofVelocity[VELOCITY] = ofY[HEIGHT] = 1;
  for (let step = stretch.first; ; step++) {
    ofY[RESIDUAL] = heights[step]! - y;
    equations.addRow(ofY);
    if (step === stretch.end) return equations;
    if (launches[step] || velocity + gravity > cap) {
      velocity = launches[step] ? launch : cap;
      ofVelocity.fill(0)[launches[step] ? LAUNCH : CAP] = 1;
    } else {
      velocity += gravity;
      ofVelocity[GRAVITY]!++;
    }
    y += velocity;
    for (let column = 0; column < HEIGHT; column++) ofY[column]! += ofVelocity[column]!;
  }
}
