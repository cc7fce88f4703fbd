import type { Game } from '@games/cosmo-physics';
import type { Control } from './players';

/** What people scored, and in which game. It goes on standing for those people as the game is edited. */
export interface Playtest {
  readonly scores: readonly number[];
  readonly game: Game;
  readonly control: Control;
}

/** They are stored with every edit of the game, and go into its link. */
export const MAX_PLAYTEST_SCORES = 10_000;

/** One line of scores, or a column with or without a heading. It throws for anything else, such as two columns. */
export function readScores(text: string): number[] {
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.replace(/"|[,;]\s*$/g, '').trim() || []);
  if (lines.length > 1 && !/\d/.test(lines[0]!)) lines.shift();
  const [only = ''] = lines;
  const words = lines.length > 1 ? lines : only.split(/[,;]/.test(only) ? /\s*[,;]\s*/ : /\s+/).filter(Boolean);
  const wrong = words.find((word) => !/^\d+(\.00?)?$/.test(word));
  if (wrong !== undefined) {
    throw new Error(
      `“${wrong.slice(0, 40)}” is not a score. Give whole numbers of pipes, in one column or on one line.`,
    );
  }
  if (words.length === 0 || words.length > MAX_PLAYTEST_SCORES) {
    throw new Error(`Give from 1 to ${MAX_PLAYTEST_SCORES.toLocaleString('en')} scores.`);
  }
  return words.map(Number);
}
