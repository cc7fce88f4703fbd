// `--per-second`. A command runs once for each rate, and its `Io` carries the rate to all that reads or prints.
import { join, parse } from 'node:path';
import { Readable } from 'node:stream';
import type { Command } from 'commander';
import { readFile } from './files';
import { gravest, type Io } from './io';
import type { Flags, Subcommand } from './subcommand';

/** The options that name a file or a folder to write. Each rate gets its own. */
const OUTPUTS = ['svg', 'proof', 'level', 'out'] as const;

/** Calls `run` for each rate of the command line, or once if it has none. Gives the gravest exit code. */
export async function atEachRate(
  subcommand: Subcommand,
  command: Command,
  io: Io,
  run: (flags: Flags, io: Io) => Promise<number>,
): Promise<number> {
  const { perSecond: rates, ...flags } = command.opts<Flags>();
  if (!rates) return run(flags, io);
  const isOneOfSeveral = rates.length > 1;
  const readsInput = isOneOfSeveral && [...command.args, ...Object.values(flags)].includes('-');
  const input = readsInput && (await readFile('-', io, (bytes) => bytes));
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

function outputPaths({ options }: Command, flags: Flags, fps: number): Flags {
  const paths: Flags = {};
  for (const output of OUTPUTS.filter((name) => flags[name] !== undefined)) {
    const { dir, name, ext } = parse(flags[output]!);
    const isFolder = options.some((option) => option.flags === `--${output} <DIR>`);
    paths[output] = isFolder ? join(flags[output]!, `${fps}fps`) : join(dir, `${name}-${fps}fps${ext}`);
  }
  return paths;
}
