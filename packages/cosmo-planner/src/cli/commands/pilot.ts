import { CosmoError, type Game, type LevelInput, readJson } from '@games/cosmo-physics';
import { createPilot, type PilotOptions, type PlanReport } from '../../index';
import { warningsOf } from '../files';
import { checkConstants, findGame, gameOption } from '../game';
import { EXIT, inputLines, type Io, jsonLine, print, warn } from '../io';
import { LiveGame } from '../live-game';
import { lineAtRate } from '../per-second';
import { safePilot } from '../safe-pilot';
import { millisecondsOf, numberOption, objectiveOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags {
  readonly objective?: PilotOptions['objective'];
  readonly partialMap?: true;
  readonly minMargin?: number;
  readonly minInterval?: number;
  readonly tolerance?: number;
  readonly game?: string;
  readonly timeLimit?: number;
}

const NOTES = `
Each line of params gets one line back: {"shouldBounce":true}, {"shouldBounce":false} or {"error":"..."}.
The reply to a line that leads to a new plan also has its "cause", "passable" and "margin".
With --game a line needs only {"cosmo":{"y":...,"velocity":...},"pipes":[...]}. An endless game implies --partial-map.
If cosmo endless finds it safe, and no option but --time-limit is added, it is flown by the pilot that never dies.`;

export const pilot: Subcommand<Flags> = {
  hasOneRate: true,
  declare: (program) =>
    program
      .command('pilot')
      .description('Fly for a game in another language, over standard input and output')
      .addOption(gameOption('take the constants from a game'))
      .addOption(objectiveOption('any'))
      .option('--partial-map', 'the pipes are only those in sight')
      .addOption(numberOption('--min-margin <PX>', 'keep this margin, or as much of it as can be kept'))
      .addOption(numberOption('--min-interval <FRAMES>', 'bounce no more often than this', 'a whole number from 0 up'))
      .addOption(numberOption('--tolerance <PX>', 'how far readings of y and of positions may be off'))
      .addOption(timeLimitOption('answer each line within about this long'))
      .addHelpText('after', NOTES),

  async run(_, flags, io) {
    const entry = flags.game === undefined ? undefined : await findGame(flags.game, undefined, io);
    const constants = entry && checkConstants(entry.input, entry.source, io);
    const game = constants && new LiveGame(constants);
    const partialMap = flags.partialMap ?? constants?.endless !== undefined;
    const reports: PlanReport[] = [];
    const shouldBounce = createPilot({
      objective: flags.objective,
      partialMap,
      minMargin: flags.minMargin,
      minBounceInterval: flags.minInterval,
      tolerance: flags.tolerance,
      onPlan: (report) => reports.push(report),
      timeLimitMs: millisecondsOf(flags.timeLimit),
    });
    const isPlain = Object.keys(flags).every((flag) => flag === 'game' || flag === 'timeLimit');
    const forEver = constants?.endless && isPlain ? safePilot(constants as Game, entry!.source, io) : undefined;
    let hasWarned = false;

    const replyTo = (line: string): object => {
      // Params may be JSON text themselves, as they may for the library's pilot.
      const value = lineAtRate(readJson(readJson(line)), io);
      const given = game ? game.complete(value) : (value as Partial<LevelInput> | null);
      // A writer that drops empty lists sends no pipes when none is in sight.
      const params = (partialMap && given?.pipes == null ? { ...given, pipes: [] } : given) as LevelInput;
      const bounce = forEver?.(params) ?? shouldBounce(params);
      game?.note(params, bounce);
      hasWarned ||= warnOf(params, io);
      return { shouldBounce: bounce, ...reports.pop() };
    };
    for await (const line of inputLines(io)) {
      if (!(await print(io, jsonLine(orError(() => replyTo(line)))))) break;
    }
    return EXIT.ok;
  },
};

/** Gives whether the params could be looked over, which takes a pipe. Later lines would only repeat the warnings. */
function warnOf(params: LevelInput, io: Io): boolean {
  if (params.pipes.length === 0) return false;
  warn(io, 'stdin', warningsOf(params));
  return true;
}

function orError(reply: () => object): object {
  try {
    return reply();
  } catch (error) {
    if (error instanceof CosmoError) return { error: error.message };
    throw error;
  }
}
