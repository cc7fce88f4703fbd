import { writeFile } from 'node:fs/promises';
import { toJsonSchema } from '@valibot/to-json-schema';
import { library } from '../../tsup.base';
import { levelSchema } from './src/level-schema';

export default {
  ...library({ index: 'src/index.ts' }),
  async onSuccess() {
    const schema = { title: 'Cosmo level', ...toJsonSchema(levelSchema) };
    await writeFile('dist/level.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
  },
};
