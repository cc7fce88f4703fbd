import { cosmoStart, cosmoStep } from '@games/testkit';

/**
 * The usual way to plan such a game, and this benchmark's baseline: a breadth-first search that keeps one state for each
 * whole pixel of height and of velocity. The rounding makes it lose narrow levels.
 */
export function gridSearch(level) {
  for (let states = [cosmoStart(level)]; states.length > 0;) {
    const cells = new Map();
    for (const state of states) {
      for (const bounce of [false, true]) {
        const next = cosmoStep(level, state, bounce);
        if (next.status === 'passed') return true;
        if (next.status === 'flying') cells.set(Math.round(next.y) * 1024 + Math.round(next.velocity), next);
      }
    }
    states = [...cells.values()];
  }
  return false;
}
