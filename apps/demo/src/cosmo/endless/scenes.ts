import { type Game, initialState, type Level, simulate, type State, step } from '@games/cosmo-physics';
import { sampleLevel } from '@games/cosmo-physics/games';
import { createPilot, type Impassable, solve } from '@games/cosmo-planner';
import type { EndlessPilot } from '@games/cosmo-planner/endless';
import { DEFAULT_FRAME_MS } from '../flight/frame-clock';
import { statesOf } from '../flight/states';
import { cornerOf } from '../stage/geometry';
import { viewableLevel } from '../levels';

/** A stretch is this many times as long as the screen is high, which is more than the widest picture shows. */
const STRETCH_SCREENS = 6;
const STRETCH_FRAMES = { least: 300, most: 5000 };
/** More than any pilot can see. */
const PIPES_AHEAD = 10;
/** Each deal starts over from the first pipe, so they are made seldom. */
const PIPES_A_DEAL = 500;

/** How much of a killing run is played before its crash. */
const RUN_UP_MS = 6000;

/** A part of a flight, with enough before and after it to fill the picture. Each has frames and an x of its own. */
export interface Scene {
  readonly level: Level;
  readonly states: State[];
  readonly bounces: Set<number>;
  /** The frames that are played. The next scene's `first` shows what this one's `last` does. */
  readonly first: number;
  readonly last: number;
  /** How many pipes came before those of `level`. */
  readonly pipesBefore: number;
  readonly blocked?: Impassable;
}

export function stillScene(level: Level): Scene {
  return { level, states: [initialState(level)], bounces: new Set(), first: 0, last: 0, pipesBefore: 0 };
}

export function flownScene(level: Level, frames: readonly number[]): Scene {
  const bounces = new Set(frames);
  const states = statesOf(level, bounces);
  return { ...stillScene(level), states, bounces, last: states.length - 1 };
}

/** The end of the flight that lasts longest in a level that none passes. */
export function killingScene(input: Level): Scene {
  const level = viewableLevel(input);
  const solution = solve(level);
  const { bounces } = simulate(level, createPilot());
  const scene = flownScene(level, bounces);
  const first = Math.max(0, scene.last - Math.round(RUN_UP_MS / (level.frameTime ?? DEFAULT_FRAME_MS)));
  return { ...scene, first, blocked: solution.passable ? undefined : solution };
}

export function pipesPassed({ level, pipesBefore }: Scene, state: State): number {
  const { x } = cornerOf(level, state);
  return pipesBefore + level.pipes.filter(({ position }) => position + level.pipeWidth < x).length;
}

/** Flies a pilot through the game's pipes, in the physics itself. A scene is three stretches long. */
export function* endlessScenes(game: Game, pilot: EndlessPilot, seed: number): Generator<Scene, void> {
  const wanted = Math.ceil((STRETCH_SCREENS * game.canvasHeight) / game.pipeSpeed);
  const stretch = Math.max(STRETCH_FRAMES.least, Math.min(STRETCH_FRAMES.most, wanted));
  let level = sampleLevel(game, { seed, pipes: PIPES_A_DEAL });
  let states = [initialState(level)];
  let bounces: number[] = [];
  let passed = 0;
  const isBehind = (index: number, state: State): boolean =>
    level.pipes[index]!.position + level.pipeWidth < cornerOf(level, state).x;

  for (let start = 0, pipesBefore = 0; ; start += stretch) {
    for (let state = states.at(-1)!; state.status === 'flying' && state.frameNumber < start + 3 * stretch;) {
      while (isBehind(passed, state)) passed++;
      if (passed + 2 * PIPES_AHEAD > level.pipes.length) {
        level = sampleLevel(game, { seed, pipes: level.pipes.length + PIPES_A_DEAL });
      }
      const pipes = level.pipes.slice(passed, passed + PIPES_AHEAD);
      const bounce = pilot({ cosmo: state, pipes });
      if (bounce) bounces.push(state.frameNumber);
      states.push((state = step(level, state, bounce)));
    }
    while (isBehind(pipesBefore, states[0]!)) pipesBefore++;
    const back = states[0]!.x - level.cosmo.x;
    const goesOn = states.at(-1)!.status === 'flying';
    yield {
      level: partOf(level, pipesBefore, passed + PIPES_AHEAD, back),
      states: states.map((state, frameNumber) => ({ ...state, frameNumber, x: state.x - back })),
      bounces: new Set(bounces.map((frame) => frame - start)),
      first: Math.min(start, stretch),
      last: goesOn ? 2 * stretch : states.length - 1,
      pipesBefore,
    };
    if (!goesOn) return;
    states = states.slice(stretch);
    bounces = bounces.filter((frame) => frame >= start + stretch);
  }
}

/** Some of a level's pipes, moved back to its start, with the speeds that hold from there. */
function partOf(level: Level, from: number, to: number, back: number): Level {
  const speeds = (level.rules.speeds ?? []).map((speed) => ({ ...speed, after: speed.after - from }));
  return {
    ...level,
    pipes: level.pipes.slice(from, to).map((pipe) => ({ ...pipe, position: pipe.position - back })),
    pipeSpeed: (speeds.findLast(({ after }) => after <= 0) ?? level).pipeSpeed,
    rules: { ...level.rules, speeds: speeds.filter(({ after }) => after > 0) },
  };
}
