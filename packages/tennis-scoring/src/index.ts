export { MAX_DATA_DEPTH, MAX_DATA_LENGTH, type BatchOptions, type Json } from '@games/internal';
export type {
  AwardDetails,
  ChangeDetails,
  CorrectionDetails,
  PointDetails,
  TennisBatchResult,
  TennisChangeResult,
  TennisCommand,
  TennisEvent,
} from './commands';
export { TennisError, type TennisErrorCode } from './error';
export { TennisGame } from './game';
export { MAX_OPTIONS_DEPTH } from './json';
export type { Policy, PolicyDisplay } from './policy';
export { MAX_EVENTS } from './position';
export type { LoadOptions, SavedTennisGame, StoredSetup } from './save';
export { limitedAd, noAd, standard, type LimitedAdOptions } from './service-games';
export type { TennisSetup } from './setup';
export { shortTiebreak, tiebreak, type TiebreakOptions } from './tiebreaks';
export type { Court, Display, Player, RefusalReason, ScoreKind, Side, TennisState, TimelineEntry } from './types';
