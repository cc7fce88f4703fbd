import { CosmoError, initialState } from '@games/cosmo-physics';
import { endlessAdvisors } from '../../endless/flying/advisor';
import { type Advice, type AdvisedState, createAdvisor } from '../../index';
import { exhausted } from '../../input/time-share';
import { answerLines, readingOf } from '../dialogue';
import { adviseEnvironments } from '../environments';
import { checkLevel, readEntry, sourceName } from '../files';
import { gameOption, readGame } from '../game';
import { complain, EXIT, gravest, InputError, type Io } from '../io';
import { demandsOf, describeDemands, searching } from '../searching';
import { type CommonFlags, demandOptions, indexOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags extends CommonFlags {
  readonly game?: string;
}

type Advise = (line: unknown) => Advice;

const NOTES = `
Each line of standard input gets one line back: {"wait":true,"bounce":false}, the moves that are safe, or {"error":"..."}.
For a LEVEL, a line is any state, such as {"frameNumber":12,"y":100,"velocity":3}.
With --game, send a line before every frame: {"cosmo":{"y":...,"velocity":...},"pipes":[...]}, with the pipes in sight.
In place of the velocity it may say whether the frame before had a tap, as "bounced".
Add "env", a name or a number, to tell several environments apart, and "reset":true in an episode's first line.
Exit code: 2 for bad input or a bad line; else 3 if out of time or undecided; else 1 if impassable or unbeatable; else 0.`;

export const label: Subcommand<Flags> = {
  hasOneRate: true,
  usage: 'label [LEVEL]',
  summary: 'Say of each state on standard input which moves are safe',
  options: () => [
    indexOption(),
    gameOption('in place of a level, give the moves that stay safe for ever in an endless game'),
    ...demandOptions('with --game, count only moves that keep'),
    timeLimitOption('give up if the level or the game takes longer to work out'),
  ],
  notes: NOTES,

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
  const { input, source } = await readEntry(file, flags.index, io);
  const level = checkLevel(input, source, io);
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
  return searching(source, flags.timeLimit, io, (time) => {
    try {
      const advise = adviseEnvironments(endlessAdvisors(game, { ...demandsOf(flags), ...time.limits() }));
      return (line: unknown) => advise(readingOf(line, game));
    } catch (error) {
      if (!(error instanceof CosmoError) || error.code !== 'not-safe') throw error;
      const verdict = error.found.includes('unbeatable') ? 'unbeatable' : 'undecided';
      const cause = `the game is ${verdict}${describeDemands(flags, game)}`;
      complain(io, `${source}: ${cause}, so no move can be called safe for ever; see cosmo endless`);
      exitCodes.add(verdict === 'unbeatable' ? EXIT.failed : EXIT.undecided);
      return undefined;
    }
  });
}
