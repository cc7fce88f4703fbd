import { checkIsGame } from './check-is-game';
import { show, TennisError } from './error';
import { en, type Language } from './languages';
import { nameOf } from './names';
import type { Pair, Player, TennisState } from './types';

export { en, es, fr, type Language } from './languages';

/** A state and its players. A `TennisGame` fits; for an earlier point, pair `players` with a timeline entry's state. */
export interface Scoreboard {
  readonly players: Pair<Player>;
  readonly state: TennisState;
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
  checkLanguage(language);
  const score = callScore(scoreboard, language);
  const { decidingPoint, court } = scoreboard.state;
  if (!decidingPoint) return score;
  return fill(court === 'receivers-choice' ? language.receiversChoice : language.decidingPoint, { call: score });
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
function wordsFor({ display, points }: TennisState, language: Partial<Language>): Language['words'] {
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

// A table with a hole fails at the first call, not at the first deciding point of a match.
function checkLanguage(language: unknown): void {
  if (typeof language !== 'object' || language === null) {
    throw new TennisError('invalid-argument', 'language', 'a table such as `en`', show(language));
  }
  for (const [key, model] of Object.entries(en)) {
    const value = (language as Record<string, unknown>)[key];
    // A store drops a table of words that is empty.
    if (typeof (value ?? {}) !== typeof model) {
      throw new TennisError(
        'invalid-argument',
        `language.${key}`,
        key === 'words' ? 'an object' : 'a string',
        show(value),
      );
    }
  }
}
