export { CosmoError } from './error';
export { explainTrace, type RuleChange } from './explain-trace';
export { parseGame } from './game';
export { parseLevel } from './level';
export { MAX_FALL_FRAMES, MAX_FRAMES, MAX_MAGNITUDE, MAX_MOTION_ROWS, MAX_OFFSETS, MAX_PIPES } from './limits';
export { type Motion, motionTable } from './motion-table';
export { readJson } from './read-json';
export { sampleLevel, type SampleOptions } from './sample-level';
export { simulate, type SimulateOptions, type Simulation } from './simulate';
export { initialState, paramsAt, step } from './step';
export { compareTrace, type TraceDifference } from './trace';
export type {
  Choice,
  Cosmo,
  Crash,
  Edge,
  Endless,
  Game,
  GameInput,
  Level,
  LevelInput,
  LevelWarning,
  MotionRow,
  Params,
  Pipe,
  Rules,
  State,
  Strategy,
  TraceRow,
} from './types';
export { levelWarnings } from './warnings';
