// Prints the peak megabytes of a process that makes one level and asks one question of it: QUESTION GAME PIPES.
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { createAdvisor, solve, tapWindow } from '../dist/index.js';
import { fitted } from './levels.mjs';

const [question, name, count] = process.argv.slice(2);
const pipes = Number(count);
const level = name === 'fitted' ? fitted(0, pipes, 2) : sampleLevel(games[name], { seed: 0, pipes });
const ask = { window: tapWindow, advisor: createAdvisor }[question] ?? (() => solve(level, { objective: question }));
ask(level);
console.log(process.resourceUsage().maxRSS / 1000);
