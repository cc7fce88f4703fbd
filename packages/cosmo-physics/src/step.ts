import { indexOf, type PipeIndex } from './pipe-index';
import type { Crash, Level, Params, State } from './types';

/** The state before frame 0. */
export function initialState(level: Level): State {
  const { x, y, velocity } = indexOf(level).level.cosmo;
  return { frameNumber: 0, x, y, velocity, status: 'flying' };
}

/** Plays one frame and returns the next state. A finished state is returned as it is. */
export function step(level: Level, state: State, bounce: boolean): State {
  return state.status === 'flying' ? playFrame(indexOf(level), state, bounce) : state;
}

/** The rules of one frame. The order of the arithmetic is the game's, so that results match to the last bit. */
export function playFrame(index: PipeIndex, state: State, bounce: boolean): State {
  const { cosmo, rules, pipes, pipeSpeed, canvasHeight, groundHeight } = index.level;
  const frameNumber = state.frameNumber + 1;
  let { x, y, velocity } = state;
  const crashed = (crash: Crash): State => ({ frameNumber, x, y, velocity, status: 'crashed', crash });

  if (bounce && rules.bounce === 'immediate') velocity = cosmo.bouncePower;
  velocity = Math.min(velocity + cosmo.gravity, rules.maxFallSpeed ?? Infinity);
  y += velocity;
  if (index.exceeds(y + cosmo.height, canvasHeight - groundHeight)) return crashed({ edge: 'floor', pipeIndex: null });

  if (rules.ceiling === 'fatal') {
    if (index.exceeds(0, y)) return crashed({ edge: 'ceiling', pipeIndex: null });
  } else if (y < 0 && rules.ceiling !== 'open') {
    y = 0;
    if (rules.ceiling === 'stop') velocity = 0;
  }

  x += pipeSpeed;
  const { top, bottom } = index.openingAt(x);
  if (index.exceeds(top, y) || index.exceeds(y + cosmo.height, bottom)) return crashed(firstPipeHit(index, x, y));
  if (index.passedCount(x) === pipes.length) return { frameNumber, x, y, velocity, status: 'passed' };

  if (bounce && rules.bounce === 'delayed') velocity = cosmo.bouncePower;
  return { frameNumber, x, y, velocity, status: 'flying' };
}

function firstPipeHit(index: PipeIndex, x: number, y: number): Crash {
  const { pipes, cosmo } = index.level;
  const hitsTop = (pipeIndex: number): boolean => index.exceeds(pipes[pipeIndex]!.topHeight, y);
  const hitsBottom = (pipeIndex: number): boolean =>
    index.exceeds(y + cosmo.height, pipes[pipeIndex]!.topHeight + pipes[pipeIndex]!.gap);
  const pipeIndex = index.overlapping(x).find((candidate) => hitsTop(candidate) || hitsBottom(candidate))!;
  return { edge: hitsTop(pipeIndex) ? 'top' : 'bottom', pipeIndex };
}

/** What the game hands a strategy in `state`. Every call makes fresh copies, as the game does. */
export function paramsAt(level: Level, state: State): Params {
  const checked = indexOf(level).level;
  const { frameNumber, x, y, velocity } = state;
  const pipes = checked.pipes.map(({ position, topHeight, gap }) => ({ position, topHeight, gap }));
  const currentPipe = pipes.find(({ position }) => position + checked.pipeWidth > x) ?? pipes.at(-1)!;
  return {
    ...checked,
    cosmo: { ...checked.cosmo, x, y, velocity },
    pipes,
    rules: { ...checked.rules },
    frameNumber,
    currentPipe: { ...currentPipe },
  };
}
