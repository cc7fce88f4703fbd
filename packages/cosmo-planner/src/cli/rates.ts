// `--per-second`. A command runs once for each rate, and its `Io` carries the rate to all that reads or prints.
import { join, parse } from 'node:path';
import { Readable } from 'node:stream';
import { type Command, Option } from 'commander';
import { readBytes } from './files';
import { gravest, InputError, type Io } from './io';
import { OutputOption, type Subcommand } from './subcommand';

type Flags = Readonly<Record<string, unknown>>;

export function perSecondOption({ hasOneRate }: Subcommand): Option {
  const help = 'speeds and gravity are per second: run at this frame rate';
  const option = hasOneRate
    ? new Option('--per-second <FPS>', help)
    : new Option('--per-second <FPS,...>', `${help}, or at each of several`);
  return option.argParser((text, earlier: number[] | undefined) => {
    const rates = [...new Set([...(earlier ?? []), ...text.split(',').map(Number)])];
    if (rates.every((fps) => Number.isFinite(fps) && fps >= 1) && (!hasOneRate || rates.length === 1)) return rates;
    const expected = hasOneRate ? 'one frame rate, such as 60' : 'frame rates, such as 60 or 30,60,144';
    throw new InputError(`--per-second: expected ${expected}, found ${JSON.stringify(text)}`);
  });
}

/** Calls `run` for each rate of the command line, or once if it has none. Gives the gravest exit code. */
export async function atEachRate(
  subcommand: Subcommand,
  command: Command,
  io: Io,
  run: (flags: Flags, io: Io) => Promise<number>,
): Promise<number> {
  const { perSecond: rates, ...flags } = command.opts<Flags & { perSecond?: number[] }>();
  if (!rates) return run(flags, io);
  const isOneOfSeveral = rates.length > 1;
  const input =
    isOneOfSeveral && [...command.args, ...Object.values(flags)].includes('-') && (await readBytes('-', io));
  const label = subcommand.hasOneRate ? undefined : flags.json ? 'json' : isOneOfSeveral ? 'text' : undefined;
  const complaints = new Set<string>();
  const exitCodes = new Set<number>();
  for (const fps of rates) {
    const stdin = input ? Readable.from([input]) : io.stdin;
    const rate = { fps, isOneOfSeveral, label, complaints } as const;
    const paths = isOneOfSeveral ? outputPaths(command, flags, fps) : {};
    exitCodes.add(await run({ ...flags, ...paths }, { stdin, stdout: io.stdout, stderr: io.stderr, rate }));
  }
  return gravest(exitCodes);
}

/** Each rate writes to a file or a folder of its own. */
function outputPaths({ options }: Command, flags: Flags, fps: number): Flags {
  const paths: Record<string, string> = {};
  for (const option of options) {
    const path = flags[option.attributeName()];
    if (!(option instanceof OutputOption) || typeof path !== 'string') continue;
    const { dir, name, ext } = parse(path);
    paths[option.attributeName()] = option.isFolder ? join(path, `${fps}fps`) : join(dir, `${name}-${fps}fps${ext}`);
  }
  return paths;
}
