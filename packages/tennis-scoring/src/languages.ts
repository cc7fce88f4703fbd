/** The umpire's words in one language, as plain data. A `{placeholder}` is filled in. */
export interface Language {
  /** The spoken form of each label. A label that is not here is spoken as it is. */
  readonly words: Readonly<Record<string, string>>;
  /** With `{server}` and `{receiver}`. */
  readonly points: string;
  /** With `{score}`. */
  readonly pointsLevel: string;
  readonly deuce: string;
  /** With `{name}`. */
  readonly advantage: string;
  /** With `{leader}`, `{trailer}` and the leader's `{name}`. */
  readonly tiebreak: string;
  /** With `{score}`. */
  readonly tiebreakLevel: string;
  /** With `{name}`. */
  readonly game: string;
  /** Wraps the `{call}` at a deciding point with a fixed court. */
  readonly decidingPoint: string;
  /** Wraps the `{call}` at a deciding point where the receiver picks the court. */
  readonly receiversChoice: string;
  /** At the end of each of the first four sets, with `{name}`. Only a match needs it. */
  readonly sets?: readonly string[];
  /** At the end of a match, with `{name}`. Only a match needs it. */
  readonly match?: string;
}

/** English. */
export const en: Language = Object.freeze({
  words: Object.freeze({ Love: 'love', 15: 'fifteen', 30: 'thirty', 40: 'forty' }),
  points: '{server}-{receiver}',
  pointsLevel: '{score}-all',
  deuce: 'Deuce',
  advantage: 'Advantage {name}',
  tiebreak: '{leader}-{trailer} {name}',
  tiebreakLevel: '{score}-all',
  game: 'Game {name}',
  decidingPoint: '{call}. Deciding point',
  receiversChoice: "{call}. Deciding point, receiver's choice",
  sets: Object.freeze(['first', 'second', 'third', 'fourth'].map((nth) => `Game and ${nth} set {name}`)),
  match: 'Game, set and match {name}',
});

/** French, from secondary sources. */
export const fr: Language = Object.freeze({
  words: Object.freeze({ Love: 'zéro', 15: 'quinze', 30: 'trente', 40: 'quarante' }),
  points: '{server}-{receiver}',
  pointsLevel: '{score} A',
  deuce: 'Égalité',
  advantage: 'Avantage {name}',
  tiebreak: '{leader}-{trailer} {name}',
  tiebreakLevel: '{score} partout',
  game: 'Jeu {name}',
  decidingPoint: '{call}. Point décisif',
  receiversChoice: '{call}. Point décisif, choix du relanceur',
  sets: Object.freeze(['première', 'deuxième', 'troisième', 'quatrième'].map((nth) => `Jeu et ${nth} manche {name}`)),
  match: 'Jeu, set et match {name}',
});

/** Spanish, from secondary sources. */
export const es: Language = Object.freeze({
  words: Object.freeze({ Love: 'cero', 15: 'quince', 30: 'treinta', 40: 'cuarenta' }),
  points: '{server}-{receiver}',
  pointsLevel: '{score} iguales',
  deuce: 'Iguales',
  advantage: 'Ventaja {name}',
  tiebreak: '{leader}-{trailer} {name}',
  tiebreakLevel: '{score} iguales',
  game: 'Juego {name}',
  decidingPoint: '{call}. Punto decisivo',
  receiversChoice: '{call}. Punto decisivo',
  sets: Object.freeze(['primer', 'segundo', 'tercer', 'cuarto'].map((nth) => `Juego y ${nth} set {name}`)),
  match: 'Juego, set y partido {name}',
});
