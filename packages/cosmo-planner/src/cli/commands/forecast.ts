import { forecast as forecastOf } from '../../people';
import { describePlayer } from '../../people/describe';
import { renderForecastSvg } from '../../svg';
import { coveringOf, describeCovering } from '../covering';
import { readGame } from '../entries';
import { sourceName } from '../files';
import { EXIT } from '../io';
import { writeWhole } from '../output';
import { describeForecastOf, withPlayer } from '../player';
import type { Subcommand } from '../subcommand';

export const forecast: Subcommand = {
  usage: 'forecast <GAME>',
  summary: 'Say what people will score in a game',
  options: { '--svg <FILE>': 'draw the share of attempts that reach each score' },
  shares: ['player', 'control', 'seed', 'json', 'forecast'],
  notes: `
GAME is a name from cosmo games, or a file. With --precision 0 it says how often an unbeatable game really kills.
Exit code: 2 for bad input, 3 if out of time or memory, else 0.`,

  async run([name], flags, io) {
    const source = sourceName(name!);
    const game = await readGame(name!, io);
    return withPlayer(game, source, flags, io, (player, time) => {
      const result = time.within('forecast', (limits) => forecastOf(game, { ...player, seed: flags.seed, ...limits }));
      if (!result) return undefined;
      const title = `${game.mapName ?? source} ${describePlayer(player)}${io.rate ? ` at ${io.rate.fps} fps` : ''}`;
      if (flags.svg !== undefined) writeWhole(flags.svg, renderForecastSvg(result, { title }));
      const covering = coveringOf(game, false);
      const text = `${source} ${describePlayer(player)}: ${describeForecastOf(game, player, result)}${describeCovering(covering)}`;
      return { text, json: { source, ...player, ...result, covering }, exitCode: EXIT.ok };
    });
  },
};
