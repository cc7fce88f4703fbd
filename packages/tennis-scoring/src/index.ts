export type { AwardDetails, ChangeDetails, PointDetails, TennisCommand, TennisEvent } from './commands';
export { TennisError, type TennisErrorCode } from './error';
export { TennisGame } from './game';
export { MAX_EVENTS } from './history';
export { MAX_OPTIONS_DEPTH, type Json, type Policy, type PolicyDisplay } from './policy';
export type { LoadOptions, SavedTennisGame } from './save';
export { limitedAd, noAd, standard, type LimitedAdOptions } from './service-games';
export type { TennisSetup } from './setup';
export { shortTiebreak, tiebreak, type TiebreakOptions } from './tiebreaks';
export type {
  Court,
  Display,
  Player,
  RefusalReason,
  ScoreKind,
  Side,
  TennisResult,
  TennisState,
  TimelineEntry,
} from './types';
