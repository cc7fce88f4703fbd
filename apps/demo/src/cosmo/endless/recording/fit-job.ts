import { CosmoError, type Fit, fitTrace, initialState, parseLevel, type Rules, step } from '@games/cosmo-physics';
import { parseTrace, type Trace, type TraceOptions } from '@games/cosmo-physics/traces';

export interface FitRequest {
  readonly bytes: Uint8Array;
  readonly options: TraceOptions;
  /** Those that the maker has stated. */
  readonly rules: Partial<Rules>;
}

export interface Fitted {
  readonly fit: Fit;
  readonly recorded: number[];
  readonly flown: number[];
  /** On the lines and runs of the file that were left out, and then on the fit. */
  readonly notes: readonly string[];
}

export function fitRecording({ bytes, options, rules }: FitRequest): Fitted | { readonly refusal: string } {
  try {
    const { trace, notes = [] } = parseTrace(bytes, options);
    const fit = fitTrace(trace, { rules });
    return { fit, recorded: trace.map(({ y }) => y), flown: heightsOf(fit, trace), notes: [...notes, ...fit.notes] };
  } catch (error) {
    if (error instanceof CosmoError) return { refusal: error.message };
    throw error;
  }
}

/** The recorded taps flown by a point in the fitted physics, with no pipe in reach and no floor but one that it rests on. */
function heightsOf({ cosmo, rules, restsAt }: Fit, trace: Trace['trace']): number[] {
  const floor = restsAt ?? 2 * trace.reduce((most, { y }) => Math.max(most, Math.abs(y)), 1);
  const level = parseLevel({
    cosmo: { x: 0, width: 1, height: 1, gravity: 0, bouncePower: 0, ...cosmo },
    canvasHeight: floor + 1,
    groundHeight: 0,
    pipeSpeed: 1,
    pipeWidth: 1,
    rules: { ...rules, speeds: undefined, unsure: undefined },
    pipes: [{ position: trace.length + 2, topHeight: 0, gap: 1 }],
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
