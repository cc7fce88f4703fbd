// Solves the board given as JSON on standard input, and prints the time and this whole process's peak memory.
import { readFileSync } from 'node:fs';
import { elapsedMs } from '../../../scripts/bench/measure.mjs';
import { solveDuel } from '../dist/solver.js';

const board = JSON.parse(readFileSync(0, 'utf8'));
let reports = 0;
const ms = elapsedMs(() => solveDuel(board, { onProgress: () => reports++ }));
console.log(JSON.stringify({ ms, reports, peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
