import { type Motion, NONE } from './motion';

/** A tap that climbs for no more frames than this is too weak to fly by. */
const LONGEST_NUDGE = 3;

/**
 * The motion under a button that is held: each frame with it down is a bounce. A phase is one of `motion` together with
 * whether the button is down, and a launch is a press or a release.
 */
export function whenHeld(motion: Motion): Motion {
  const { fall, bounce, start, lag } = motion;
  const pair = (phase: number, isDown: boolean): number => (phase === NONE ? NONE : 2 * phase + Number(isDown));
  const byButton = (next: (phase: number, isDown: boolean) => number): number[] =>
    fall.flatMap((_, phase) => [next(phase, false), next(phase, true)]);
  /** The edges, given where a frame with the button down leads. */
  const edgesBy = (pressed: readonly number[]): Pick<Motion, 'fall' | 'bounce'> => {
    const flown = (phase: number, isDown: boolean): number => pair((isDown ? pressed : fall)[phase]!, isDown);
    // A delayed bounce cannot launch the first frame.
    const changed = (phase: number, isDown: boolean): number =>
      phase === start && lag === 1 ? NONE : flown(phase, !isDown);
    return { fall: byButton(flown), bounce: byButton(changed) };
  };
  return {
    ...edgesBy(bounce.map((launch, phase) => (launch === NONE ? fall[phase]! : launch))),
    unheeded: edgesBy(fall),
    velocity: Float64Array.from(byButton((phase) => motion.velocity[phase]!)),
    shownVelocity: Float64Array.from(byButton((phase) => motion.shownVelocity[phase]!)),
    atCeiling: byButton((phase, isDown) => pair(motion.atCeiling[phase]!, isDown)),
    atFloor: byButton((phase, isDown) => pair(motion.atFloor[phase]!, isDown)),
    row: undefined,
    start: pair(start, false),
    bounced: pair(motion.bounced, true),
    launch: NONE,
    lag,
  };
}

/** Whether a motion table adds thrust, of which one frame hardly lifts Cosmo from rest. */
export function looksHeld({ row, launch, velocity, fall, bounce }: Motion): boolean {
  if (!row || launch !== NONE) return false;
  const still = row.reduce((slowest, phase) =>
    Math.abs(velocity[phase]!) < Math.abs(velocity[slowest]!) ? phase : slowest,
  );
  let phase = bounce[still]!;
  if (phase === NONE) return false;
  for (let climbed = 0; climbed < LONGEST_NUDGE && velocity[phase]! < 0; climbed++) phase = fall[phase]!;
  return velocity[phase]! >= 0;
}
