export { cosmoExhaust, type CosmoExhaustOptions } from './exhaust';
export { cosmoFewestBounces, cosmoSafeMoves, cosmoTapWindow } from './fairness';
export {
  type CosmoFewestCase,
  cosmoFewestCases,
  type CosmoSafeMoveCase,
  cosmoSafeMoveCases,
  type CosmoWindowCase,
  cosmoWindowCases,
} from './fairness-cases';
export { type CosmoFrameCase, cosmoFrameCases, type CosmoTraceCase, cosmoTraceCases } from './frame-cases';
export { type CosmoBadLevelCase, cosmoBadLevelCases, type CosmoVerdictCase, cosmoVerdictCases } from './level-cases';
export { cosmoFittedLevel, cosmoSmallLevel } from './levels';
export { cosmoFly, cosmoStart, cosmoStep } from './model';
export { cosmoMotionTables } from './motion-tables';
export { cosmoBadRuleCases, cosmoRuleFrameCases, cosmoRuleVerdictCases } from './rule-cases';
export type { CosmoLevel, CosmoMotionRow, CosmoState, CosmoVerdict } from './types';
export { cosmoVariedLevel } from './varied-level';
export { cosmoCanDeal, type CosmoChoice, type CosmoDraws, type CosmoGame } from './draws';
export { cosmoKillingRun, cosmoSurvivesForever } from './endless';
export { cosmoPlayEndless, type CosmoPlayOptions } from './play-endless';
export { cosmoDealtGame, cosmoSmallGame } from './small-game';
export { type CosmoEndlessCase, cosmoDealtCases, cosmoEndlessCases } from './endless-cases';
export { cosmoReadings } from './readings';
