import { generateLevel } from '../../index';
import { pixelOf } from '../../model/pixel';
import { checkConstants, readEntry } from '../entries';
import { EXIT, InputError } from '../io';
import { searching } from '../searching';
import type { Subcommand } from '../subcommand';

/** In pixels, so that it is the same share of a screen in world units. */
const DEFAULT_MARGIN = 5;

export const generate: Subcommand = {
  hasOneRate: true,
  usage: 'generate',
  summary: 'Print a passable level with a chosen best margin or tap window',
  options: {
    '--pipes <N>': 'how many pipes (default 10)',
    '--margin <PX>': 'the margin of the safest flight (default 5 px)',
    '--window <FRAMES>': 'the tap window, in place of a margin',
    '--spacing <PX>': 'from one pipe to the next (default: it varies)',
    '--base <LEVEL>': 'take the physics, screen and start from this file',
    '--game <GAME>': 'take them from a game: a name from cosmo games, or a file',
    '--json': 'print the level on one line',
  },
  shares: ['seed', 'index', 'time'],

  async run(_, { seed = 1, pipes = 10, margin, window, spacing, base: file, game, index, timeLimit }, io) {
    const name = game ?? file;
    const entry = name === undefined ? undefined : await readEntry(name, io, index);
    if (io.rate && !entry) throw new InputError('--per-second needs a file to read, from --base or --game');
    const base = entry && checkConstants(entry, io);
    const aim =
      typeof window !== 'number'
        ? { margin: margin ?? DEFAULT_MARGIN * (base ? pixelOf(base) : 1) }
        : { tapWindow: window };
    const level = searching('generate', timeLimit, io, (time) =>
      generateLevel({ seed, pipes, ...aim, spacing, base, ...time.limits() }),
    );
    return { text: JSON.stringify(level, null, 2), json: level, exitCode: EXIT.ok };
  },
};
