import { gameSources, sampleLevel } from '@games/cosmo-physics/games';
import { readGame } from '../game';
import { EXIT, InputError, print } from '../io';
import { jsonOption, numberOption, seedOption, type Subcommand } from '../subcommand';

interface Flags {
  readonly pipes?: number;
}

const FITS = `exact: heights and crashes are the game's.
covering: the game tests pixels or a turned sprite, which the preset's box contains. "Passable" carries over to the game,
and "impassable" may not.`;

const NOTES = '\nNAME may also be the file of a game. With --pipes or --seed, a level is drawn from it.';

export const games: Subcommand<Flags> = {
  hasOneRate: true,
  usage: 'games [NAME]',
  summary: 'List the built-in games, or print one, or a level as it would make it',
  options: () => [
    jsonOption('list one JSON object a game'),
    numberOption('--pipes <N>', 'print a level of this many pipes (default 10)', 'a whole number from 0 up'),
    seedOption(),
  ],
  notes: NOTES,

  async run([name], { json, pipes, seed }, io) {
    const wantsLevel = pipes !== undefined || seed !== undefined;
    if (name === undefined) {
      if (wantsLevel) throw new InputError('name the game to draw a level from: cosmo games NAME --pipes N');
      await print(io, json ? listAsJson() : list());
      return EXIT.ok;
    }
    const game = await readGame(name, io);
    const printed = wantsLevel ? sampleLevel(game, { seed: seed ?? 1, pipes: pipes ?? 10 }) : game;
    return { text: JSON.stringify(printed, null, 2), json: printed, exitCode: EXIT.ok };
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
