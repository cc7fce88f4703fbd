export type { EndlessProof } from '../proof/endless-format';
export { verifyEndless } from '../proof/endless-verify';
export { type GapLimits, gapLimits } from './gap-limits';
export { type EndlessOptions, judgeEndless, type Judgement, type Safe, type Unbeatable, type Undecided } from './judge';
export { createEndlessPilot, type EndlessParams, type EndlessPilot, type EndlessPilotOptions } from './pilot';
export type { Attempt } from './prove-safe';
