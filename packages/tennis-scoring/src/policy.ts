import { callable, fields, filledText, frozenJson, optional, type Json } from '@games/internal';
import { TennisError } from './error';
import { plainObject } from './json';
import { read } from './read';
import type { Court, Pair, ScoreKind, Side } from './types';

/** How a policy reads two point counts. The first server's side comes first. */
export interface PolicyDisplay {
  /** `tiebreak` also means that there are no break points, and that the leader's score is called first. */
  readonly kind: ScoreKind;
  readonly labels: Pair<string>;
  readonly leader: Side | null;
  /** At deuce and advantage, which deuce this is, from 1. */
  readonly deuce?: number | null;
}

/** A question to a policy about one score. The memory is required only of a policy whose type names it. */
type Question<Memory, Answer> = (
  a: number,
  b: number,
  ...memory: unknown extends Memory ? [memory?: Memory] : [memory: Memory]
) => Answer;

/**
 * The rules of a game, as pure functions of two point counts: `a` for the side that serves the first point, and `b`
 * for the other. Only `winner` and `display` are asked about a final score. Rules that depend on the order of points
 * keep a `Memory` with `start` and `next`, and the other functions get it as a third argument.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A bare `Policy` must fit one with any memory.
export interface Policy<Memory = any> {
  /** Names the rules in a saved game. */
  readonly id: string;
  /** Saved beside the id, and given to the policy's factory on loading. */
  readonly options: { readonly [key: string]: Json };
  /** The memory before the first point, as JSON. */
  readonly start?: Memory;
  /** The memory after `side` wins the point that is played at a-b, as new JSON. */
  readonly next?: (memory: Memory, side: Side, a: number, b: number) => Memory;
  /** The side that has won, or null while the game goes on. */
  readonly winner: Question<Memory, Side | null>;
  readonly display: Question<Memory, PolicyDisplay>;
  /** How often the serve has changed hands before the next point. Side 0 serves when this is even. */
  readonly serviceTurn: Question<Memory, number>;
  /** Where the next serve goes. */
  readonly court: Question<Memory, Court>;
  /** Whether ends change before the next point. */
  readonly changeEnds: Question<Memory, boolean>;
}

const policySchema = fields({
  id: filledText,
  options: plainObject,
  next: optional(callable),
  winner: callable,
  display: callable,
  serviceTurn: callable,
  court: callable,
  changeEnds: callable,
});

// Policies that are already checked and frozen, so that a new game need not do it again.
const sealed = new WeakSet<object>();

/** A checked and frozen copy, so that writing to the original cannot change a game. */
export function sealPolicy(input: Policy): Policy {
  if (sealed.has(input)) return input;
  const code = 'invalid-setup';
  const checked = read(policySchema, input, code, 'policy');
  const policy = Object.freeze({
    // With its prototype, so that an instance of a class keeps its other methods.
    __proto__: Object.getPrototypeOf(input) as unknown,
    ...input,
    ...checked,
    options: frozenJson(TennisError, checked.options, code, 'policy.options'),
    ...(input.next &&
      input.start !== undefined && { start: frozenJson(TennisError, input.start, code, 'policy.start') }),
  }) as Policy;
  sealed.add(policy);
  return policy;
}
