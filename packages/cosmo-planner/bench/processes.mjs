import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** What a script prints, run in a process of its own. */
export const runScript = (script, args, input) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

export const peakMegabytes = (question, game, pipes) =>
  Number(runScript('peak-memory.mjs', [question, game, String(pipes)]));
