import { CosmoError, readJson } from '@games/cosmo-physics';
import { check, integerFrom } from '@games/internal';
import * as v from 'valibot';
import type { Budget } from '../input/budget';
import { catching } from '../input/faults';
import { unpack } from './packing';

export const PROOF_FORMAT = '@games/cosmo-planner/proof';
export const PROOF_VERSION = 2;

/** Evidence that a level is impassable. It is plain JSON; what it holds beside these fields is not part of the API. */
export interface Proof {
  readonly format: string;
  readonly version: number;
}

/** Sorted half-open intervals of height, as start, end, start, end, for each frame from a proof's first. */
export interface Rows {
  readonly length: number;
  at(row: number): ArrayLike<number> | undefined;
}

/**
 * The claim is that no flight survives `frames` frames, since a launch from any height outside `escapes` is doomed.
 * Frames before `firstFrame` have no escapes. They are listed by the row of the motion table that the launch leads to,
 * and without a table all under 0.
 */
export interface Claims {
  readonly frames: number;
  readonly firstFrame: number;
  readonly escapes: ReadonlyMap<number, Rows>;
}

const count = integerFrom(0);
const outline = { format: v.literal(PROOF_FORMAT), frames: count, firstFrame: count };
const packedSchema = v.object({
  ...outline,
  version: v.literal(2),
  unit: v.number(),
  slack: v.number(),
  escapes: v.string(),
});
/** A store that drops empty lists leaves null in their place. */
const plainSchema = v.object({
  ...outline,
  version: v.literal(1),
  escapes: v.array(v.nullish(v.array(v.number()), [])),
});
const proofSchema = v.pipe(
  v.looseObject({ format: outline.format }),
  v.variant('version', [plainSchema, packedSchema]),
);

export type PackedProof = v.InferOutput<typeof packedSchema>;

const WHOLE_PROOF = 'a whole proof from proveImpassable';

/** Refuses a proof from a newer release, and one that is damaged. */
export function readProof<Data>(
  value: unknown,
  format: string,
  latest: number,
  schema: v.GenericSchema<unknown, Data>,
  whole: string,
): Data {
  const { format: found, version } = (value ?? {}) as Partial<Proof>;
  if (found === format && typeof version === 'number' && version > latest) {
    const expected = `a proof of version ${latest} or less; upgrade to read it`;
    throw CosmoError.forValue('unsupported-version', 'version', expected, version);
  }
  const refuse = (error: CosmoError): never => {
    throw new CosmoError(error.code, error.path, whole, error.found);
  };
  return catching(() => check(CosmoError, schema, value, 'invalid-proof'), refuse);
}

/** Checks the form of a proof, given as a value or as JSON. Whether its claims hold is for `verifyProof`. */
export function parseProof(input: unknown, budget: Budget): Claims {
  const proof = readProof(readJson(input), PROOF_FORMAT, PROOF_VERSION, proofSchema, WHOLE_PROOF);
  const { frames, firstFrame } = proof;
  const length = frames - firstFrame;
  const escapes: Claims['escapes'] =
    proof.version === 1 ? new Map([[0, proof.escapes]]) : unpack(proof.escapes, proof, length, budget);
  for (const rows of escapes.values()) checkRows(rows, length, budget);
  return { frames, firstFrame, escapes };
}

function checkRows(rows: Rows, length: number, budget: Budget): void {
  if (rows.length !== length) throw CosmoError.forValue('invalid-proof', 'escapes', `${length} rows`, rows.length);
  for (let row = 0; row < length; row++) {
    const bounds = rows.at(row)!;
    let isSorted = bounds.length % 2 === 0;
    for (let index = 0; isSorted && index < bounds.length; index++)
      isSorted = Number.isFinite(bounds[index]) && (index === 0 || bounds[index]! >= bounds[index - 1]!);
    if (!isSorted)
      throw new CosmoError('invalid-proof', `escapes[${row}]`, WHOLE_PROOF, 'bounds that are no sorted pairs');
    budget.spend(20 + bounds.length, 0);
  }
}

/** What `parse` gives, or undefined for a damaged proof, which to a verifier is merely false. */
export function unlessDamaged<Parsed>(parse: () => Parsed): Parsed | undefined {
  return catching(() => catching(parse, undefined, 'invalid-json'), undefined, 'invalid-proof');
}
