// Any pnpm command at the pinned version: `npm run pnpm -- ARGS...`.
import { pnpm } from './pinned-pnpm.mjs';

pnpm(...process.argv.slice(2));
