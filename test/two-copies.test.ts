// A program may load a package by `import` while one of its dependencies loads it by `require`.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../scripts/packages.mjs';
import { linkedProject } from './support/linked-project';
import { run, writeFiles } from './support/scratch';
import { typeErrors } from './support/type-errors';

const project = linkedProject('two-copies');
symlinkSync(join(root, 'node_modules/vue'), join(project, 'node_modules/vue'), 'junction');

const players = "[{ id: 'a', name: 'Ana' }, { id: 'b', name: 'Bo' }]";
const classes = [
  ['@games/grid-duel', 'Duel', 'new Class({ width: 3 })'],
  ['@games/grid-duel', 'GameSimulator', 'new Class(3)'],
  ['@games/grid-duel', 'DuelError', "new Class('code', 'path', 'this', 'that')"],
  ['@games/grid-duel/shared', 'SharedDuel', 'Class.create({ width: 3 })'],
  ['@games/tennis-scoring', 'TennisGame', `new Class({ players: ${players} })`],
  ['@games/tennis-scoring', 'TennisError', "new Class('code', 'path', 'this', 'that')"],
];

it.each(classes)("%s's two copies of %s know each other's instances, and print alike", async (from, name, make) => {
  const program = `
    import { createRequire } from 'node:module';
    import { inspect } from 'node:util';
    import { ${name} as Imported } from '${from}';
    const copies = [Imported, createRequire(import.meta.url)('${from}').${name}];
    const made = copies.map((Class) => ${make});
    const known = made.flatMap((each) => copies.map((Class) => each instanceof Class));
    console.log(JSON.stringify([copies[0] === copies[1], known, made.map((each) => inspect(each).split(/[ :]/)[0])]));`;
  const [file] = writeFiles(project, { [`${name}.mjs`]: program });
  expect(JSON.parse(await run(project, [process.execPath, file]))).toEqual([false, Array(4).fill(true), [name, name]]);
});

it("mixes the two copies' types, and those that Vue's ref gives back", () => {
  const files = classes.flatMap(([from, name]) =>
    writeFiles(project, {
      [`${name}.cts`]: `import type { ${name} } from '${from}';\nexport declare function pass(value: ${name}): ${name};`,
      [`${name}.mts`]: `import type { ${name} } from '${from}';\nimport { pass } from './${name}.cjs';
        import { ref } from 'vue';
        export const back = (value: ${name}): ${name} => pass(ref(value).value);`,
    }),
  );
  expect(typeErrors(files, { skipLibCheck: true })).toEqual([]);
});
