// Prints the peak megabytes of a process that makes and solves one 10,000-pipe level.
import assert from 'node:assert/strict';
import { solve } from '../dist/index.js';
import { fitted } from './levels.mjs';

assert.ok(solve(fitted(0, 10_000, 2)).passable);
console.log(process.resourceUsage().maxRSS / 1000);
