export { CosmoError } from './error';
export { parseLevel } from './level';
export { MAX_FALL_FRAMES, MAX_FRAMES, MAX_MAGNITUDE, MAX_PIPES } from './limits';
export { readJson } from './read-json';
export { simulate, type SimulateOptions, type Simulation } from './simulate';
export { initialState, paramsAt, step } from './step';
export { compareTrace, type TraceDifference } from './trace';
export type { Cosmo, Crash, Edge, Level, LevelInput, Params, Pipe, Rules, State, Strategy, TraceRow } from './types';
