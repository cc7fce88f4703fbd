// Serves an empty registry on a free loopback port, and sends the port to the parent. Run where Verdaccio is installed.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

// However the parent ends, the server goes with it.
process.on('disconnect', () => process.exit());

const { runServer } = createRequire(resolve('package.json'))('verdaccio');
const server = await runServer({
  self_path: resolve('config.yaml'),
  storage: resolve('storage'),
  web: { enable: false },
  // With no uplink, it neither asks nor tells any other registry.
  uplinks: {},
  packages: { '@games/*': { access: '$all', publish: '$all' } },
  log: { type: 'stdout', level: 'error' },
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
