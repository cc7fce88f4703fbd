import { forecast as forecastOf } from '../../people';
import { describeForecast, describePlayer } from '../../people/describe';
import { renderForecastSvg } from '../../svg';
import { coveringOf, describeCovering } from '../covering';
import { blaming, sourceName } from '../files';
import { describeLastStage, readGame } from '../game';
import { EXIT, jsonLine, print, printable } from '../io';
import { writeWhole } from '../output-folder';
import { declarePlayer, type PlayerFlags, playerOf, seedOption } from '../player';
import { StatusLine } from '../status-line';
import { millisecondsOf, outputOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags extends PlayerFlags {
  readonly seed?: number;
  readonly svg?: string;
  readonly json?: true;
  readonly timeLimit?: number;
}

const NOTES = `
GAME is a name from cosmo games, or a file. The player knows the pipes ahead and plays as well as their timing allows, so
people will score less. With --precision 0 it says how often an unbeatable game really kills.
Exit code: 2 for bad input, 3 if out of time or memory, else 0.`;

export const forecast: Subcommand<Flags> = {
  declare: (program) =>
    declarePlayer(program.command('forecast'))
      .description('Say what a player with imperfect timing scores in a game')
      .argument('<GAME>')
      .addOption(seedOption())
      .addOption(outputOption('--svg <FILE>', 'draw the share of attempts that reach each score'))
      .option('--json', 'print one JSON object')
      .addOption(timeLimitOption('give up after this long'))
      .addHelpText('after', NOTES),

  async run([name], flags, io) {
    const source = sourceName(name!);
    const player = playerOf(flags);
    const game = await readGame(name!, io);
    const options = { ...player, seed: flags.seed, timeLimitMs: millisecondsOf(flags.timeLimit) };
    const result = blaming(source, () =>
      new StatusLine(io.stderr).during(source, (onProgress) => forecastOf(game, { ...options, onProgress })),
    );
    const covering = coveringOf(game, false);
    await print(
      io,
      flags.json
        ? jsonLine({ source, ...player, ...result, covering })
        : printable(
            `${source} ${describePlayer(player)}: ${describeForecast(result)}${describeLastStage(game)}${describeCovering(covering)}`,
          ),
    );
    const title = `${game.mapName ?? source} ${describePlayer(player)}${io.rate ? ` and ${io.rate.fps} fps` : ''}`;
    if (flags.svg !== undefined) writeWhole(flags.svg, renderForecastSvg(result, { title }));
    return EXIT.ok;
  },
};
