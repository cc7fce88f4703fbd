import * as v from 'valibot';
import { show, TennisError } from './error';
import { callable, fields, filledText, read } from './read';
import type { Court, Pair, ScoreKind, Side } from './types';

/** A value that JSON keeps as it is. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** How a policy reads two point counts. The first server's side comes first. */
export interface PolicyDisplay {
  /** `tiebreak` also means that there are no break points, and that the leader's score is called first. */
  readonly kind: ScoreKind;
  readonly labels: Pair<string>;
  readonly leader: Side | null;
  /** At deuce and advantage, which deuce this is, from 1. */
  readonly deuce?: number | null;
}

/**
 * The rules of a game, as pure functions of two point counts: `a` for the side that serves the first point, and `b`
 * for the other. Only `winner` and `display` are asked about a final score.
 */
export interface Policy {
  /** Names the rules in a saved game. */
  readonly id: string;
  /** Saved beside the id, and given to the policy's factory on loading. */
  readonly options: { readonly [key: string]: Json };
  /** The side that has won, or null while the game goes on. */
  readonly winner: (a: number, b: number) => Side | null;
  readonly display: (a: number, b: number) => PolicyDisplay;
  /** How often the serve has changed hands before the next point. Side 0 serves when this is even. */
  readonly serviceTurn: (a: number, b: number) => number;
  /** Where the next serve goes. */
  readonly court: (a: number, b: number) => Court;
  /** Whether ends change before the next point. */
  readonly changeEnds: (a: number, b: number) => boolean;
}

export const plainObject = v.custom<Policy['options']>(isPlainObject, 'an object');

const policySchema = v.object(
  {
    id: filledText,
    options: plainObject,
    winner: callable,
    display: callable,
    serviceTurn: callable,
    court: callable,
    changeEnds: callable,
  },
  fields,
);

/** How deep lists and objects may nest in a policy's options. */
export const MAX_OPTIONS_DEPTH = 32;

// Policies that are already checked and frozen, so that a new game need not do it again.
const sealed = new WeakSet<object>();

/** A checked and frozen copy, so that writing to the original cannot change a game. */
export function sealPolicy(input: Policy): Policy {
  if (sealed.has(input)) return input;
  const checked = read(policySchema, input, 'invalid-setup', 'policy');
  const options = frozenJson(checked.options, 'policy.options', 0) as Policy['options'];
  // With its prototype, so that an instance of a class keeps its other methods.
  const policy = Object.freeze({ __proto__: Object.getPrototypeOf(input) as unknown, ...input, ...checked, options });
  sealed.add(policy);
  return policy;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function frozenJson(value: unknown, path: string, depth: number): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (depth >= MAX_OPTIONS_DEPTH) throw new TennisError('limit-exceeded', path, `at most ${depth} levels`, 'more');
  if (Array.isArray(value)) {
    return Object.freeze(Array.from(value, (item, index) => frozenJson(item, `${path}[${index}]`, depth + 1)));
  }
  if (!isPlainObject(value)) throw new TennisError('invalid-setup', path, 'a JSON value', show(value));
  const entries = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => [key, frozenJson(item, `${path}.${key}`, depth + 1)]);
  return Object.freeze(Object.fromEntries(entries));
}
