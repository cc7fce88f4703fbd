// A program's output, line by line. No quote or other fault reaches beyond its own line.
import Papa from 'papaparse';

/** How the lines of a log are written. */
export interface Dialect {
  readonly delimiter: string;
  /** Whether a console or a logger puts words of its own around each line. */
  readonly isDecorated: boolean;
}

export interface Line {
  readonly text: string;
  /** As an editor shows it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** What came before the cells, without its digits. */
  readonly prefix: string;
}

export const DIALECTS: readonly Dialect[] = [false, true].flatMap((isDecorated) =>
  [',', ';', '\t', '|', ' '].map((delimiter) => ({ delimiter, isDecorated })),
);

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** As programs print them, and as spreadsheets do in the most common languages. */
const YES = /^(1([.,]0+)?|true|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|истина)$/i;
const NO = /^(0([.,]0+)?|false|no|nil|falsch|faux|falso|onwaar|fałsz|ложь|)$/i;
/** All before the first number that stands alone, or in a header all up to a last word such as `game.js:42`. */
const PREFIX = /^.{0,200}?(?<=^|\s|(?<!\.\w+|\d):)(?=[-+]?[\d.]+(?:e[-+]?\d+)?[\s,;|])|^.{0,200}[:\]]\S{0,20}\s+/i;
const SUFFIX = /\s\S{1,200}:\d+$/;

/** The lines that are not blank, one at a time, since a log may be far longer than it should be. */
export function* linesOf(log: string, { delimiter, isDecorated }: Dialect): Generator<Line> {
  let number = 0;
  for (const [, text = ''] of log.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const unsuffixed = isDecorated ? text.trimEnd().replace(SUFFIX, '') : text;
    const prefix = (isDecorated && PREFIX.exec(unsuffixed)?.[0]) || '';
    const rest = unsuffixed.slice(prefix.length);
    const quoted = rest.includes('"') ? Papa.parse<string[]>(rest, { delimiter }) : undefined;
    const split = quoted?.errors.length === 0 ? quoted.data[0]! : rest.split(delimiter);
    const cells = split.map((cell) => cell.trim()).filter((cell) => delimiter !== ' ' || cell !== '');
    if (!isBlank(cells)) yield { text, number, cells, prefix: prefix.replace(/[\d\s]/g, '') };
  }
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '');
}

export function numberIn(cell = '', hasDecimalCommas = true): number | undefined {
  const plain = (hasDecimalCommas ? cell.replace(',', '.') : cell).replace('\u2212', '-');
  return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** Undefined for a word that says neither. With a `word` for a tap, every other means none. */
export function tapIn(cell = '', word?: string): boolean | undefined {
  if (word !== undefined) return cell.toLowerCase() === word.toLowerCase();
  return YES.test(cell) || (NO.test(cell) ? false : undefined);
}
