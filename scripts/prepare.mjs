// npm cannot install one folder of a git repository: it runs this script in a scratch clone, and installs the root.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { pnpm } from './pinned-pnpm.mjs';

// pnpm runs this script too, and needs nothing from it. The user agent would not tell: npm inherits that from pnpm.
const isRunByNpm = basename(process.env.npm_execpath ?? '').startsWith('npm');
// npm calls twice, after it installs and before it packs.
const isPrepared = existsSync(new URL('../node_modules/.pnpm', import.meta.url));

if (isRunByNpm && !isPrepared) {
  pnpm('install', '--frozen-lockfile', '--ignore-scripts', '--config.confirmModulesPurge=false');
  pnpm('run', 'build:root');
}
