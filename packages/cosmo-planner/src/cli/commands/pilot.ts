import { CosmoError, type Game, type LevelInput, readJson } from '@games/cosmo-physics';
import { endlessPilot } from '../../endless/flying/pilot';
import { createPilot, type Pilot, type PilotOptions, type PlanReport } from '../../index';
import { type DemandFlags, demandsOf, intervalOption, marginOption } from '../demands';
import { warningsOf } from '../files';
import { checkConstants, findGame, gameOption } from '../game';
import { complain, EXIT, inputLines, type Io, jsonLine, print, warn } from '../io';
import { LiveGame } from '../live-game';
import { lineAtRate } from '../per-second';
import { millisecondsOf, numberOption, objectiveOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags extends DemandFlags {
  readonly objective?: PilotOptions['objective'];
  readonly partialMap?: true;
  readonly tolerance?: number;
  readonly game?: string;
  readonly timeLimit?: number;
}

/** The first line waits for the verdict, so a game that takes longer goes to the ordinary pilot. */
const JUDGING_MS = 20_000;

const NOTES = `
Each line of params gets one line back: {"shouldBounce":true}, {"shouldBounce":false} or {"error":"..."}.
The reply to a line that leads to a new plan also has its "cause", "passable" and "margin".
With --game a line needs only {"cosmo":{"y":...,"velocity":...},"pipes":[...]}. An endless game implies --partial-map.
If cosmo endless finds it safe, the pilot that never dies flies it, unless --objective or --partial-map is given.`;

export const pilot: Subcommand<Flags> = {
  hasOneRate: true,
  declare: (program) =>
    program
      .command('pilot')
      .description('Fly for a game in another language, over standard input and output')
      .addOption(gameOption('take the constants from a game'))
      .addOption(objectiveOption('any'))
      .option('--partial-map', 'the pipes are only those in sight')
      .addOption(marginOption('keep this margin, or as much of it as can be kept'))
      .addOption(intervalOption('bounce no more often than this'))
      .addOption(numberOption('--tolerance <PX>', 'how far readings of y and of positions may be off'))
      .addOption(timeLimitOption('answer each line within about this long'))
      .addHelpText('after', NOTES),

  async run(_, flags, io) {
    const entry = flags.game === undefined ? undefined : await findGame(flags.game, undefined, io);
    const constants = entry && checkConstants(entry.input, entry.source, io);
    const game = constants && new LiveGame(constants);
    const partialMap = flags.partialMap ?? constants?.endless !== undefined;
    const reports: PlanReport[] = [];
    const options = {
      ...demandsOf(flags),
      tolerance: flags.tolerance,
      onPlan: (report: PlanReport) => reports.push(report),
    };
    const timeLimitMs = millisecondsOf(flags.timeLimit);
    const isForEver = constants?.endless && !flags.objective && !flags.partialMap;
    const safe = isForEver ? safePilot(constants as Game, { ...options, timeLimitMs }, entry!.source, io) : undefined;
    const shouldBounce = safe ?? createPilot({ ...options, objective: flags.objective, partialMap, timeLimitMs });
    let hasWarned = false;

    const replyTo = (line: string): object => {
      // Params may be JSON text themselves, as they may for the library's pilot.
      const value = lineAtRate(readJson(readJson(line)), io);
      const given = game ? game.complete(value) : (value as Partial<LevelInput> | null);
      // A writer that drops empty lists sends no pipes when none is in sight.
      const params = (partialMap && given?.pipes == null ? { ...given, pipes: [] } : given) as LevelInput;
      const bounce = shouldBounce(params);
      game?.note(params, bounce);
      hasWarned ||= warnOf(params, partialMap && !safe, io);
      return { shouldBounce: bounce, ...reports.pop() };
    };
    for await (const line of inputLines(io)) {
      if (!(await print(io, jsonLine(orError(() => replyTo(line)))))) break;
    }
    return EXIT.ok;
  },
};

/** The endless pilot of a game, if that is shown safe. */
function safePilot(game: Game, options: PilotOptions, source: string, io: Io): Pilot | undefined {
  try {
    return endlessPilot(game, { ...options, timeLimitMs: JUDGING_MS }, options.timeLimitMs);
  } catch (error) {
    if (!(error instanceof CosmoError)) throw error;
    complain(io, `${source}: warning: the game is not shown safe, so the pilot may die; see cosmo endless`);
    return undefined;
  }
}

/** Gives whether the params could be looked over, which takes a pipe. Later lines would only repeat the warnings. */
function warnOf(params: LevelInput, needsCount: boolean, io: Io): boolean {
  if (params.pipes.length === 0) return false;
  warn(io, 'stdin', warningsOf(params));
  if (needsCount && params.rules?.speeds?.length && !('firstPipeIndex' in params)) {
    const cure = 'add "firstPipeIndex" to each line, the number of pipes dropped so far';
    warn(io, 'stdin', [`rules.speeds goes by the pipes behind, which this pilot does not count: ${cure}`]);
  }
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
