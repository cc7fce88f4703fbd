import { gameSources, sampleLevel } from '@games/cosmo-physics/games';
import { readGame } from '../game';
import { EXIT, InputError, print } from '../io';
import { numberOption, seedOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags {
  readonly json?: true;
  readonly pipes?: number;
  readonly seed?: number;
}

const FITS = `exact: heights and crashes are the game's.
covering: the game tests pixels or a turned sprite, which the preset's box contains. "Passable" carries over to the game,
and "impassable" may not.`;

export const games: Subcommand<Flags> = {
  hasOneRate: true,
  declare: (program) =>
    program
      .command('games')
      .description('List the built-in games, or print one, or a level as it would make it')
      .argument('[NAME]')
      .option('--json', 'list one JSON object a game')
      .addOption(
        numberOption('--pipes <N>', 'print a level of this many pipes (default 10)', 'a whole number from 0 up'),
      )
      .addOption(seedOption())
      .addOption(timeLimitOption('changes nothing, since there is no search').hideHelp())
      .addHelpText('after', '\nNAME may also be the file of a game. With --pipes or --seed, a level is drawn from it.'),

  async run([name], { json, pipes, seed }, io) {
    const wantsLevel = pipes !== undefined || seed !== undefined;
    if (name === undefined) {
      if (wantsLevel) throw new InputError('name the game to draw a level from: cosmo games NAME --pipes N');
      await print(io, json ? listAsJson() : list());
      return EXIT.ok;
    }
    const game = await readGame(name, io);
    const printed = wantsLevel ? sampleLevel(game, { seed: seed ?? 1, pipes: pipes ?? 10 }) : game;
    await print(io, JSON.stringify(printed, null, json ? 0 : 2));
    return EXIT.ok;
  },
};

function listAsJson(): string {
  return Object.entries(gameSources)
    .map(([name, source]) => JSON.stringify({ name, ...source }))
    .join('\n');
}

function list(): string {
  const width = Math.max(...Object.keys(gameSources).map((name) => name.length));
  const rows = Object.entries(gameSources).map(
    ([name, { fit, url, note }]) =>
      `${name.padEnd(width)}  ${fit.padEnd(8)}  ${url}${sentencesOf(note)
        .map((sentence) => `\n${' '.repeat(width + 12)}${sentence}`)
        .join('')}`,
  );
  return `${rows.join('\n')}\n\n${FITS}`;
}

/** A long note reads best at a sentence a line. */
function sentencesOf(note: string | undefined): string[] {
  return note?.split(/(?<=\.) /) ?? [];
}
