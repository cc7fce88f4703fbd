// Serves an empty registry on a free loopback port, and sends the port to the parent. Run where Verdaccio is installed.
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

// However the parent ends, the server goes with it.
process.on('disconnect', () => process.exit());

const { runServer } = createRequire(resolve('package.json'))('verdaccio');
const verdaccio = await runServer({
  self_path: resolve('config.yaml'),
  storage: resolve('storage'),
  web: { enable: false },
  // With no uplink, it neither asks nor tells any other registry.
  uplinks: {},
  packages: { '@games/*': { access: '$all', publish: '$all' } },
  log: { type: 'stdout', level: 'error' },
});

// A private repository gets no provenance, which would need a service beyond this machine.
const idToken = [{ alg: 'none' }, { repository_visibility: 'private' }, 'unsigned']
  .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
  .join('.');
const uploads = [];

// Verdaccio has no trusted publishing, so GitHub's and npm's parts in it are played here.
const server = createServer((request, response) => {
  const path = decodeURIComponent(request.url.split('?')[0]);
  const token = request.headers.authorization?.replace('Bearer ', '');
  const reply = (body) => response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
  const [, exchanged] = path.split('/-/npm/v1/oidc/token/exchange/package/@games/');

  if (path === '/-/id-token' && token === 'runner') return reply({ value: idToken });
  if (exchanged && token === idToken) return reply({ token: `trusted-for-${exchanged}` });
  if (path === '/-/uploads') return reply(uploads);
  if (request.method === 'PUT') uploads.push({ name: path.slice(1), token });
  verdaccio.emit('request', request, response);
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
