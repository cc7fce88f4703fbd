import { callable, check, onlyFields, optional, shorten } from '@games/internal';
import * as v from 'valibot';
import { CosmoError } from './error';
import { MAX_MOTION_ROWS } from './input/limits';
import { anyNumber } from './input/schemas';
import type { MotionRow } from './types';

/** A game's own vertical motion. `State` is a velocity, or a flat object with one and whatever else the game keeps. */
export interface Motion<State> {
  /** The state before frame 0, which becomes row 0. */
  readonly start: State;
  /** The state after one frame. Its velocity is what that frame adds to y. */
  readonly update: (state: State, bounce: boolean) => State;
  /** The state after a floor or ceiling stops Cosmo. By default the velocity becomes 0 and the rest stays. */
  readonly stop?: ((state: State) => State) | undefined;
}

type AnyState = number | { readonly velocity: number };

const CODE = 'invalid-motion';
const optionsSchema = onlyFields({ start: v.unknown(), update: callable, stop: optional(callable) });

/**
 * Makes the table for `rules.motion` from a game's own update function, by trying both moves in every state that it
 * can reach. Throws if there are more than `MAX_MOTION_ROWS` of them.
 *
 * @example
 * ```ts
 * import { motionTable } from '@games/cosmo-physics';
 *
 * // Thrust for as long as the button is held.
 * const motion = motionTable({
 *   start: 0,
 *   update: (velocity, bounce) => Math.max(-4, Math.min(6, velocity + (bounce ? -1 : 0.5))),
 * });
 * console.log(motion.length, motion[1]?.velocity); // 21 0.5
 * ```
 */
export function motionTable(motion: Motion<number>): readonly MotionRow[];
/** The same for a game that keeps more than a velocity, such as a cooldown. */
export function motionTable<State extends { readonly velocity: number }>(motion: Motion<State>): readonly MotionRow[];
export function motionTable<State extends AnyState>(motion: Motion<State>): readonly MotionRow[] {
  check(CosmoError, optionsSchema, motion, CODE);
  const states: State[] = [];
  const phases = new Map<string, number>();
  const phaseOf = (state: State, source: string): number => {
    const key = keyOf(state, source);
    if (!phases.has(key)) {
      if (states.length === MAX_MOTION_ROWS) {
        const expected = `at most ${MAX_MOTION_ROWS} states: cap the velocity, round it, and keep no y or clock in the state`;
        throw new CosmoError('limit-exceeded', source, expected, `ever new ones, such as ${shorten(key)}`);
      }
      phases.set(key, states.push(copyOf(state)) - 1);
    }
    return phases.get(key)!;
  };

  const stop = motion.stop ?? atRest;
  const rows: MotionRow[] = [];
  phaseOf(motion.start, 'start');
  // The list grows as it is walked. Each call gets a copy, since a game's update often changes its state in place.
  for (const state of states) {
    rows.push(
      Object.freeze({
        velocity: (typeof state === 'number' ? state : state.velocity) + 0,
        fall: phaseOf(motion.update(copyOf(state), false), 'update'),
        bounce: phaseOf(motion.update(copyOf(state), true), 'update'),
        stop: phaseOf(stop(copyOf(state)), 'stop'),
      }),
    );
  }
  return Object.freeze(rows);
}

function copyOf<State extends AnyState>(state: State): State {
  return typeof state === 'object'
    ? Object.assign(Object.create(Object.getPrototypeOf(state) as object | null) as object, state)
    : state;
}

function atRest<State extends AnyState>(state: State): State {
  return (typeof state === 'object' ? Object.assign(state, { velocity: 0 }) : 0) as State;
}

/** The same text for equal states, whatever the order of their keys. */
function keyOf(state: unknown, source: string): string {
  if (typeof state === 'number') return `velocity ${check(CosmoError, anyNumber, state, CODE, source)}`;
  if (typeof state !== 'object' || state === null) {
    throw CosmoError.forValue(CODE, source, 'a state: a velocity, or an object with one', state);
  }
  check(CosmoError, anyNumber, (state as { velocity?: unknown }).velocity, CODE, `${source}.velocity`);
  const fields = Object.entries(state).map(([name, value]: [string, unknown]) => {
    if (Object(value) === value) {
      throw CosmoError.forValue(CODE, `${source}.${name}`, 'a number, a boolean or text, as a state is flat', value);
    }
    return `${name} ${typeof value === 'string' ? JSON.stringify(value) : String(value)}`;
  });
  return fields.sort().join(', ');
}
