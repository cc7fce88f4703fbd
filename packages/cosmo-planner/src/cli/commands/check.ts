import { USUAL_SECONDS } from '../../input/time-share';
import { checkGame } from '../../report';
import { describeReport } from '../../report/describe';
import { renderReportSvg } from '../../svg/report';
import { coveringOf, describeCovering } from '../covering';
import { findGame, checkWrittenGame } from '../game';
import { complain, EXIT, EXIT_BY_VERDICT } from '../io';
import { writeWhole } from '../output-folder';
import { controlOption, type PlayerFlags, readPlayer, scoreOptions } from '../player';
import { outOfTime, searching } from '../searching';
import { jsonOption, outputOption, seedOption, type Subcommand, usualTimeLimitOption } from '../subcommand';

const NOTES = `
GAME is a name from cosmo games, or a file, such as cosmo fit prints.
Exit code: 0 if it can always be beaten, 1 if not, 2 for bad input, 3 if that is not known or something is unfinished.`;

export const check: Subcommand<PlayerFlags & { readonly svg?: string }> = {
  usage: 'check <GAME>',
  summary: 'Is my game all right? Say whether it can be beaten, how to cure it, and what people will score',
  options: () => [
    ...scoreOptions(),
    controlOption(),
    seedOption(),
    outputOption('--svg <FILE>', 'draw what people will score, or the pipes that nobody passes'),
    jsonOption(),
    usualTimeLimitOption(),
  ],
  notes: NOTES,

  async run([name], flags, io) {
    const { input, source } = await findGame(name!, undefined, io);
    const game = checkWrittenGame(input, source, io);
    const playerWithin = await readPlayer(game, flags, io);
    // The report lists the rules that the file leaves out, which parsing has filled in.
    const { rules: given } = input as { rules?: Record<string, unknown> | null };
    const rules = {
      ...given,
      ...Object.fromEntries(Object.entries(game.rules).filter(([rule]) => given?.[rule] != null)),
    };
    return searching(source, flags.timeLimit ?? USUAL_SECONDS, io, (time) => {
      const player = time.within('calibration', playerWithin);
      if (!player) return outOfTime(source, time);
      const audience = flags.scores === undefined ? undefined : player.audience;
      const report = checkGame(
        { ...game, rules },
        { audience, control: flags.control, seed: flags.seed, ...time.limits() },
      );
      const picture = flags.svg !== undefined && renderReportSvg({ mapName: source, ...game }, report);
      if (picture) writeWhole(flags.svg, picture);
      else if (flags.svg !== undefined) complain(io, `${flags.svg}: not written, since there are no scores to draw`);
      const covering = report.verdict === 'unbeatable' ? describeCovering(coveringOf(game, false)) : '';
      return {
        text: `${source}: ${describeReport(game, report)}${covering && `\n\nNote that${covering.slice(1)}.`}`,
        json: report,
        exitCode: report.unfinished.length > 0 ? EXIT.undecided : EXIT_BY_VERDICT[report.verdict],
      };
    });
  },
};
