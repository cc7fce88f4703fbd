export { cosmoExhaust, type CosmoExhaustOptions } from './exhaust';
export { type CosmoFrameCase, cosmoFrameCases, type CosmoTraceCase, cosmoTraceCases } from './frame-cases';
export { type CosmoBadLevelCase, cosmoBadLevelCases, type CosmoVerdictCase, cosmoVerdictCases } from './level-cases';
export { cosmoFittedLevel, cosmoSmallLevel } from './levels';
export { cosmoFly, cosmoStart, cosmoStep } from './model';
export type { CosmoLevel, CosmoState, CosmoVerdict } from './types';
