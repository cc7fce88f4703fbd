import {
  CosmoError,
  type Fit,
  fitTrace,
  type Game,
  initialState,
  parseGame,
  parseLevel,
  step,
} from '@games/cosmo-physics';
import { parseTrace, type Trace, type TraceOptions } from '@games/cosmo-physics/traces';

export interface FitRequest {
  readonly bytes: Uint8Array;
  readonly options: TraceOptions;
  /** It gives what a recording cannot: the hitbox, the screen and the pipes. */
  readonly game: Game;
}

export interface Fitted {
  readonly fit: Fit;
  readonly game: Game;
  readonly recorded: number[];
  readonly flown: number[];
  /** Whether the recording goes on below the game's floor, so that the game's sizes cannot be the right ones. */
  readonly isBelowFloor: boolean;
}

export function fitRecording({ bytes, options, game: base }: FitRequest): Fitted | { readonly refusal: string } {
  try {
    const { trace } = parseTrace(bytes, options);
    const fit = fitTrace(trace, { rules: base.rules });
    const { x, width, height } = base.cosmo;
    const underside = (fit.rules.hitboxOffset?.y ?? 0) + height;
    const floor = fit.restsAt === undefined ? base.canvasHeight - base.groundHeight : fit.restsAt + underside;
    const canvasHeight = Math.max(base.canvasHeight, floor);
    const game = parseGame({
      ...base,
      ...(fit.restsAt !== undefined && { canvasHeight, groundHeight: canvasHeight - floor }),
      cosmo: { gravity: 0, bouncePower: 0, x, width, height, ...fit.cosmo },
      rules: fit.rules,
    });
    const recorded = trace.map(({ y }) => y);
    // The last row may be the crash.
    const isBelowFloor = recorded.slice(0, -1).some((y) => y - fit.error + underside > floor);
    const depth = isBelowFloor ? 2 * recorded.reduce((most, y) => Math.max(most, y + underside), floor) : 0;
    return { fit, game, recorded, flown: heightsOf(game, trace, depth), isBelowFloor };
  } catch (error) {
    if (error instanceof CosmoError) return { refusal: error.message };
    throw error;
  }
}

/** The recorded taps flown in the game's physics, with no pipe in reach and the floor lowered by `depth`. */
function heightsOf(game: Game, trace: Trace['trace'], depth: number): number[] {
  const { cosmo, rules, canvasHeight } = game;
  const position = cosmo.x + (rules.hitboxOffset?.x ?? 0) + cosmo.width + trace.length + 1;
  const level = parseLevel({
    ...game,
    canvasHeight: canvasHeight + depth,
    pipeSpeed: 1,
    rules: { ...rules, speeds: undefined },
    pipes: [{ position, topHeight: 0, gap: canvasHeight }],
  });
  const heights: number[] = [];
  let state = initialState(level);
  for (const { bounce } of trace) {
    heights.push(state.y);
    if (state.status !== 'flying') break;
    state = step(level, state, bounce);
  }
  return heights;
}
