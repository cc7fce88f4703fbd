import { generateLevel } from '../../index';
import { pixelOf } from '../../model/pixel';
import { readEntry } from '../files';
import { checkConstants, findGame, gameOption } from '../game';
import { EXIT, InputError, print } from '../io';
import { StatusLine } from '../status-line';
import {
  indexOption,
  millisecondsOf,
  numberOption,
  seedOption,
  type Subcommand,
  textOption,
  timeLimitOption,
} from '../subcommand';

interface Flags {
  readonly seed?: number;
  readonly pipes?: number;
  readonly margin?: number;
  readonly window?: number;
  readonly spacing?: number;
  readonly base?: string;
  readonly game?: string;
  readonly index?: number;
  readonly json?: true;
  readonly timeLimit?: number;
}

/** In pixels, so that it is the same share of a screen in world units. */
const DEFAULT_MARGIN = 5;

export const generate: Subcommand<Flags> = {
  hasOneRate: true,
  declare: (program) =>
    program
      .command('generate')
      .description('Print a passable level with a chosen best margin or tap window')
      .addOption(seedOption())
      .addOption(numberOption('--pipes <N>', 'how many pipes (default 10)', 'a whole number from 0 up'))
      .addOption(numberOption('--margin <PX>', 'the margin of the safest flight (default 5 px)'))
      .addOption(
        numberOption('--window <FRAMES>', 'the tap window, in place of a margin', 'a whole number from 0 up').conflicts(
          'margin',
        ),
      )
      .addOption(numberOption('--spacing <PX>', 'from one pipe to the next (default: it varies)'))
      .addOption(textOption('--base <LEVEL>', 'take the physics, screen and start from this file'))
      .addOption(gameOption('take them from a game').conflicts('base'))
      .addOption(indexOption())
      .option('--json', 'print the level on one line')
      .addOption(timeLimitOption('give up after this long')),

  async run(_, { seed = 1, pipes = 10, margin, window, spacing, base: file, game, index, json, timeLimit }, io) {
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
    const level = new StatusLine(io.stderr).during('generate', (onProgress) =>
      generateLevel({ seed, pipes, ...aim, spacing, base, timeLimitMs: millisecondsOf(timeLimit), onProgress }),
    );
    await print(io, JSON.stringify(level, null, json ? 0 : 2));
    return EXIT.ok;
  },
};
