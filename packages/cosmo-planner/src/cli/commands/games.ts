import { gameSources, sampleLevel } from '@games/cosmo-physics/games';
import { readGame } from '../entries';
import { EXIT, InputError, print } from '../io';
import type { Subcommand } from '../subcommand';

const FITS = `exact: heights and crashes are the game's.
covering: the game tests pixels or a turned sprite, which the preset's box contains. "Passable" carries over to the game,
and "impassable" may not.`;

export const games: Subcommand = {
  hasOneRate: true,
  usage: 'games [NAME]',
  summary: 'List the built-in games, or print one, or a level as it would make it',
  options: {
    '--json': 'list one JSON object a game',
    '--pipes <N>': 'print a level of this many pipes (default 10)',
  },
  shares: ['seed'],
  notes: '\nNAME may also be the file of a game. With --pipes or --seed, a level is drawn from it.',

  async run([name], { json, pipes, seed }, io) {
    const wantsLevel = pipes !== undefined || seed !== undefined;
    if (name === undefined) {
      if (wantsLevel) throw new InputError('name the game to draw a level from: cosmo games NAME --pipes N');
      await print(io, list(json));
      return EXIT.ok;
    }
    const game = await readGame(name, io);
    const printed = wantsLevel ? sampleLevel(game, { seed: seed ?? 1, pipes: pipes ?? 10 }) : game;
    return { text: JSON.stringify(printed, null, 2), json: printed, exitCode: EXIT.ok };
  },
};

/** A long note reads best at a sentence a line. */
function list(json: boolean | undefined): string {
  const width = Math.max(...Object.keys(gameSources).map((name) => name.length));
  const rows = Object.entries(gameSources).map(([name, source]) => {
    const lines = [
      `${name.padEnd(width)}  ${source.fit.padEnd(8)}  ${source.url}`,
      ...(source.note?.split(/(?<=\.) /) ?? []),
    ];
    return json ? JSON.stringify({ name, ...source }) : lines.join(`\n${' '.repeat(width + 12)}`);
  });
  return rows.join('\n') + (json ? '' : `\n\n${FITS}`);
}
