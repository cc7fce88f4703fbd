export { duelBadSetupCases, type DuelBadSetupCase } from './bad-setup-cases';
export { duelGridCases, type DuelGridCase } from './grid-cases';
export { duelLineCases, type DuelLineCase } from './line-cases';
export { duelMinimax } from './minimax';
export { duelLegalSteps, duelMove, duelStart } from './model';
export type { DuelOutcome, DuelPosition, DuelSetup, DuelValue } from './types';
export { duelValueCases, type DuelValueCase } from './value-cases';
