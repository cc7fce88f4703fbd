export type { EndlessProof } from '../proof/endless-format';
export { verifyEndless } from '../proof/endless-verify';
export { createEndlessAdvisor, type EndlessAdvisor } from './flying/advisor';
export { createEndlessPilot, type EndlessPilot, type EndlessPilotOptions } from './flying/pilot';
export type { Reading } from '../pilot/reading';
export type { EndlessAdvisorOptions } from './flying/safe-game';
export {
  type EndlessOptions,
  judgeEndless,
  type Judgement,
  type KillingRun,
  type Safe,
  type Unbeatable,
  type Undecided,
} from './judge';
export { type GapLimits, gapLimits, limitsOf, type UnfinishedLimits } from './limits';
export type { Attempt } from './prove-safe';
