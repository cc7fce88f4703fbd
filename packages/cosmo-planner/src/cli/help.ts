import type { Command } from './arguments';
import { COMMANDS } from './commands';

export function usageOf(name: string, { files }: Command): string {
  return ['cosmo', name, ...files].join(' ');
}

export function helpFor(name: string, command: Command): string {
  const flags = table(Object.entries(command.flags).map(([flag, help]) => [`--${flag}`, help]));
  return [`Usage: ${usageOf(name, command)} [options]`, `${command.summary}.`, flags, command.notes]
    .filter(Boolean)
    .join('\n\n');
}

export function overview(): string {
  return [
    'Usage: cosmo COMMAND [options]',
    table([...COMMANDS].map(([name, command]) => [usageOf(name, command), command.summary])),
    'A file holds one level or a list of them, as JSON in UTF-8 or UTF-16; - is standard input.\n' +
      'For the options of a command: cosmo COMMAND --help. For the version: cosmo --version.',
  ].join('\n\n');
}

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
