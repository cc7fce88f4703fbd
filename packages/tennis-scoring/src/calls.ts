import { checkIsGame } from './check-is-game';
import { show, TennisError } from './error';
import { en, type Language } from './languages';
import type { MatchState } from './match';
import { nameOf } from './names';
import type { Pair, Player, TennisState } from './types';

export { en, es, fr, type Language } from './languages';

/** A state and its players. A game or a match fits; for an earlier point, pair `players` with a timeline entry's state. */
export interface Scoreboard {
  readonly players: Pair<Player>;
  readonly state: TennisState | MatchState;
}

/**
 * The umpire's words. The server's score is called first; in a tie-break the leader's, with the name.
 * @example
 * ```ts
 * import { TennisGame } from '@games/tennis-scoring';
 * import { call, fr } from '@games/tennis-scoring/calls';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players });
 * game.recordPoint('a');
 * console.log(call(game), call(game, fr)); // Fifteen-love Quinze-zéro
 * ```
 */
export function call(scoreboard: Scoreboard, language?: Language): string {
  language ??= en;
  checkIsGame(scoreboard, ['players', 'state']);
  const { players, state } = scoreboard;
  const isMatch = 'sets' in Object(state);
  checkLanguage(language, isMatch);
  const ending = isMatch && callEnding(players, state as MatchState, language as Required<Language>);
  if (ending) return ending;
  const score = callScore(scoreboard, language);
  const { decidingPoint, court } = state;
  if (!decidingPoint) return score;
  return fill(court === 'receivers-choice' ? language.receiversChoice : language.decidingPoint, { call: score });
}

/** The call at the end of a game, a set or the match. It stands until the next point. */
function callEnding(players: Pair<Player>, state: MatchState, language: Required<Language>): string | null {
  const { winner, gameWinner, sets } = state;
  if (winner !== null) return fill(language.match, { name: nameOf(players, winner) });
  if (gameWinner === null) return null;
  const isNewSet = sets.at(-1)!.games.every((count) => count === 0);
  return fill(isNewSet ? language.sets[sets.length - 2]! : language.game, { name: nameOf(players, gameWinner) });
}

function callScore({ players, state }: Scoreboard, language: Language): string {
  const { kind, labels, leader } = state.display;
  const labelsFrom = (id: string | null): Pair<string> => (id === players[0].id ? labels : [labels[1], labels[0]]);

  if (kind === 'deuce') return language.deuce;
  if (kind === 'advantage') return fill(language.advantage, { name: nameOf(players, leader) });
  if (kind === 'game') return fill(language.game, { name: nameOf(players, leader) });
  if (kind === 'tiebreak') {
    if (!leader) return fill(language.tiebreakLevel, { score: labels[0] });
    const [ahead, behind] = labelsFrom(leader);
    return fill(language.tiebreak, { leader: ahead, trailer: behind, name: nameOf(players, leader) });
  }

  const spoken = wordsFor(state, language);
  const [server, receiver] = labelsFrom(state.server).map((label) => lookUp(spoken, label) ?? label) as [
    string,
    string,
  ];
  const words =
    labels[0] === labels[1]
      ? fill(language.pointsLevel, { score: server })
      : fill(language.points, { server, receiver });
  return words.replace(/^./u, (letter) => letter.toUpperCase());
}

/** A policy that counts 1, 2, 3 passes 15, 30 and 40 too, and must not be called "14-fifteen". */
function wordsFor({ display, points }: Scoreboard['state'], language: Partial<Language>): Language['words'] {
  const words = language.words ?? {};
  // Tennis reaches its 15 with one point, and a count needs fifteen.
  const isCount = (label: string, index: number): boolean =>
    /^\d+$/.test(label) && (Object.hasOwn(en.words, label) ? points[index]! >= Number(label) : !lookUp(words, label));
  // A language with a word for 1 is made for counting.
  return display.labels.some(isCount) && !lookUp(words, '1') ? {} : words;
}

// One pass, so that braces or `$` in a name stay as they are.
function fill(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, key: string) => lookUp(values, key) ?? placeholder);
}

function lookUp(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** The fields of a language that are not text. */
const SHAPES: Record<string, [isSound: (value: unknown) => boolean, expected: string]> = {
  // A store drops a table of words that is empty.
  words: [(value) => typeof (value ?? {}) === 'object', 'an object'],
  sets: [(value) => Array.isArray(value) && [0, 1, 2, 3].every((set) => isText(value[set])), 'a list of four strings'],
};

// A table with a hole fails at the first call, not at the first deciding point of a match.
function checkLanguage(language: unknown, isMatch: boolean): void {
  if (typeof language !== 'object' || language === null) {
    throw new TennisError('invalid-argument', 'language', 'a table such as `en`', show(language));
  }
  for (const key in en) {
    if (!isMatch && (key === 'sets' || key === 'match')) continue;
    const value = (language as Record<string, unknown>)[key];
    const [isSound, expected] = SHAPES[key] ?? [isText, 'a string'];
    if (!isSound(value)) throw new TennisError('invalid-argument', `language.${key}`, expected, show(value));
  }
}
