import { forecast as forecastOf } from '../../people';
import { describeForecast, describePlayer } from '../../people/describe';
import { renderForecastSvg } from '../../svg';
import { coveringOf, describeCovering } from '../covering';
import { sourceName } from '../files';
import { describeLastStage, readGame } from '../game';
import { EXIT } from '../io';
import { writeWhole } from '../output-folder';
import { type PlayerFlags, playerOf, playerOptions } from '../player';
import { searching } from '../searching';
import { jsonOption, outputOption, seedOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags extends PlayerFlags {
  readonly svg?: string;
}

const NOTES = `
GAME is a name from cosmo games, or a file. The player knows the pipes ahead and plays as well as their timing allows, so
people will score less. With --precision 0 it says how often an unbeatable game really kills.
Exit code: 2 for bad input, 3 if out of time or memory, else 0.`;

export const forecast: Subcommand<Flags> = {
  usage: 'forecast <GAME>',
  summary: 'Say what people will score in a game',
  options: () => [
    ...playerOptions(),
    seedOption(),
    outputOption('--svg <FILE>', 'draw the share of attempts that reach each score'),
    jsonOption(),
    timeLimitOption(),
  ],
  notes: NOTES,

  async run([name], flags, io) {
    const source = sourceName(name!);
    const player = playerOf(flags);
    const game = await readGame(name!, io);
    const result = searching(source, flags.timeLimit, io, (time) =>
      forecastOf(game, { ...player, seed: flags.seed, ...time.limits() }),
    );
    const covering = coveringOf(game, false);
    const title = `${game.mapName ?? source} ${describePlayer(player)}${io.rate ? ` and ${io.rate.fps} fps` : ''}`;
    if (flags.svg !== undefined) writeWhole(flags.svg, renderForecastSvg(result, { title }));
    const text = `${source} ${describePlayer(player)}: ${describeForecast(result)}${describeLastStage(game)}${describeCovering(covering)}`;
    return { text, json: { source, ...player, ...result, covering }, exitCode: EXIT.ok };
  },
};
