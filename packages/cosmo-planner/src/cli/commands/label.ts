import { CosmoError, initialState, readJson } from '@games/cosmo-physics';
import { type AdvisedState, createAdvisor } from '../../index';
import { checkLevel, readEntry } from '../files';
import { complain, EXIT, gravest, InputError, inputLines, print } from '../io';
import { exhausted } from '../limits';
import { lineAtRate } from '../per-second';
import { StatusLine } from '../status-line';
import { indexOption, millisecondsOf, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags {
  readonly index?: number;
  readonly timeLimit?: number;
}

const NOTES = `
Each line of standard input is a state, such as {"frameNumber":12,"y":100,"velocity":3}, and gets one line back:
{"wait":true,"bounce":false}, which says whether the level can still be passed after each move, or {"error":"..."}.
Exit code: 2 for bad input or a bad line; else 3 if time ran out; else 1 if the level is impassable; else 0.`;

export const label: Subcommand<Flags> = {
  hasOneRate: true,
  declare: (program) =>
    program
      .command('label')
      .description('Say of each state on standard input which moves can still pass a level')
      .argument('<LEVEL>')
      .addOption(indexOption())
      .option('--json', 'changes nothing, since every reply is JSON')
      .addOption(timeLimitOption('give up if the level takes longer to work out'))
      .addHelpText('after', NOTES),

  async run([file], { index, timeLimit }, io) {
    if (file === '-') throw new InputError('the level must be a file, since standard input holds the states');
    const { input, source } = await readEntry(file!, index, io);
    const level = checkLevel(input, source, io);
    const advise = new StatusLine(io.stderr).during(source, (onProgress) =>
      createAdvisor(level, { timeLimitMs: millisecondsOf(timeLimit), onProgress }),
    );
    const exitCodes = new Set<number>();
    const atStart = advise(initialState(level));
    if (!atStart.wait && !atStart.bounce) {
      complain(io, `${source}: the level is impassable from its start`);
      exitCodes.add(EXIT.failed);
    }

    let lineNumber = 0;
    const replyTo = (line: string): object => {
      lineNumber++;
      try {
        return advise(lineAtRate(readJson(line), io) as AdvisedState);
      } catch (error) {
        if (!(error instanceof CosmoError)) throw error;
        const exitCode = exhausted(error) ? EXIT.undecided : EXIT.badInput;
        // Only the first of a kind, since the replies hold them all.
        if (!exitCodes.has(exitCode)) complain(io, `stdin, line ${lineNumber}: ${error.message}`);
        exitCodes.add(exitCode);
        return { error: error.message };
      }
    };
    for await (const line of inputLines(io)) {
      if (!(await print(io, JSON.stringify(replyTo(line))))) break;
    }
    return gravest(exitCodes);
  },
};
