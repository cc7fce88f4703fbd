export type { SavedTennisMatch, StoredMatchSetup } from './save';
export { TennisMatch } from './tennis-match';
export type { MatchCommand, MatchEvent, MatchSetup, MatchState, SetScore } from './types';
