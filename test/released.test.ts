// The first promise: programs written against an earlier release, using every export of it, still compile and run.
// `GAMES_CHECKOUT` names another built checkout to try them on, such as that of the release itself.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readJson } from '../scripts/packages.mjs';
import { expectExampleToHold } from './support/examples';
import { linkedProject } from './support/linked-project';
import { run, writeFiles } from './support/scratch';
import { typeErrors } from './support/type-errors';

const project = linkedProject('released');
const folder = join(import.meta.dirname, 'released');
const programs = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, code: readFileSync(join(folder, file), 'utf8') }));

it('the programs compile strictly, as ESM and as CommonJS', () => {
  const files = programs.flatMap(({ file, code }) =>
    writeFiles(project, { [`${file}.mts`]: code, [`${file}.cts`]: code }),
  );
  expect(typeErrors(files, { noImplicitOverride: true }).map(({ text }) => text)).toEqual([]);
});

describe.each(programs)('$file', ({ file, code }) => {
  it.each(['mjs', 'cjs'] as const)('runs as %s', (format) => expectExampleToHold(code, project, `${file}.${format}`));
});

// The second release has every flag of the first.
it.each(Object.entries(readJson(folder, '0.2/cosmo-flags.json')))(
  'cosmo %s keeps its flags',
  async (command, flags) => {
    const help = await run(project, [
      process.execPath,
      'node_modules/@games/cosmo-planner/bin/cosmo.js',
      command,
      '--help',
    ]);
    expect(help.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(flags));
  },
);
