export { CosmoError } from './error';
export { explainTrace, type ExplainOptions, type RuleChange } from './traces/explain-trace';
export { type Fit, type FitOptions, fitTrace } from './traces/fit/fit-trace';
export { parseGame } from './input/game';
export { parseLevel } from './input/level';
export {
  MAX_FALL_FRAMES,
  MAX_FIT_ROWS,
  MAX_FRAMES,
  MAX_MAGNITUDE,
  MAX_MOTION_ROWS,
  MAX_OFFSETS,
  MAX_PIPES,
  MAX_STAGES,
} from './input/limits';
export { type Motion, motionTable } from './motion-table';
export { perFrame } from './per-frame';
export { readJson } from './input/read-json';
export { sampleLevel, type SampleOptions } from './sample-level';
export { simulate, type SimulateOptions, type Simulation } from './play/simulate';
export { initialState, paramsAt, step } from './play/step';
export { type CompareOptions, compareTrace, type TraceDifference } from './traces/trace';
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
  Speed,
  Stage,
  State,
  Strategy,
  TraceRow,
  Unsure,
} from './types';
export { levelWarnings } from './warnings';
