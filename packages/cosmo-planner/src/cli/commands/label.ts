import { CosmoError, initialState, parseLevel } from '@games/cosmo-physics';
import { endlessAdvisors } from '../../endless/flying/advisor';
import { type Advice, type AdvisedState, createAdvisor } from '../../index';
import { catching, exhausted } from '../../input/faults';
import { answerLines, readingOf } from '../dialogue';
import { checkEntry, readEntry, readGame } from '../entries';
import { adviseEnvironments } from '../environments';
import { sourceName } from '../files';
import { complain, EXIT, EXIT_BY_VERDICT, gravest, InputError, type Io } from '../io';
import { demandsOf, describeDemands, searching } from '../searching';
import type { Flags, Subcommand } from '../subcommand';

type Advise = (line: unknown) => Advice;

export const label: Subcommand = {
  hasOneRate: true,
  usage: 'label [LEVEL]',
  summary: 'Say of each state on standard input which moves are safe',
  options: {
    '--game <GAME>': 'in place of a level, give the moves that stay safe for ever in an endless game',
    '--time-limit <SECONDS>': 'give up if the level or the game takes longer to work out',
  },
  shares: ['index', 'demands'],
  notes: `
Each line of standard input gets one line back: {"wait":true,"bounce":false}, the moves that are safe, or {"error":"..."}.
For a LEVEL, a line is any state, such as {"frameNumber":12,"y":100,"velocity":3}.
With --game, which --min-margin and --min-interval need, send a line before every frame:
{"cosmo":{"y":...,"velocity":...},"pipes":[...]}, with the pipes in sight.
In place of the velocity it may say whether the frame before had a tap, as "bounced".
Add "env", a name or a number, to tell several environments apart, and "reset":true in an episode's first line.
Exit code: 2 for bad input or a bad line; else 3 if out of time or undecided; else 1 if impassable or unbeatable; else 0.`,

  async run([file], flags, io) {
    if ((file === undefined) === (flags.game === undefined)) {
      throw new InputError('usage: cosmo label LEVEL [options], or cosmo label --game GAME [options]');
    }
    if ((file ?? flags.game) === '-') {
      throw new InputError(`the ${file ? 'level' : 'game'} must be a file, since standard input holds the states`);
    }
    const exitCodes = new Set<number>();
    const advise = await (file === undefined
      ? gameAdvisor(flags.game!, flags, io, exitCodes)
      : levelAdvisor(file, flags, io, exitCodes));
    if (!advise) return gravest(exitCodes);

    await answerLines(io, advise, (error, lineNumber) => {
      const exitCode = exhausted(error) ? EXIT.undecided : EXIT.badInput;
      // Only the first of a kind, since the replies hold them all.
      if (!exitCodes.has(exitCode)) complain(io, `stdin, line ${lineNumber}: ${error.message}`);
      exitCodes.add(exitCode);
    });
    return gravest(exitCodes);
  },
};

async function levelAdvisor(file: string, flags: Flags, io: Io, exitCodes: Set<number>): Promise<Advise> {
  if (flags.minMargin !== undefined || flags.minInterval !== undefined) {
    throw new InputError('--min-margin and --min-interval need --game; for a level, narrow its gaps');
  }
  const { input, source } = await readEntry(file, io, flags.index);
  const level = checkEntry(parseLevel, { input, source }, io);
  const advise = searching(source, flags.timeLimit, io, (time) => createAdvisor(level, time.limits()));
  const atStart = advise(initialState(level));
  if (!atStart.wait && !atStart.bounce) {
    complain(io, `${source}: the level is impassable from its start`);
    exitCodes.add(EXIT.failed);
  }
  return (line) => advise(line as AdvisedState);
}

/** Undefined for a game that is not shown safe, in which no move can be promised. */
async function gameAdvisor(name: string, flags: Flags, io: Io, exitCodes: Set<number>): Promise<Advise | undefined> {
  const [source, game] = [sourceName(name), await readGame(name, io)];
  const refuse = ({ found }: CosmoError): undefined => {
    const verdict = found.includes('unbeatable') ? 'unbeatable' : 'undecided';
    const cause = `the game is ${verdict}${describeDemands(flags, game)}`;
    complain(io, `${source}: ${cause}, so no move can be called safe for ever; see cosmo endless`);
    exitCodes.add(EXIT_BY_VERDICT[verdict]);
  };
  const newAdvisor = searching(source, flags.timeLimit, io, (time) =>
    catching(() => endlessAdvisors(game, { ...demandsOf(flags), ...time.limits() }), refuse, 'not-safe'),
  );
  const advise = newAdvisor && adviseEnvironments(newAdvisor);
  return advise && ((line) => advise(readingOf(line, game)));
}
