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

/** The umpire's words. The server's score is called first; in a tie-break the leader's, with the name. */
export function call(scoreboard: Scoreboard, language: Language = en): string {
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
    if (leader === null) return fill(language.tiebreakLevel, { score: labels[0] });
    const [ahead, behind] = labelsFrom(leader);
    return fill(language.tiebreak, { leader: ahead, trailer: behind, name: nameOf(players, leader) });
  }

  const [server, receiver] = labelsFrom(state.server).map((label) => lookUp(language.words, label) ?? label) as [
    string,
    string,
  ];
  const words =
    labels[0] === labels[1]
      ? fill(language.pointsLevel, { score: server })
      : fill(language.points, { server, receiver });
  return words.replace(/^./u, (letter) => letter.toUpperCase());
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
    if (typeof value !== typeof model || value === null) {
      throw new TennisError(
        'invalid-argument',
        `language.${key}`,
        key === 'words' ? 'an object' : 'a string',
        show(value),
      );
    }
  }
}
