import { generateLevel } from '../../index';
import { pixelOf } from '../../model/pixel';
import { readEntry } from '../files';
import { checkConstants, findGame, gameOption } from '../game';
import { EXIT, InputError } from '../io';
import { searching } from '../searching';
import {
  indexOption,
  jsonOption,
  numberOption,
  seedOption,
  type Subcommand,
  textOption,
  timeLimitOption,
} from '../subcommand';

interface Flags {
  readonly pipes?: number;
  readonly margin?: number;
  readonly window?: number;
  readonly spacing?: number;
  readonly base?: string;
  readonly game?: string;
}

/** In pixels, so that it is the same share of a screen in world units. */
const DEFAULT_MARGIN = 5;

export const generate: Subcommand<Flags> = {
  hasOneRate: true,
  usage: 'generate',
  summary: 'Print a passable level with a chosen best margin or tap window',
  options: () => [
    seedOption(),
    numberOption('--pipes <N>', 'how many pipes (default 10)', 'a whole number from 0 up'),
    numberOption('--margin <PX>', 'the margin of the safest flight (default 5 px)').conflicts('window'),
    numberOption('--window <FRAMES>', 'the tap window, in place of a margin', 'a whole number from 0 up'),
    numberOption('--spacing <PX>', 'from one pipe to the next (default: it varies)'),
    textOption('--base <LEVEL>', 'take the physics, screen and start from this file'),
    gameOption('take them from a game').conflicts('base'),
    indexOption(),
    jsonOption('print the level on one line'),
    timeLimitOption(),
  ],

  async run(_, { seed = 1, pipes = 10, margin, window, spacing, base: file, game, index, timeLimit }, io) {
    const entry =
      game !== undefined
        ? await findGame(game, index, io)
        : file !== undefined
          ? await readEntry(file, index, io)
          : undefined;
    if (io.rate && !entry) throw new InputError('--per-second needs a file to read, from --base or --game');
    const base = entry && checkConstants(entry.input, entry.source, io);
    const aim =
      window === undefined ? { margin: margin ?? DEFAULT_MARGIN * (base ? pixelOf(base) : 1) } : { tapWindow: window };
    const level = searching('generate', timeLimit, io, (time) =>
      generateLevel({ seed, pipes, ...aim, spacing, base, ...time.limits() }),
    );
    return { text: JSON.stringify(level, null, 2), json: level, exitCode: EXIT.ok };
  },
};
