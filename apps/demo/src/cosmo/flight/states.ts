import { initialState, type Level, type State, step } from '@games/cosmo-physics';

/** Every state of the flight that bounces in these frames. Entry `f` is the state before frame `f`. */
export function statesOf(level: Level, bounces: ReadonlySet<number>): State[] {
  let state = initialState(level);
  const states = [state];
  while (state.status === 'flying') {
    state = step(level, state, bounces.has(state.frameNumber));
    states.push(state);
  }
  return states;
}
