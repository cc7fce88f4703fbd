import { CosmoError } from '@games/cosmo-physics';
import { version } from '../../package.json';
import { Arguments } from './arguments';
import { COMMANDS } from './commands';
import { helpFor, overview, usageOf } from './help';
import { causeOf, complain, EXIT, InputError, type Io, print } from './io';

/** Runs the `cosmo` command and returns its exit code. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  // A failed write also reaches its `print`, which is where it is handled.
  for (const stream of [io.stdout, io.stderr]) stream.on('error', () => undefined);
  try {
    return await dispatch(argv, io);
  } catch (error) {
    if (error instanceof InputError || error instanceof CosmoError) complain(io, error.message);
    else if ((error as NodeJS.ErrnoException).syscall === 'write')
      complain(io, `the output cannot be written: ${causeOf(error)}`);
    else throw error;
    return EXIT.badInput;
  }
}

export async function runInProcess(): Promise<void> {
  process.exitCode = await run(process.argv.slice(2), process);
  // A game that stopped listening may still hold the input open.
  process.stdin.destroy();
}

async function dispatch([name, ...rest]: readonly string[], io: Io): Promise<number> {
  const answer = (text: string): Promise<number> => print(io, text).then(() => EXIT.ok);
  if (name === undefined) {
    io.stderr.write(`${overview()}\n`);
    return EXIT.badInput;
  }
  if (['--help', '-h', 'help'].includes(name)) return answer(overview());
  if (name === '--version') return answer(version);
  const command = COMMANDS.get(name);
  if (!command) throw new InputError(`unknown command "${name}"; the commands are ${[...COMMANDS.keys()].join(', ')}`);
  if (rest.includes('--help') || rest.includes('-h')) return answer(helpFor(name, command));

  const args = new Arguments(rest, command.flags);
  const takesMore = command.files.at(-1)?.endsWith('...');
  if (takesMore ? args.files.length < command.files.length : args.files.length !== command.files.length) {
    throw new InputError(`usage: ${usageOf(name, command)} [options]; see cosmo ${name} --help`);
  }
  return command.run(args, io);
}
