import { writeFile } from 'node:fs/promises';
import { library } from '../../tsup.base';
import { jsonSchemas } from './src/json-schemas';

export default {
  ...library({ index: 'src/index.ts', games: 'src/games.ts', traces: 'src/traces/index.ts' }),
  async onSuccess() {
    for (const [name, schema] of Object.entries(jsonSchemas())) {
      await writeFile(`dist/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
    }
  },
};
