// The rules at their plainest: every pipe is looked at in every frame.
import type { CosmoLevel, CosmoState } from './types';

type Pipe = CosmoLevel['pipes'][number];
type Point = Pick<CosmoState, 'x' | 'y'>;
type Motion = Pick<CosmoState, 'velocity' | 'phase'>;

/**
 * The reference model's state before frame 0.
 *
 * @example
 * ```ts
 * import { cosmoSmallLevel, cosmoStart } from '@games/testkit';
 *
 * const { frameNumber, status } = cosmoStart(cosmoSmallLevel(1));
 * console.log(frameNumber, status); // 0 flying
 * ```
 */
export function cosmoStart(level: CosmoLevel): CosmoState {
  const { x, y, velocity } = level.cosmo;
  const state: CosmoState = { frameNumber: 0, x, y, velocity, status: 'flying' };
  return level.rules?.motion ? { ...state, phase: phaseOf(level, level.cosmo) } : state;
}

/**
 * The reference model's next state.
 *
 * @example
 * ```ts
 * import { cosmoFrameCases, cosmoStep } from '@games/testkit';
 *
 * const { level, before, bounce, after } = cosmoFrameCases[0]!;
 * console.log(cosmoStep(level, before, bounce).y === after.y); // true
 * ```
 */
export function cosmoStep(level: CosmoLevel, state: CosmoState, bounce: boolean): CosmoState {
  const { rules = {} } = level;
  const { ceiling = 'stop', ceilingY = 0 } = rules;
  const isIgnored = rules.noBounceAbove !== undefined && state.y <= rules.noBounceAbove;
  const bounces = bounce && !isIgnored;
  const next = { ...state, frameNumber: state.frameNumber + 1 };

  Object.assign(next, accelerated(level, state, bounces));
  next.y += next.velocity;

  const restingY = level.canvasHeight - level.groundHeight - hitboxAt(level, { x: 0, y: 0 }).bottom;
  if (isHit(level, toFloor(level, next))) return { ...next, status: 'crashed' };
  if (rules.floor === 'stop' && next.y > restingY) Object.assign(next, { y: restingY }, stopped(level, next));

  if (isHit(level, toCeiling(level, next))) return { ...next, status: 'crashed' };
  if (next.y < ceilingY && ceiling === 'stop') Object.assign(next, stopped(level, next));
  if (next.y < ceilingY && ceiling !== 'open') next.y = ceilingY;

  next.x += rules.speeds ? speedAfter(level, countBehind(level, state)) : level.pipeSpeed;
  if (isHit(level, toPipes(level, state, next))) return { ...next, status: 'crashed' };
  const { left } = hitboxAt(level, next);
  if (!level.pipes.some((pipe) => left <= endOf(level, pipe))) return { ...next, status: 'passed' };

  if (bounces && !rules.motion && (rules.bounce ?? 'delayed') === 'delayed') next.velocity = level.cosmo.bouncePower;
  return next;
}

/**
 * Flies a plan, or a function of the state, to the end of the run. Gives the last state and the flight's margin.
 *
 * @example
 * ```ts
 * import { cosmoFittedLevel, cosmoFly } from '@games/testkit';
 *
 * const { level, bounces } = cosmoFittedLevel(1, { pipes: 5, slack: 2 });
 * console.log(cosmoFly(level, bounces).status, cosmoFly(level, () => false).status); // passed crashed
 * ```
 */
export function cosmoFly(
  level: CosmoLevel,
  control: readonly number[] | ((state: CosmoState) => boolean),
  from: CosmoState = cosmoStart(level),
): CosmoState & { readonly margin: number } {
  const planned = new Set(typeof control === 'function' ? [] : control);
  let [state, margin] = [from, Infinity];
  while (state.status === 'flying') {
    const before = state;
    state = cosmoStep(level, state, typeof control === 'function' ? control(state) : planned.has(state.frameNumber));
    margin = Math.min(margin, clearance(level, before, state));
  }
  return { ...state, margin };
}

/** The speed of a frame that starts with so many pipes behind. */
export function speedAfter({ pipeSpeed, rules }: Omit<CosmoLevel, 'pipes'>, behind: number): number {
  return (rules?.speeds ?? []).reduce(
    (speed, change) => (behind >= change.after ? change.pipeSpeed : speed),
    pipeSpeed,
  );
}

