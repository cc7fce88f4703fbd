import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { afterAll } from 'vitest';
import { run } from '../src/cli/main';

export const folder = mkdtempSync(join(tmpdir(), 'cosmo-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function file(name, contents) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof contents === 'string' || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
  return path;
}

export async function cosmo(args, { input = '', isTTY = false, writeError = undefined } = {}) {
  const text = { out: '', err: '' };
  const sink = (name, error) => new Writable({ write: (chunk, _, done) => done(error ?? void (text[name] += chunk)) });
  const io = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: sink('out', writeError),
    stderr: Object.assign(sink('err'), { isTTY }),
  };
  // These stop after a minute by default, which would make a test hang on how busy the machine is.
  const isTimed =
    ['check', 'forecast', 'tune', 'endless'].includes(args[0]) && args.length > 1 && !args.includes('--time-limit');
  const code = await run(isTimed ? [...args, '--time-limit', '600'] : args, io);
  const [out, err] = [text.out, text.err].map((written) => written.replaceAll(join(folder, '/'), ''));
  return { code, out, err, rows: () => text.out.trim().split('\n').map(JSON.parse) };
}
