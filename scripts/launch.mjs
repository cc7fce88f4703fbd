// Installs the workspace, then runs one root script: `node scripts/launch.mjs SCRIPT [ARGS...]`.
import { pnpm } from './pinned-pnpm.mjs';

pnpm('install', '--frozen-lockfile');
pnpm('run', ...process.argv.slice(2));
