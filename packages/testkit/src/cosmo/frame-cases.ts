import { EXAMPLE_LEVEL } from './example-level';
import traces from './traces.json';
import type { CosmoLevel, CosmoState } from './types';

/** One frame of play, worked out from the rules. */
export interface CosmoFrameCase {
  readonly name: string;
  readonly level: CosmoLevel;
  readonly before: CosmoState;
  readonly bounce: boolean;
  readonly after: CosmoState & {
    readonly crash?: { readonly edge: 'floor' | 'ceiling' | 'top' | 'bottom'; readonly pipeIndex: number | null };
  };
}

/** A flight recorded frame by frame from the game's own simulator. */
export interface CosmoTraceCase {
  readonly name: string;
  readonly level: CosmoLevel;
  /** The state before each frame, and whether a bounce was asked for in it. */
  readonly trace: readonly (Pick<CosmoState, 'x' | 'y' | 'velocity'> & { readonly bounce: boolean })[];
  readonly end: Omit<CosmoState, 'frameNumber'>;
}

type Motion = readonly [x: number, y: number, velocity: number, phase?: number];
type Ending = 'flying' | 'passed' | 'floor' | 'ceiling' | readonly ['top' | 'bottom', number];

export function frame(
  name: string,
  changes: Partial<CosmoLevel>,
  before: Motion,
  bounce: boolean,
  after: Motion,
  ending: Ending = 'flying',
): CosmoFrameCase {
  const state = (frameNumber: number, [x, y, velocity, phase]: Motion, status: CosmoState['status']): CosmoState => ({
    frameNumber,
    x,
    y,
    velocity,
    ...(phase !== undefined && { phase }),
    status,
  });
  const row = { name, level: { ...EXAMPLE_LEVEL, ...changes }, before: state(0, before, 'flying'), bounce };
  if (ending === 'flying' || ending === 'passed') return { ...row, after: state(1, after, ending) };
  const [edge, pipeIndex] = typeof ending === 'string' ? [ending, null] : ending;
  return { ...row, after: { ...state(1, after, 'crashed'), crash: { edge, pipeIndex } } };
}

const FATAL_TOUCH = { rules: { touching: 'fatal' } } as const;
const shut = (position: number): CosmoLevel['pipes'][number] => ({ position, topHeight: 0, gap: 0 });

/** Single frames that show the basic rules: a delayed or immediate `bounce`, `ceiling`, `touching` and `maxFallSpeed`. */
export const cosmoFrameCases: readonly CosmoFrameCase[] = [
  frame('gravity acts before the move', {}, [18, 100, 1], false, [21, 101.5, 1.5]),
  frame('a delayed bounce does not move Cosmo yet', {}, [18, 100, 1], true, [21, 101.5, -7]),
  frame(
    'an immediate bounce acts before gravity',
    { rules: { bounce: 'immediate' } },
    [18, 100, 1],
    true,
    [21, 93.5, -6.5],
  ),
  frame(
    'the falling speed is capped after gravity',
    { rules: { maxFallSpeed: 5 } },
    [18, 100, 4.75],
    false,
    [21, 105, 5],
  ),
  frame('x rounds as it adds up', { pipeSpeed: 3.2 }, [24.4, 100, 0], false, [27.599999999999998, 100.5, 0.5]),
  frame('touching the floor is safe', {}, [18, 211, 0.5], false, [21, 212, 1]),
  frame(
    'the floor is hit before x moves, and too early for a bounce',
    {},
    [18, 211, 1],
    true,
    [18, 212.5, 1.5],
    'floor',
  ),
  frame('touching the floor can be fatal', FATAL_TOUCH, [18, 211, 0.5], false, [18, 212, 1], 'floor'),
  frame('the ceiling stops Cosmo', {}, [18, 2, -7], false, [21, 0, 0]),
  frame('reaching the ceiling exactly does not stop it', {}, [18, 6.5, -7], false, [21, 0, -6.5]),
  frame('a bounce outlasts the stop', {}, [18, 2, -7], true, [21, 0, -7]),
  frame('a sliding ceiling keeps the velocity', { rules: { ceiling: 'slide' } }, [18, 2, -7], false, [21, 0, -6.5]),
  frame('an open ceiling lets Cosmo out', { rules: { ceiling: 'open' } }, [18, 2, -7], false, [21, -4.5, -6.5]),
  frame('a fatal ceiling', { rules: { ceiling: 'fatal' } }, [18, 2, -7], false, [18, -4.5, -6.5], 'ceiling'),
  frame('touching a fatal ceiling is safe', { rules: { ceiling: 'fatal' } }, [18, 6.5, -7], false, [21, 0, -6.5]),
  frame(
    'no flying over the top of a pipe',
    { rules: { ceiling: 'open' } },
    [110, -900, 0],
    false,
    [113, -899.5, 0.5],
    ['top', 0],
  ),
  frame("touching a pipe's front is safe", {}, [99, 10, 0], false, [102, 10.5, 0.5]),
  frame("touching a pipe's front can be fatal", FATAL_TOUCH, [99, 10, 0], false, [102, 10.5, 0.5], ['top', 0]),
  frame("touching a gap's top is safe", {}, [110, 59.5, 0], false, [113, 60, 0.5]),
  frame("touching a gap's bottom is safe", {}, [110, 96.5, 0], false, [113, 97, 0.5]),
  frame("touching a gap's bottom can be fatal", FATAL_TOUCH, [110, 96.5, 0], false, [113, 97, 0.5], ['bottom', 0]),
  frame("a pipe's far side is not yet passed", {}, [135, 10, 0], false, [138, 10.5, 0.5]),
  frame('passing ignores the bounce', {}, [136, 10, 0], true, [139, 10.5, 0.5], 'passed'),
  frame(
    'the last pipe need not come last in the list',
    { pipes: [shut(300), shut(120)] },
    [136, 10, 0],
    false,
    [139, 10.5, 0.5],
  ),
  frame(
    'a crash names the first pipe listed that is hit',
    { pipes: [shut(300), shut(122), shut(120)] },
    [110, 80, 0],
    false,
    [113, 80.5, 0.5],
    ['bottom', 1],
  ),
  frame(
    'a fast Cosmo skips thin pipes, and they count',
    { pipeSpeed: 60, pipeWidth: 2, pipes: [shut(120), shut(130)] },
    [90, 80, 0],
    false,
    [150, 80.5, 0.5],
    'passed',
  ),
];

/** Whole flights, exact to the last bit. */
export const cosmoTraceCases: readonly CosmoTraceCase[] = (traces as Omit<CosmoTraceCase, 'name'>[]).map((row) => ({
  name: row.level.mapName!,
  ...row,
}));
