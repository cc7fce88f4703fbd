import { USUAL_SECONDS } from '../../input/time-share';
import { forecast as forecastOf } from '../../people';
import { describePlayer } from '../../people/describe';
import { renderForecastSvg } from '../../svg';
import { coveringOf, describeCovering } from '../covering';
import { sourceName } from '../files';
import { describeForecastOf, readGame } from '../game';
import { EXIT } from '../io';
import { writeWhole } from '../output-folder';
import { type PlayerFlags, playerOptions, readPlayer, scoreOptions } from '../player';
import { outOfTime, searching } from '../searching';
import { jsonOption, outputOption, seedOption, type Subcommand, usualTimeLimitOption } from '../subcommand';

const NOTES = `
GAME is a name from cosmo games, or a file. With --precision 0 it says how often an unbeatable game really kills.
Exit code: 2 for bad input, 3 if out of time or memory, else 0.`;

export const forecast: Subcommand<PlayerFlags & { readonly svg?: string }> = {
  usage: 'forecast <GAME>',
  summary: 'Say what people will score in a game',
  options: () => [
    ...playerOptions(),
    ...scoreOptions(),
    seedOption(),
    outputOption('--svg <FILE>', 'draw the share of attempts that reach each score'),
    jsonOption(),
    usualTimeLimitOption(),
  ],
  notes: NOTES,

  async run([name], flags, io) {
    const source = sourceName(name!);
    const game = await readGame(name!, io);
    const playerWithin = await readPlayer(game, flags, io);
    return searching(source, flags.timeLimit ?? USUAL_SECONDS, io, (time) => {
      const player = time.within('calibration', playerWithin);
      const result =
        player && time.within('forecast', (limits) => forecastOf(game, { ...player, seed: flags.seed, ...limits }));
      if (!result) return outOfTime(source, time);
      const title = `${game.mapName ?? source} ${describePlayer(player)}${io.rate ? ` at ${io.rate.fps} fps` : ''}`;
      if (flags.svg !== undefined) writeWhole(flags.svg, renderForecastSvg(result, { title }));
      const covering = coveringOf(game, false);
      const text = `${source} ${describePlayer(player)}: ${describeForecastOf(game, player, result)}${describeCovering(covering)}`;
      return { text, json: { source, ...player, ...result, covering }, exitCode: EXIT.ok };
    });
  },
};
