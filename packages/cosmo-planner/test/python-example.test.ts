import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { initialState, paramsAt, parseLevel, step } from '@games/cosmo-physics';
import { expect, it, onTestFinished } from 'vitest';
import { fitted } from './levels';

const command = fileURLToPath(new URL('../bin/cosmo.js', import.meta.url));
const hasPython = spawnSync('python3', ['--version']).status === 0;
const GAME = `
import json, sys
from cosmo_pilot import should_bounce
for line in sys.stdin:
    print(json.dumps(should_bounce(json.loads(line))), flush=True)
`;

// The tests need only Node, but CI must not pass without this one.
it.runIf(hasPython || process.env.CI)(
  'flies a whole level through the Python example and the built command',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'cosmo-python-'));
    const recording = join(folder, 'run.json');
    const python = spawn('python3', ['-B', '-c', GAME], {
      cwd: new URL('../examples', import.meta.url),
      env: { ...process.env, COSMO: `'${process.execPath}' '${command}'`, COSMO_TRACE: recording },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    onTestFinished(() => {
      python.kill();
      rmSync(folder, { recursive: true });
    });
    const replies = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
    const level = parseLevel(fitted(1, 5, 0));
    let state = initialState(level);
    while (state.status === 'flying') {
      python.stdin.write(`${JSON.stringify(paramsAt(level, state))}\n`);
      state = step(level, state, JSON.parse((await replies.next()).value).shouldBounce);
    }
    python.stdin.end();
    expect([state.status, (await once(python, 'close'))[0]]).toEqual(['passed', 0]);
    expect(execFileSync(process.execPath, [command, 'compare', recording, recording], { encoding: 'utf8' })).toMatch(
      /^identical/,
    );
  },
);

it.runIf(hasPython || process.env.CI)(
  'leads through the guide, from a recording to a flight',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'cosmo-guide-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const guide = readFileSync(new URL('../docs/your-game.md', import.meta.url), 'utf8');
    cpSync(new URL('../examples', import.meta.url), folder, { recursive: true });
    const env = { ...process.env, COSMO: `'${process.execPath}' '${command}'`, PIPES: '5' };
    let commands = 0;

    // Each command must print what follows it.
    for (const [, line, printed] of guide.matchAll(/^\$ (.*)\n([^$`]*)/gm)) {
      const [words, output] = line.split(' > ');
      const [program, ...args] = words.split(' ');
      const options = { cwd: folder, env, encoding: 'utf8' };
      const { stdout, stderr } =
        program === 'cosmo'
          ? spawnSync(process.execPath, [command, ...args], options)
          : spawnSync(program, args, options);
      if (output) writeFileSync(join(folder, output), stdout);
      expect([line, stderr + (output ? '' : stdout)]).toEqual([line, printed.replace('100 pipes', '5 pipes')]);
      commands++;
    }
    expect(commands).toBe(5);
  },
  120_000,
);
