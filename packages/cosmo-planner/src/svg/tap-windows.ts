import { initialState, type Level, type State, step } from '@games/cosmo-physics';
import { createAdvisor, type SearchLimits } from '../index';
import { round } from './markup';
import type { Point, Scene } from './scene';
import { COLOURS } from './style';

/** The frames in a row in which one tap of a flight could land, after the taps before it, and the level still be passed. */
export interface WindowOfTap {
  /** The state before the tap as it is flown. */
  readonly tap: State;
  /** The state before each frame of the window. */
  readonly states: readonly State[];
}

/** Numbers nearer each other than this would overlap. */
const LABEL_WIDTH = 11;

export function windowsOfTaps(level: Level, bounces: readonly number[], limits: SearchLimits): WindowOfTap[] {
  const advise = createAdvisor(level, limits);
  const canTap = (state: State): boolean => state.status === 'flying' && advise(state).bounce;
  const taps = new Set(bounces);
  const windows: WindowOfTap[] = [];
  let states: State[] = [];
  for (let state = initialState(level); state.status === 'flying';) {
    const isTap = taps.has(state.frameNumber);
    if (canTap(state)) states.push(state);
    else states = [];
    if (isTap && states.length > 0) {
      for (let later = step(level, state, false); canTap(later); later = step(level, later, false)) states.push(later);
      windows.push({ tap: state, states });
      states = [];
    }
    state = step(level, state, isTap);
  }
  return windows;
}

/** A band along the fall in which each tap could come, and under the tap its length in frames. */
export function drawTapWindows(scene: Scene, windows: readonly WindowOfTap[]): string[] {
  const turnOf = (state: State): Point => scene.middleOf(scene.course.turnLag ? step(scene.level, state, true) : state);
  // The `h0` gives a window of one frame its dot.
  const bands = windows.map(
    ({ states }) => `M${states.map((state) => turnOf(state).map(round).join(' ')).join('L')}h0`,
  );
  const labelled: { at: Point; frames: number }[] = [];
  for (const { tap, states } of windows) {
    const [at, last] = [turnOf(tap), labelled.at(-1)];
    const isCrowded = last && Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) < LABEL_WIDTH;
    if (isCrowded && last.frames <= states.length) continue;
    if (isCrowded) labelled.pop();
    labelled.push({ at, frames: states.length });
  }
  return [
    `<path class="windows" fill="none" stroke="${COLOURS.window}" stroke-width="7" stroke-linecap="round" stroke-linejoin="round" d="${bands.join('')}"/>`,
    '<g font-size="8" text-anchor="middle" stroke="#fff" stroke-width="2" stroke-linejoin="round" paint-order="stroke">',
    ...labelled.map(({ at: [x, y], frames }) => `<text x="${round(x + 6)}" y="${round(y + 11)}">${frames}</text>`),
    '</g>',
  ];
}
