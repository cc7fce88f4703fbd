// Serves the production build on PORT, or else on the first free port from 4173, and prints the address.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

const DEFAULT_PORT = 4173;

function fail(message) {
  console.error(`Cannot serve the playground. ${message}`);
  process.exit(1);
}

const asked = process.env.PORT?.trim() ?? '';
if (!/^\d*$/.test(asked) || Number(asked) > 65535) {
  fail(`PORT: expected a whole number from 0 to 65535, found ${JSON.stringify(asked)}`);
}
if (!existsSync(new URL('dist/index.html', import.meta.url))) {
  fail('It is not built yet: run `npm start` at the root of the repository.');
}

const server = await preview({
  root: fileURLToPath(new URL('.', import.meta.url)),
  logLevel: 'warn',
  preview: { host: '127.0.0.1', port: asked ? Number(asked) : DEFAULT_PORT, strictPort: asked !== '' },
}).catch((error) => fail(`${error.message}. Set PORT to another one.`));

console.log(`\nThe playground is at http://127.0.0.1:${server.httpServer.address().port}/\nPress Ctrl+C to stop.`);
