export { CosmoError } from '@games/cosmo-physics';
export { MAX_SEARCH_BYTES, type Progress, type SearchLimits } from './input/budget';
export type { TightSpot } from './model/clearance';
export type { PilotOptions, PlanReport } from './pilot/options';
export { createPilot, type Pilot, shouldBounce } from './pilot/pilot';
export type { Proof } from './proof/format';
export { verifyProof } from './proof/verify';
export type { AdvisedState } from './questions/advised-state';
export { type Advice, type Advisor, createAdvisor } from './questions/advisor';
export { type GenerateForWindowOptions, generateLevel, type GenerateOptions } from './questions/generate';
export { proveImpassable } from './questions/prove';
export { type HeightRange, safeHeights } from './questions/safe-heights';
export { shortfall } from './questions/shortfall';
export {
  type Impassable,
  type Passable,
  type Solution,
  solve,
  type SolveOptions,
  type UnfinishedSolve,
} from './questions/solve';
export { type TapWindow, tapWindow } from './questions/tap-window';
