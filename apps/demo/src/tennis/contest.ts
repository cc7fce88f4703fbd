import type { TennisGame } from '@games/tennis-scoring';
import { TennisMatch } from '@games/tennis-scoring/match';

/** What the page scores: a match or a single game. */
export type Contest = TennisGame | TennisMatch;

export const MATCH_FILE_FORMAT = '@games/tennis-scoring/match';

export const isMatch = (game: Contest): game is TennisMatch => game instanceof TennisMatch;

export const nounOf = (game: Contest): string => (isMatch(game) ? 'match' : 'game');
