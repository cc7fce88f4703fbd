import { initialState, parseLevel, step } from '../src';

/** A fit, or any other motion, in a level where there is nothing to hit. */
export function inOpenSky({ cosmo, rules, restsAt = 1e5 }) {
  const pipes = [{ position: 1e5, topHeight: 0, gap: 0 }];
  const screen = { pipeSpeed: 1, pipeWidth: 1, canvasHeight: restsAt, groundHeight: 0 };
  return parseLevel({ cosmo: { x: 0, width: 0, height: 0, ...cosmo }, pipes, rules, ...screen });
}

/** The greatest distance between the rows and their taps flown under a fit. */
export function misfit(fit, rows) {
  const level = inOpenSky(fit);
  let [state, worst] = [initialState(level), 0];
  for (const { y, bounce } of rows) {
    worst = Math.max(worst, Math.abs(state.y - y));
    state = step(level, state, bounce);
  }
  return worst;
}
