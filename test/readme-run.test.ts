import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { root } from '../scripts/packages.mjs';

const planner = join(root, 'packages/cosmo-planner');

it("the README's run prints and draws what it shows", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'readme-run-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(planner, 'examples'), folder, { recursive: true });
  const [, session] = /```console\n([^`]*)```/.exec(readFileSync(join(root, 'README.md'), 'utf8'));
  const steps = session.split(/^\$ /m).slice(1);
  expect(steps).toHaveLength(2);
  for (const step of steps) {
    const [command, ...shown] = step.split('\n');
    const env = { ...process.env, NODE: process.execPath, COSMO: join(planner, 'bin/cosmo.js') };
    const script = command.replace(/^cosmo/, '"$NODE" "$COSMO"');
    const { stdout, stderr } = await promisify(execFile)('sh', ['-c', script], { cwd: folder, env });
    expect(stderr + stdout).toBe(shown.join('\n'));
  }
  expect(readFileSync(join(folder, 'survival.svg'), 'utf8')).toBe(
    readFileSync(join(root, 'docs/images/survival.svg'), 'utf8'),
  );
});
