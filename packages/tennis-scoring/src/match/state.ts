import { stateOf } from '../state';
import type { Tally } from '../tally';
import type { Pair, Side } from '../types';
import type { Format } from './format';
import { pointsText, withSet } from './score-text';
import { afterGame, hasWon, isForSet, type Standing } from './standing';
import { setScoreOf, type MatchRules, type MatchTally, type Stage } from './tally';
import type { MatchState } from './types';

const NOBODY: readonly string[] = Object.freeze([]);
const NO_STAKES = [NOBODY, NOBODY] as const;
const STARTING_ENDS = Object.freeze(['near', 'far'] as const);
const CROSSED_ENDS = Object.freeze(['far', 'near'] as const);

export function matchStateOf(rules: MatchRules, tally: MatchTally): MatchState {
  const { players, format } = rules;
  const { stage, winner, gameWinner } = tally;
  const { standing, policy, finishedSets } = stage;
  const sides = standing.server === 0 ? players : ([players[1], players[0]] as const);
  const game = stateOf({ players, sides, policy }, tally.game);
  const isPlayedOut = winner !== null && gameWinner !== null;
  const { sets, text } = stage.shown ?? showSets(format, stage, isPlayedOut ? null : tally.game);

  const [setPoint, matchPoint] = game.gamePoint.length === 0 ? NO_STAKES : stakesOf(rules, standing, game.gamePoint);
  const showsPoints = !isPlayedOut && tally.game.a + tally.game.b > 0 && format[finishedSets.length]!.to > 0;

  return Object.freeze({
    sets,
    points: game.points,
    score: showsPoints ? `${text} ${pointsText(game)}` : text,
    display: game.display,
    winner: winner === null ? null : players[winner].id,
    endedBy: winner === null ? null : isPlayedOut ? 'points' : 'award',
    gameWinner: gameWinner === null ? null : players[gameWinner].id,
    server: game.server,
    court: game.court,
    gamePoint: game.gamePoint,
    setPoint,
    matchPoint,
    breakPoint: game.breakPoint,
    decidingPoint: game.decidingPoint,
    changeEnds: tally.changeEnds,
    ends: tally.hasCrossed ? CROSSED_ENDS : STARTING_ENDS,
  });
}

/** Those of `gamePoint` who would win the set with the game, and those who would win the match. */
function stakesOf(
  { players, format }: MatchRules,
  standing: Standing,
  gamePoint: readonly string[],
): Pair<readonly string[]> {
  const sideOf = (id: string): Side => (id === players[0].id ? 0 : 1);
  const setPoint = gamePoint.filter((id) => isForSet(format, standing, sideOf(id)));
  if (setPoint.length === 0) return NO_STAKES;
  const matchPoint = setPoint.filter((id) => hasWon(format, afterGame(format, standing, sideOf(id)), sideOf(id)));
  return [Object.freeze(setPoint), Object.freeze(matchPoint)];
}

/** `game` is the game in play, if there is one. */
function showSets(format: Format, stage: Stage, game: Tally | null): NonNullable<Stage['shown']> {
  const { finishedSets, finishedText, standing } = stage;
  if (!game) return { sets: Object.freeze(finishedSets), text: finishedText };
  const inPlay = setScoreOf(format, stage, game, standing.games);
  const shown = {
    sets: Object.freeze([...finishedSets, inPlay]),
    text: withSet(finishedText, format[finishedSets.length]!, inPlay, false),
  };
  // Only in a tie-break do the sets change from point to point.
  return inPlay.tiebreak ? shown : (stage.shown = shown);
}
