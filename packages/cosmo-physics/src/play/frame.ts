// The rules of one frame. The order of the arithmetic is the games', so that results match to the last bit.
import { phaseOf } from './motion';
import { gapTop } from './pipe-index';
import type { Crash, State } from '../types';
import { movedX, type World } from './world';

/** The phase of a state that has no motion table. */
const NO_PHASE = -1;

export function startOf({ level: { cosmo }, motion }: World): State {
  const phase = motion ? phaseOf(motion, cosmo, 'invalid-level', 'cosmo') : NO_PHASE;
  return stateOf(0, cosmo.x, cosmo.y, cosmo.velocity, phase, 'flying');
}

export function playFrame(world: World, state: State, isAsked: boolean): State {
  const { motion, pipes } = world;
  const frameNumber = state.frameNumber + 1;
  const bounce = isAsked && state.y > world.noBounceAbove;
  let { x, y, velocity } = state;
  let phase = NO_PHASE;

  if (motion) {
    const row = motion[phaseOf(motion, state, 'invalid-state', 'state')]!;
    phase = bounce ? row.bounce : row.fall;
    velocity = motion[phase]!.velocity;
  } else if (bounce && world.bounce === 'instant') {
    velocity = world.bouncePower;
  } else {
    if (bounce && world.bounce === 'immediate') velocity = world.bouncePower;
    velocity = Math.min(velocity + world.gravity, world.maxFallSpeed);
  }
  y += velocity;

  if (world.floor === 'fatal') {
    if (pipes.exceeds(y + world.toBottom, world.floorY)) {
      return crashed(frameNumber, x, y, velocity, phase, { edge: 'floor', pipeIndex: null });
    }
  } else if (y > world.floorY - world.toBottom) {
    y = world.floorY - world.toBottom;
    phase = phaseAfterStop(world, phase);
    velocity = motion ? motion[phase]!.velocity : 0;
  }

  if (world.ceiling === 'fatal') {
    if (pipes.exceeds(world.ceilingY, y)) {
      return crashed(frameNumber, x, y, velocity, phase, { edge: 'ceiling', pipeIndex: null });
    }
  } else if (y < world.ceilingY && world.ceiling !== 'open') {
    y = world.ceilingY;
    if (world.ceiling === 'stop') {
      phase = phaseAfterStop(world, phase);
      velocity = motion ? motion[phase]!.velocity : 0;
    }
  }

  x = movedX(world, x);
  const atX = testedX(world, state, x);
  const atY = testedY(world, state, y);
  const { top, bottom } = pipes.openingAt(atX + world.toLeft, atX + world.toRight, state.frameNumber);
  if (pipes.exceeds(top, atY + world.toTop) || pipes.exceeds(atY + world.toBottom, bottom)) {
    return crashed(frameNumber, x, y, velocity, phase, firstPipeHit(world, atX, atY, state.frameNumber));
  }
  if (pipes.lastEnd < x + world.toLeft) return stateOf(frameNumber, x, y, velocity, phase, 'passed');

  if (bounce && !motion && world.bounce === 'delayed') velocity = world.bouncePower;
  return stateOf(frameNumber, x, y, velocity, phase, 'flying');
}

/** The vertical distance from the hitbox to the nearest fatal edge, in the frame from `before` to `after`. */
export function clearance(world: World, before: State, after: State): number {
  const x = testedX(world, before, after.x);
  const y = testedY(world, before, after.y);
  const { top, bottom } = world.pipes.openingAt(x + world.toLeft, x + world.toRight, before.frameNumber);
  return Math.min(
    y + world.toTop - top,
    bottom - (y + world.toBottom),
    world.floor === 'fatal' ? world.floorY - (after.y + world.toBottom) : Infinity,
    world.ceiling === 'fatal' ? after.y - world.ceilingY : Infinity,
  );
}

function testedX({ pipeTest }: World, before: State, x: number): number {
  return pipeTest === 'before-pipes-move' ? before.x : x;
}

function testedY({ pipeTest }: World, before: State, y: number): number {
  return pipeTest === 'before-cosmo-moves' ? before.y : y;
}

function phaseAfterStop({ motion, restingPhase }: World, phase: number): number {
  return motion ? (motion[phase]!.stop ?? restingPhase) : NO_PHASE;
}

function firstPipeHit(
  { level, pipes, toLeft, toRight, toTop, toBottom }: World,
  x: number,
  y: number,
  frame: number,
): Crash {
  const topOf = (index: number): number => gapTop(level.pipes[index]!, frame);
  const hitsTop = (index: number): boolean => pipes.exceeds(topOf(index), y + toTop);
  const pipeIndex = pipes
    .overlapping(x + toLeft, x + toRight)
    .filter((index) => hitsTop(index) || pipes.exceeds(y + toBottom, topOf(index) + level.pipes[index]!.gap))
    .reduce((a, b) => Math.min(a, b));
  return { edge: hitsTop(pipeIndex) ? 'top' : 'bottom', pipeIndex };
}

function stateOf(
  frameNumber: number,
  x: number,
  y: number,
  velocity: number,
  phase: number,
  status: State['status'],
): State {
  return phase === NO_PHASE ? { frameNumber, x, y, velocity, status } : { frameNumber, x, y, velocity, phase, status };
}

function crashed(frameNumber: number, x: number, y: number, velocity: number, phase: number, crash: Crash): State {
  return Object.assign(stateOf(frameNumber, x, y, velocity, phase, 'crashed'), { crash });
}
