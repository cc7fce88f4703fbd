import type { Game, LevelInput } from '@games/cosmo-physics';
import { type EndlessPilot, endlessPilot } from '../../endless/flying/pilot';
import { createPilot, type PilotOptions, type PlanReport } from '../../index';
import { Budget } from '../../input/budget';
import { catching } from '../../input/faults';
import { compileGame, levelOf } from '../../model/endless/endless-game';
import { pilotOfGame } from '../../pilot/pilot';
import { answerLines, readingOf } from '../dialogue';
import { checkConstants, type Constants, readEntry, warningsOf } from '../entries';
import { complain, EXIT, type Io, warn } from '../io';
import { asGame } from '../per-second';
import { demandsOf } from '../searching';
import type { Flags, Subcommand } from '../subcommand';

/** The first line waits for the verdict, so a game that takes longer goes to the ordinary pilot. */
const JUDGING_MS = 20_000;

export const pilot: Subcommand = {
  hasOneRate: true,
  usage: 'pilot',
  summary: 'Fly for a game in another language, over standard input and output',
  options: {
    '--game <GAME>': 'take the constants from a game: a name from cosmo games, or a file',
    '--objective <NAME>': 'which flight to take, any by default',
    '--partial-map': 'the pipes are only those in sight',
    '--tolerance <PX>': 'how far readings of y and of positions may be off',
    '--time-limit <SECONDS>': 'answer each line within about this long',
  },
  shares: ['demands'],
  notes: `
Each line of params gets one line back: {"shouldBounce":true}, {"shouldBounce":false} or {"error":"..."}.
The reply to a line that leads to a new plan also has its "cause", "passable" and "margin".
Where --min-margin cannot be kept, the pilot keeps what it can.
With --game a line needs only {"cosmo":{"y":...},"pipes":[...]}. An endless game implies --partial-map.
If cosmo endless finds it safe, the pilot that never dies flies it, unless --objective or --partial-map is given.`,

  async run(_, flags, io) {
    const reports: PlanReport[] = [];
    const options = {
      ...demandsOf(flags),
      tolerance: flags.tolerance,
      timeLimitMs: flags.timeLimit && 1000 * flags.timeLimit,
      onPlan: (report: PlanReport) => reports.push(report),
    };
    const { objective, partialMap } = flags;
    const entry = flags.game === undefined ? undefined : await readEntry(flags.game, io);
    const game = entry && checkConstants(entry, io);
    const pilot = game
      ? gamePilot(game, entry.source, options, flags, io)
      : createPilot({ ...options, objective, partialMap });
    let hasWarned = false;
    await answerLines(io, (line) => {
      const params = (game ? readingOf(line, game) : line) as LevelInput;
      const shouldBounce = pilot(params);
      // It takes a pipe to look the params over, and later lines would only repeat the warnings.
      if (!hasWarned && (hasWarned = Boolean((params as Partial<LevelInput>).pipes?.length))) {
        warn(io, 'stdin', warningsOf(game ? levelOf(game as Game, params.pipes) : params));
      }
      return { shouldBounce, ...reports.pop() };
    });
    return EXIT.ok;
  },
};

/** The pilot that never dies, if the game is shown safe and no option asks for the ordinary one. */
function gamePilot(game: Constants, source: string, options: PilotOptions, flags: Flags, io: Io): EndlessPilot {
  const { objective, partialMap = game.endless !== undefined } = flags;
  if (game.endless && !objective && !flags.partialMap) {
    const safe = catching(() =>
      endlessPilot(game as Game, { ...options, timeLimitMs: JUDGING_MS }, options.timeLimitMs),
    );
    if (safe) return safe;
    complain(io, `${source}: warning: the game is not shown safe, so the pilot may die; see cosmo endless`);
  }
  return pilotOfGame(compileGame(asGame(game), {}, new Budget()), { ...options, objective, partialMap });
}
