export { duelBadSetupCases, type DuelBadSetupCase } from './bad-setup-cases';
export { duelGridCases, type DuelGridCase } from './grid-cases';
export { duelHistoryCases, type DuelHistoryCase } from './history-cases';
export { duelLineCases, type DuelLineCase } from './line-cases';
export { duelMinimax } from './minimax';
export { duelLegalSteps, duelMove, duelStart } from './model';
export { duelReplay, type DuelReplay, type DuelReplayCommand } from './replay';
export type { DuelOutcome, DuelPosition, DuelSetup, DuelValue } from './types';
export { duelValueCases, type DuelValueCase } from './value-cases';
