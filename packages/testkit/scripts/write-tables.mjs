// Writes each exported table as JSON, for implementations in other languages: `cosmoFrameCases` to `cosmo-frame-cases.json`.
// Its JSON Schema, `cosmo-frame-cases.schema.json`, is made from the type of its rows, so the two cannot drift apart.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGenerator } from 'ts-json-schema-generator';
import * as testkit from '../dist/index.js';

const path = fileURLToPath(new URL('../dist/index.d.ts', import.meta.url));
const declarations = readFileSync(path, 'utf8');
const generator = createGenerator({ path, skipTypeCheck: true, expose: 'all', topRef: true });

function schemaOf(name) {
  const [, rowType] = new RegExp(`const ${name}: readonly (\\w+)\\[\\]`).exec(declarations) ?? [];
  if (!rowType) throw new Error(`Declare ${name} as \`readonly Row[]\`, with a named type for its rows.`);
  const { $schema, $ref, definitions } = generator.createSchema(rowType);
  return { $schema, title: name, type: 'array', items: { $ref }, definitions };
}

const folder = new URL('../dist/tables/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, rows] of Object.entries(testkit)) {
  if (!name.endsWith('Cases')) continue;
  const file = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  writeFileSync(new URL(`${file}.json`, folder), `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`);
  writeFileSync(new URL(`${file}.schema.json`, folder), `${JSON.stringify(schemaOf(name), null, 2)}\n`);
}
