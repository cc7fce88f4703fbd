// How the options of every command are read.
import { Option } from 'commander';
import { USUAL_SECONDS } from '../input/time-share';
import { DIALS } from '../model/dials';
import { AUDIENCE_NAMES } from '../people/audience';
import { MAX_SIGHT } from '../proof/endless-format';
import { InputError } from './io';
import type { Subcommand } from './subcommand';

/** Options that several commands have, in the groups in which they come. */
const SHARED = {
  json: { '--json': 'print one JSON object' },
  index: { '--index <N>': 'which level of a list, counted from 0' },
  seed: { '--seed <N>': 'the same seed gives the same pipes (default 1)' },
  time: { '--time-limit <SECONDS>': 'give up after this long' },
  demands: {
    '--min-margin <PX>': 'count only flights that keep this margin',
    '--min-interval <FRAMES>': 'count only flights that keep bounces this far apart',
  },
  player: {
    '--audience <NAME>': 'who plays, newcomers by default',
    '--precision <MS>': 'one tireless player, whose timing has this standard deviation',
  },
  control: { '--control <HOW>': 'whether the button is tapped, as by default, or held' },
  forecast: {
    '--scores <FILE>': 'answer for the people who scored these, one a line',
    '--scored-in <GAME>': 'the game that they played, if it is not this one',
    '--time-limit <SECONDS>': `give up after this long (default ${USUAL_SECONDS})`,
  },
  log: {
    '--column <FIELD=NAME>': "a field's name or number in the log, such as y=bird_y or y=2; may be repeated",
    '--tap <WORD>': "the log's word for a tap, such as jump",
    '--run <N>': 'which life of several, counted from 1 (default: the longest)',
    '--y-up <TOP>': "the log's y points up, and is this at the top of the screen",
  },
};
export type SharedOption = keyof typeof SHARED;

const CHOICES: Readonly<Record<string, readonly string[]>> = {
  audience: AUDIENCE_NAMES,
  control: ['tap', 'hold'],
  objective: ['any', 'safest', 'fewest'],
  limit: ['gap', 'spacing', 'maxJump'],
  vary: DIALS,
  maxSight: Array.from({ length: MAX_SIGHT }, (_, index) => String(index + 1)),
};

const CONFLICTS: Readonly<Record<string, string[]>> = {
  objective: ['fast'],
  precision: ['audience'],
  scores: ['audience', 'precision'],
  margin: ['window'],
  game: ['base'],
  score: ['like'],
};

/** Each kind of number: the options that take it, and its test. */
const NUMBERS: readonly (readonly [flags: RegExp, kind: string, fits: (value: number) => boolean])[] = [
  [/^--seed/, 'a whole number', Number.isSafeInteger],
  [/<(N|FRAMES)>/, 'a whole number from 0 up', (value) => Number.isSafeInteger(value) && value >= 0],
  [/<(PX|MS|SECONDS)>/, 'a number from 0 up', (value) => Number.isFinite(value) && value >= 0],
  [/<TOP>/, 'a number', Number.isFinite],
];

export function optionsOf({ options = {}, shares, hasOneRate }: Subcommand): Option[] {
  const [rates, help] = hasOneRate ? ['<FPS>', ''] : ['<FPS,...>', ', or at each of several'];
  const all = [options, ...shares.map((name) => SHARED[name])].flatMap(Object.entries<string>);
  all.push([`--per-second ${rates}`, `speeds and gravity are per second: run at this frame rate${help}`]);
  return all.map(([flags, description]) => {
    const option = new Option(flags, description);
    const name = option.attributeName();
    const choose = CHOICES[name] && option.choices(CHOICES[name]).parseArg;
    option.conflicts(CONFLICTS[name] ?? []);
    return option.required
      ? option.argParser((text, earlier) => valueOf(option, choose?.(text, '') ?? text, earlier))
      : option;
  });
}

/** @param earlier The value so far, for an option that may be repeated. */
function valueOf({ flags, long }: Option, text: string, earlier: unknown): unknown {
  const refuse = (expected: string, found = JSON.stringify(text)): never => {
    throw new InputError(`${long}: expected ${expected}, found ${found}`);
  };
  const [, kind, fits] = NUMBERS.find(([pattern]) => pattern.test(flags)) ?? [];
  if (fits) return text.trim() !== '' && fits(Number(text)) ? Number(text) : refuse(kind!);
  if (long === '--per-second') {
    const rates = [...new Set([...((earlier ?? []) as number[]), ...text.split(',').map(Number)])];
    const areRates = rates.every((fps) => Number.isFinite(fps) && fps >= 1);
    if (flags.includes(',')) return areRates ? rates : refuse('frame rates, such as 60 or 30,60,144');
    return areRates && rates.length === 1 ? rates : refuse('one frame rate, such as 60');
  }
  if (long === '--column') {
    const [, field, name] = /^(\w+)=(.+)$/.exec(text) ?? refuse('FIELD=NAME, such as y=2');
    return { ...(earlier as object), [field!]: name };
  }
  // Commander would take the next option for a value that was forgotten.
  if (text.startsWith('--')) refuse('a value', `the option ${text}`);
  return long === '--limit' ? [...((earlier ?? []) as string[]), text] : text;
}
