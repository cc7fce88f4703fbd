import { level, NO_AD, SHORT, STANDARD, TIEBREAK } from './specs';
import type { TennisGameSpec, TennisPolicySpec } from './types';

/** A game, and the umpire's words for where it stands. */
export interface TennisCallCase extends TennisGameSpec {
  readonly name: string;
  readonly calls: { readonly en: string; readonly fr: string; readonly es: string };
}

const row = (
  policy: TennisPolicySpec,
  points: string,
  [en, fr, es]: [string, string, string],
  more: Partial<TennisGameSpec> = {},
): TennisCallCase => ({ name: en, policy, points, ...more, calls: { en, fr, es } });

/** Calls in English, French and Spanish. The French and Spanish words come from secondary sources. */
export const tennisCallCases: readonly TennisCallCase[] = [
  row(STANDARD, 'a', ['Fifteen-love', 'Quinze-zéro', 'Quince-cero']),
  row(STANDARD, 'a', ['Love-fifteen', 'Zéro-quinze', 'Cero-quince'], { server: 'b' }),
  row(STANDARD, level(2), ['Thirty-all', 'Trente A', 'Treinta iguales']),
  row(STANDARD, `${level(2)}b`, ['Thirty-forty', 'Trente-quarante', 'Treinta-cuarenta']),
  row(STANDARD, level(3), ['Deuce', 'Égalité', 'Iguales']),
  row(STANDARD, `${level(3)}a`, ['Advantage Ana', 'Avantage Ana', 'Ventaja Ana']),
  row(NO_AD, level(3), [
    "Deuce. Deciding point, receiver's choice",
    'Égalité. Point décisif, choix du relanceur',
    'Iguales. Punto decisivo',
  ]),
  row(TIEBREAK, 'a', ['1-0 Ana', '1-0 Ana', '1-0 Ana']),
  row(TIEBREAK, 'abb', ['2-1 Bo', '2-1 Bo', '2-1 Bo']),
  // Ana serves at 1-3, and the leader's score is still called first.
  row(TIEBREAK, 'abbb', ['3-1 Bo', '3-1 Bo', '3-1 Bo']),
  row(TIEBREAK, level(3), ['3-all', '3 partout', '3 iguales']),
  row(TIEBREAK, level(15), ['15-all', '15 partout', '15 iguales']),
  row(SHORT, level(4), [
    "4-all. Deciding point, receiver's choice",
    '4 partout. Point décisif, choix du relanceur',
    '4 iguales. Punto decisivo',
  ]),
  row(STANDARD, 'aaaa', ['Game Ana', 'Jeu Ana', 'Juego Ana']),
  row(TIEBREAK, 'a', ['Game Bo', 'Jeu Bo', 'Juego Bo'], { award: 'b' }),
  row(STANDARD, 'bbbb', ['Game Alex (b)', 'Jeu Alex (b)', 'Juego Alex (b)'], { names: ['Alex', 'Alex'] }),
];
