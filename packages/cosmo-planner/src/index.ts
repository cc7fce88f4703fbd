export { CosmoError } from '@games/cosmo-physics';
export { MAX_SEARCH_BYTES, type Progress, type SearchLimits } from './input/budget';
export type { TightSpot } from './model/flight/clearance';
export type { PilotParams } from './pilot/known-map';
export type { PilotOptions, PlanReport } from './pilot/options';
export { createPilot, type Pilot, shouldBounce } from './pilot/pilot';
export type { Reading } from './pilot/reading';
export type { Proof } from './proof/format';
export { verifyProof } from './proof/verify';
export type { AdvisedState } from './questions/advice/advised-state';
export { type Advice, type Advisor, createAdvisor } from './questions/advice/advisor';
export { generateLevel, type GenerateOptions } from './questions/generate/generate';
export { proveImpassable } from './questions/blocks/prove';
export { type HeightRange, safeHeights } from './questions/advice/safe-heights';
export { shortfall } from './questions/blocks/shortfall';
export {
  type Impassable,
  type Passable,
  type Solution,
  solve,
  type SolveOptions,
  type UnfinishedSolve,
} from './questions/flights/solve';
export { type TapWindow, tapWindow, type TapWindowOptions } from './questions/windows/tap-window';
