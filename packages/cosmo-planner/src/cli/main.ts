import { CosmoError } from '@games/cosmo-physics';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { exhausted } from '../input/faults';
import { check } from './commands/check';
import { compare } from './commands/compare';
import { endless } from './commands/endless';
import { fit } from './commands/fit';
import { forecast } from './commands/forecast';
import { games } from './commands/games';
import { generate } from './commands/generate';
import { label } from './commands/label';
import { pilot } from './commands/pilot';
import { solve } from './commands/solve';
import { tune } from './commands/tune';
import { verify } from './commands/verify';
import { causeOf, complain, EXIT, InputError, type Io, jsonLine, print, printable } from './io';
import { optionsOf } from './options';
import { atEachRate } from './rates';
import type { Flags, Subcommand } from './subcommand';

const SUBCOMMANDS = [check, fit, compare, endless, forecast, tune, solve, verify, generate, pilot, label, games];

const OVERVIEW_NOTES = `
Start with cosmo check. A file holds a game, a level or a list of levels, as JSON in UTF-8 or UTF-16; - is standard input.
For the options of a command: cosmo COMMAND --help.`;

/** Runs the `cosmo` command and returns its exit code. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  // A failed write also reaches its `print`, which is where it is handled.
  for (const stream of [io.stdout, io.stderr]) stream.on('error', () => undefined);
  return reportingFaults(io, () => dispatch(argv, io));
}

async function reportingFaults(io: Io, work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    const cause = exhausted(error);
    if (error instanceof InputError || error instanceof CosmoError)
      complain(io, cause ? `out of ${cause}` : error.message);
    else if ((error as NodeJS.ErrnoException).syscall === 'write')
      complain(io, `the output cannot be written: ${causeOf(error)}`);
    else throw error;
    return cause ? EXIT.undecided : EXIT.badInput;
  }
}

export async function runInProcess(): Promise<void> {
  process.exitCode = await run(process.argv.slice(2), process);
  // A game that stopped listening may still hold the input open.
  process.stdin.destroy();
}

async function dispatch(argv: readonly string[], io: Io): Promise<number> {
  let help = '';
  let exitCode: number = EXIT.ok;
  const program = new Command('cosmo')
    .version(version, '--version', 'print the version')
    .enablePositionalOptions()
    .addHelpText('after', OVERVIEW_NOTES)
    .configureHelp({ helpWidth: 120 })
    .configureOutput({
      writeOut: (text) => (help += text),
      writeErr: (text) => io.stderr.write(text),
      outputError: () => undefined,
    });
  for (const subcommand of SUBCOMMANDS) {
    const command = program.command(subcommand.usage).description(subcommand.summary);
    for (const option of optionsOf(subcommand)) command.addOption(option);
    command.addHelpText('after', subcommand.notes ?? '');
    command.action(async () => {
      exitCode = await atEachRate(subcommand, command, io, (flags, atRate) =>
        reportingFaults(atRate, () => runAndPrint(subcommand, command.args, flags, atRate)),
      );
    });
  }
  for (const command of [program, ...program.commands]) {
    command.exitOverride((error) => {
      throw reworded(error, command);
    });
  }

  try {
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) return EXIT.badInput;
    await print(io, help.trimEnd());
    return EXIT.ok;
  }
}

async function runAndPrint(subcommand: Subcommand, args: string[], flags: Flags, io: Io): Promise<number> {
  const answer = await subcommand.run(args, flags, io);
  if (typeof answer === 'number') return answer;
  await print(io, flags.json ? jsonLine(answer.json) : answer.text.split('\n').map(printable).join('\n'));
  return answer.exitCode;
}

/** A fault in the command line, in the words of the other faults. Help and the version also end in an error, which stays. */
function reworded(error: CommanderError, command: Command): Error {
  if (error.exitCode === 0 || error.code === 'commander.help') return error;
  const fault = error.message.replace(/^error: /, '').replace('\n', ' ');
  return new InputError(`${fault}; see cosmo ${command.parent ? `${command.name()} ` : ''}--help`);
}
