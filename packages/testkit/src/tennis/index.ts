export { tennisCallCases, type TennisCallCase } from './call-cases';
export { checkTennisPolicy, type TennisPolicyCheckOptions, type TennisPolicyLike } from './check-policy';
export { tennisHistoryCases, type TennisHistoryCase, type TennisHistoryStep } from './history-cases';
export { tennisMatchCases, type TennisMatchCase } from './match-cases';
export { tennisMatchModelState } from './match-model';
export { tennisHoldChance, tennisModelState } from './model';
export { tennisScoreCases, tennisServeCases, type TennisScoreCase, type TennisServeCase } from './score-cases';
export type {
  TennisGameSpec,
  TennisMatchModelState,
  TennisMatchSpec,
  TennisModelState,
  TennisPolicySpec,
} from './types';
