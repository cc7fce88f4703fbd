import { parseGame } from '@games/cosmo-physics';
import { checkGame } from '../../report';
import { describeReport } from '../../report/describe';
import { renderReportSvg } from '../../svg/report';
import { coveringOf, describeCovering } from '../covering';
import { checkEntry, readEntry } from '../entries';
import { EXIT, EXIT_BY_VERDICT } from '../io';
import { save } from '../output';
import { withPlayer } from '../player';
import type { Subcommand } from '../subcommand';

export const check: Subcommand = {
  usage: 'check <GAME>',
  summary: 'Is my game all right? Say whether it can be beaten, how to cure it, and what people will score',
  options: { '--svg <FILE>': 'draw what people will score, or the pipes that nobody passes' },
  shares: ['control', 'seed', 'json', 'forecast'],
  notes: `
GAME is a name from cosmo games, or a file, such as cosmo fit prints.
Exit code: 0 if it can always be beaten, 1 if not, 2 for bad input, 3 if that is not known or something is unfinished.`,

  async run([name], flags, io) {
    const { input, source } = await readEntry(name!, io);
    const game = checkEntry(parseGame, { input, source }, io);
    // The report lists the rules that the file leaves out, which parsing has filled in.
    const { rules: given } = input as { rules?: Record<string, unknown> | null };
    const rules = Object.fromEntries(
      Object.entries({ ...given, ...game.rules }).filter(([rule]) => given?.[rule] != null),
    );
    return withPlayer(game, source, flags, io, (player, time) => {
      const { scores, control, seed } = flags;
      const audience = scores === undefined ? undefined : player.audience;
      const report = checkGame({ ...game, rules }, { audience, control, seed, ...time.limits() });
      save(flags.svg, io, 'there are no scores to draw', () => renderReportSvg({ mapName: source, ...game }, report));
      const covering = report.verdict === 'unbeatable' ? describeCovering(coveringOf(game, false)) : '';
      return {
        text: `${source}: ${describeReport(game, report)}${covering && `\n\nNote that${covering.slice(1)}.`}`,
        json: report,
        exitCode: report.unfinished.length > 0 ? EXIT.undecided : EXIT_BY_VERDICT[report.verdict],
      };
    });
  },
};
