import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, describe, expect, it } from 'vitest';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const guides = ['solver', 'threads'].map((page) => readFileSync(inPackage(`docs/${page}.md`), 'utf8')).join('');
const folder = mkdtempSync(join(tmpdir(), 'grid-duel-readme-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the code that a guide says to save under a name, against the source. */
function runScript(name, input, ...args) {
  const [, contents] = guides.slice(guides.indexOf(`\`${name}\``)).match(/```js\n(.*?)```/s);
  const outfile = join(folder, name);
  const alias = {
    '@games/grid-duel': inPackage('src/index.ts'),
    '@games/grid-duel/solver': inPackage('src/solver/index.ts'),
    '@games/grid-duel/shared': inPackage('src/shared/index.ts'),
  };
  buildSync({ stdin: { contents, resolveDir: folder }, alias, outfile, bundle: true, format: 'esm', platform: 'node' });
  const env = { ...process.env, FORCE_COLOR: '0' };
  return execFileSync(process.execPath, [outfile, ...args], { input, env, encoding: 'utf8', timeout: 60_000 });
}

describe("the guides' scripts", () => {
  it('play.mjs explains a refusal, and can be won', () => {
    const output = runScript('play.mjs', `${[...'wdddssd'].join('\n')}\n`);
    expect(output).toContain('Refused: off-board');
    expect(output).toContain("{ winner: 1, by: 'capture' }");
  });

  it('play.mjs takes back a whole turn, against a weaker opponent too', () => {
    const boards = runScript('play.mjs', 'd\nundo\nundo\n', '1').match(/(^[.#12]{5}\n){4}/gm);
    expect(boards.map((board) => boards.indexOf(board))).toEqual([0, 1, 0, 0]);
  });

  it('threads.mjs plays a game across two threads, and exits', () => {
    expect(runScript('threads.mjs')).toBe("{ winner: 1, by: 'capture' }\n");
  });
});
