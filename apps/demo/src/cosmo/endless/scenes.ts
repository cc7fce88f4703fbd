import {
  type Game,
  initialState,
  type Level,
  parseLevel,
  type Pipe,
  simulate,
  type State,
  step,
} from '@games/cosmo-physics';
import { sampleLevel } from '@games/cosmo-physics/games';
import { createPilot, type Impassable, solve } from '@games/cosmo-planner';
import type { EndlessPilot } from '@games/cosmo-planner/endless';
import { statesOf } from '../flight/states';
import { cornerOf } from '../stage/geometry';
import { viewableLevel } from '../levels';
import { xAt } from '../stage/scroll';

/** A stretch is this many times as long as the screen is high, which is more than the widest picture shows. */
const STRETCH_SCREENS = 6;
const STRETCH_FRAMES = { least: 300, most: 5000 };
/** More than any pilot can see. */
const PIPES_A_DRAW = 10;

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

/** The flight that lasts longest in a level that none passes. */
export function killingScene(input: Level): Scene {
  const level = viewableLevel(input);
  const bounces = new Set(simulate(level, createPilot()).bounces);
  const states = statesOf(level, bounces);
  const solution = solve(level);
  return {
    ...stillScene(level),
    states,
    bounces,
    last: states.length - 1,
    blocked: solution.passable ? undefined : solution,
  };
}

export function pipesPassed({ level, pipesBefore }: Scene, state: State): number {
  const { x } = cornerOf(level, state);
  return pipesBefore + level.pipes.filter(({ position }) => position + level.pipeWidth < x).length;
}

/**
 * Flies a pilot through pipes that are drawn as it goes, in the physics itself. A scene is three stretches long, and
 * each is moved back to the start, so neither memory nor x grows.
 */
export function* endlessScenes(game: Game, pilot: EndlessPilot, seed: number): Generator<Scene, void> {
  const { endless, ...settings } = game;
  const wanted = Math.ceil((STRETCH_SCREENS * game.canvasHeight) / game.pipeSpeed);
  const stretch = Math.max(STRETCH_FRAMES.least, Math.min(STRETCH_FRAMES.most, wanted));
  let level = sampleLevel(game, { seed, pipes: PIPES_A_DRAW });
  let states = [initialState(level)];
  let bounces: number[] = [];

  for (let first = 0, pipesBefore = 0; ; first = stretch) {
    const pipes = [...level.pipes];
    const reach = cornerOf(level, { x: xAt(level, 3 * stretch), y: 0 }).x + game.cosmo.width;
    while ((pipes.at(-PIPES_A_DRAW)?.position ?? -Infinity) <= reach) {
      // The first pipe of a draw stands for the last one so far, and only gives the spacing.
      const drawn = sampleLevel(game, { seed: (seed = (seed + 1) | 0), pipes: PIPES_A_DRAW + 1 }).pipes.slice(1);
      pipes.push(...moved(drawn, pipes.at(-1)!.position - endless.firstPosition));
    }
    level = parseLevel({ ...settings, pipes });

    for (let state = states.at(-1)!; state.status === 'flying' && state.frameNumber < 3 * stretch;) {
      const bounce = pilot({ cosmo: state, pipes });
      if (bounce) bounces.push(state.frameNumber);
      states.push((state = step(level, state, bounce)));
    }
    const goesOn = states.at(-1)!.status === 'flying';
    yield {
      level,
      states,
      bounces: new Set(bounces),
      first,
      last: goesOn ? 2 * stretch : states.length - 1,
      pipesBefore,
    };
    if (!goesOn) return;

    const back = stretch * game.pipeSpeed;
    const { x: behind } = cornerOf(level, states[stretch]!);
    const kept = pipes.filter(({ position }) => position + game.pipeWidth >= behind);
    pipesBefore += pipes.length - kept.length;
    level = { ...level, pipes: moved(kept, -back) };
    states = states.slice(stretch).map((state, frameNumber) => ({ ...state, frameNumber, x: state.x - back }));
    bounces = bounces.map((frame) => frame - stretch).filter((frame) => frame >= 0);
  }
}

function moved(pipes: readonly Pipe[], right: number): Pipe[] {
  return pipes.map((pipe) => ({ ...pipe, position: pipe.position + right }));
}
