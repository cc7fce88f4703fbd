import { initialState, simulate, step } from '@games/cosmo-physics';
import { generateLevel, shortfall, solve } from '@games/cosmo-planner';

const level = generateLevel({ seed: 7, pipes: 8, margin: 2 }); // Or parseLevel(text).

const plan = solve(level, { objective: 'safest' });
if (plan.passable) console.log(simulate(level, plan.bounces).state.status); // passed
console.log(shortfall(level)); // 0

// Fly a frame by hand, then ask whether the autopilot can take it from there.
const state = step(level, initialState(level), true);
console.log(solve(level, { from: state }).passable); // true