function countBehind(level: CosmoLevel, point: Point): number {
  const { left } = hitboxAt(level, point);
  return level.pipes.filter((pipe) => endOf(level, pipe) < left).length;
}

export function clearance(level: CosmoLevel, before: CosmoState, after: CosmoState): number {
  return Math.min(toFloor(level, after), toCeiling(level, after), toPipes(level, before, after));
}

/** What tells apart two states of one frame. */
export function keyOf({ y, velocity, phase }: CosmoState): string {
  return `${y} ${velocity} ${phase}`;
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The hitbox that the frame from `before` to `after` holds against the pipes. */
export function testedBox(level: CosmoLevel, before: Point, after: Point): Box {
  switch (level.rules?.pipeTest) {
    case 'before-pipes-move':
      return hitboxAt(level, { x: before.x, y: after.y });
    case 'before-cosmo-moves':
      return hitboxAt(level, { x: after.x, y: before.y });
    default:
      return hitboxAt(level, after);
  }
}

export function isBeside(level: CosmoLevel, { left, right }: Box, pipe: Pipe): boolean {
  return isHit(level, pipe.position - right) && isHit(level, left - endOf(level, pipe));
}

function hitboxAt({ cosmo, rules }: CosmoLevel, { x, y }: Point): Box {
  const [across, down] = [rules?.hitboxOffset?.x ?? 0, rules?.hitboxOffset?.y ?? 0];
  return { left: x + across, right: x + (across + cosmo.width), top: y + down, bottom: y + (down + cosmo.height) };
}

function phaseOf({ rules }: CosmoLevel, { velocity, phase }: Motion): number {
  return phase ?? rules!.motion!.findIndex((row) => row.velocity === velocity);
}

function inPhase({ rules }: CosmoLevel, phase: number): Motion {
  return { velocity: rules!.motion![phase]!.velocity, phase };
}

function accelerated(level: CosmoLevel, state: CosmoState, bounces: boolean): Motion {
  const { cosmo, rules = {} } = level;
  if (rules.motion) return inPhase(level, rules.motion[phaseOf(level, state)]![bounces ? 'bounce' : 'fall']);
  if (bounces && rules.bounce === 'instant') return { velocity: cosmo.bouncePower };
  const velocity = (bounces && rules.bounce === 'immediate' ? cosmo.bouncePower : state.velocity) + cosmo.gravity;
  return {
    velocity: rules.maxFallSpeed !== undefined && velocity > rules.maxFallSpeed ? rules.maxFallSpeed : velocity,
  };
}

function stopped(level: CosmoLevel, { phase }: Motion): Motion {
  const table = level.rules?.motion;
  return table ? inPhase(level, phaseOf(level, { velocity: 0, phase: table[phase!]!.stop })) : { velocity: 0 };
}

/** The difference of two doubles is 0 only if they are equal, so its sign compares them exactly. */
function isHit(level: CosmoLevel, distance: number): boolean {
  return level.rules?.touching === 'fatal' ? distance <= 0 : distance < 0;
}

function toFloor(level: CosmoLevel, point: Point): number {
  if (level.rules?.floor === 'stop') return Infinity;
  return level.canvasHeight - level.groundHeight - hitboxAt(level, point).bottom;
}

function toCeiling({ rules }: CosmoLevel, { y }: Point): number {
  return rules?.ceiling === 'fatal' ? y - (rules.ceilingY ?? 0) : Infinity;
}

function toPipes(level: CosmoLevel, before: CosmoState, after: Point): number {
  const box = testedBox(level, before, after);
  let least = Infinity;
  for (const pipe of level.pipes) {
    if (!isBeside(level, box, pipe)) continue;
    const offsets = (level.rules?.pipes === 'individual' && pipe.offsets) || [];
    const top = pipe.topHeight + (offsets[before.frameNumber % offsets.length] ?? 0);
    least = Math.min(least, box.top - top, top + pipe.gap - box.bottom);
  }
  return least;
}

function endOf({ pipeWidth, rules }: CosmoLevel, pipe: Pipe): number {
  return pipe.position + (rules?.pipes === 'individual' ? (pipe.width ?? pipeWidth) : pipeWidth);
}
