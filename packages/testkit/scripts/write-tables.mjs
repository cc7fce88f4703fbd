// Writes each exported table as JSON, for implementations in other languages: `cosmoFrameCases` to `cosmo-frame-cases.json`.
import { mkdirSync, writeFileSync } from 'node:fs';
import * as testkit from '../dist/index.js';

const folder = new URL('../dist/tables/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, rows] of Object.entries(testkit)) {
  if (!name.endsWith('Cases')) continue;
  const file = `${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}.json`;
  writeFileSync(new URL(file, folder), `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`);
}
