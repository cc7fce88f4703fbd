import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

/** A new folder outside the checkout, removed after the test file. Call it outside any test. */
export function scratchFolder(name: string): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `games-${name}-`)));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes files under a folder: text as it is, and anything else as JSON. Gives their paths. */
export function writeFiles(folder: string, files: Record<string, unknown>): string[] {
  return Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return path;
  });
}

// What npx, pnpm and git hooks set that would lead a command back to the checkout.
const CHECKOUT_VARIABLE = /^(NODE_PATH|INIT_CWD|GIT_(DIR|WORK_TREE|INDEX_FILE)|npm_config_(local_prefix|package))$/;

// This only stops a command that hangs. An install from git can take many minutes on a busy machine.
const HANG_MS = 1_800_000;

interface RunOptions {
  env?: Record<string, string>;
  input?: string;
}

/** Runs a command in a folder and gives its output. Rejects, with all that it printed, unless it exits with 0. */
export function run(cwd: string, [command, ...args]: string[], options: RunOptions = {}): Promise<string> {
  const { env, input } = options;
  const inherited = Object.entries(process.env).filter(([name]) => !CHECKOUT_VARIABLE.test(name));
  const settings = { cwd, env: { ...Object.fromEntries(inherited), ...env }, timeout: HANG_MS, maxBuffer: Infinity };
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, settings, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin.end(input);
  });
}
