// The rules at their plainest: every pipe is looked at in every frame.
import type { CosmoLevel, CosmoState } from './types';

/** The reference model's state before frame 0. */
export function cosmoStart({ cosmo: { x, y, velocity } }: CosmoLevel): CosmoState {
  return { frameNumber: 0, x, y, velocity, status: 'flying' };
}

/** The reference model's next state. */
export function cosmoStep(level: CosmoLevel, state: CosmoState, bounce: boolean): CosmoState {
  const { cosmo, rules = {} } = level;
  const ceiling = rules.ceiling ?? 'stop';
  const isImmediate = rules.bounce === 'immediate';
  const next = { ...state, frameNumber: state.frameNumber + 1 };

  next.velocity = (bounce && isImmediate ? cosmo.bouncePower : state.velocity) + cosmo.gravity;
  if (rules.maxFallSpeed !== undefined && next.velocity > rules.maxFallSpeed) next.velocity = rules.maxFallSpeed;
  next.y += next.velocity;
  if (skyDistances(level, next.y).some((distance) => isHit(level, distance))) return { ...next, status: 'crashed' };

  if (next.y < 0 && ceiling === 'stop') next.velocity = 0;
  if (next.y < 0 && ceiling !== 'open') next.y = 0;
  next.x += level.pipeSpeed;
  if (pipeDistances(level, next).some((distance) => isHit(level, distance))) return { ...next, status: 'crashed' };
  if (!level.pipes.some(({ position }) => next.x <= position + level.pipeWidth)) return { ...next, status: 'passed' };

  if (bounce && !isImmediate) next.velocity = cosmo.bouncePower;
  return next;
}

/** Flies a plan, or a function of the state, to the end of the run. Gives the last state and the flight's margin. */
export function cosmoFly(
  level: CosmoLevel,
  control: readonly number[] | ((state: CosmoState) => boolean),
  from: CosmoState = cosmoStart(level),
): CosmoState & { readonly margin: number } {
  const planned = new Set(typeof control === 'function' ? [] : control);
  let [state, margin] = [from, Infinity];
  while (state.status === 'flying') {
    state = cosmoStep(level, state, typeof control === 'function' ? control(state) : planned.has(state.frameNumber));
    margin = Math.min(margin, clearance(level, state));
  }
  return { ...state, margin };
}

export function clearance(level: CosmoLevel, state: CosmoState): number {
  return Math.min(...skyDistances(level, state.y), ...pipeDistances(level, state));
}

export function isBeside(level: CosmoLevel, x: number, position: number): boolean {
  return isHit(level, position - (x + level.cosmo.width)) && isHit(level, x - (position + level.pipeWidth));
}

/** The difference of two doubles is 0 only if they are equal, so its sign compares them exactly. */
function isHit(level: CosmoLevel, distance: number): boolean {
  return level.rules?.touching === 'fatal' ? distance <= 0 : distance < 0;
}

function skyDistances(level: CosmoLevel, y: number): number[] {
  const toFloor = level.canvasHeight - level.groundHeight - (y + level.cosmo.height);
  return level.rules?.ceiling === 'fatal' ? [toFloor, y] : [toFloor];
}

function pipeDistances(level: CosmoLevel, { x, y }: CosmoState): number[] {
  const distances: number[] = [];
  for (const { position, topHeight, gap } of level.pipes) {
    if (isBeside(level, x, position)) distances.push(y - topHeight, topHeight + gap - (y + level.cosmo.height));
  }
  return distances;
}
