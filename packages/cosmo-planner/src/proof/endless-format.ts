import { MAX_FRAMES, MAX_MAGNITUDE, readJson } from '@games/cosmo-physics';
import { firstThat, integerFrom } from '@games/internal';
import * as v from 'valibot';
import { readProof } from './format';

export const ENDLESS_FORMAT = '@games/cosmo-planner/endless-proof';
export const ENDLESS_VERSION = 2;
/** The greatest sight that a proof may have. */
export const MAX_SIGHT = 8;

/** Evidence that an endless game is safe. It is plain JSON; what it holds beside these fields is not part of the API. */
export interface EndlessProof {
  readonly format: string;
  readonly version: number;
  /** How many pipes the pilot must see. */
  readonly sight: number;
}

const within = (size: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(-size), v.maxValue(size));
/** A store that drops empty lists leaves null in their place. */
const listOf = <Item>(list: v.GenericSchema<unknown, Item[]>): v.GenericSchema<unknown, Item[]> => v.nullish(list, []);
/** No height or velocity of any game is larger. */
const measure = within(2 ** 40);
const ascends = (list: number[]): boolean => list.length > 0 && list.every((value, at) => !(value <= list[at - 1]!));
const intervals = v.pipe(
  v.array(measure),
  v.check(
    (list) =>
      list.length % 2 === 0 && list.every((bound, at) => (at % 2 ? bound >= list[at - 1]! : !(bound <= list[at - 1]!))),
  ),
);

/** docs/formats.md describes the fields. */
const sharedFields = {
  format: v.literal(ENDLESS_FORMAT),
  sight: integerFrom(1, MAX_SIGHT),
  tops: v.pipe(v.array(within(2 * MAX_MAGNITUDE)), v.check(ascends)),
  strides: v.pipe(v.array(integerFrom(2, 2 * MAX_FRAMES)), v.check(ascends)),
  velocities: v.array(measure),
  safe: v.array(v.array(listOf(intervals))),
};

const proofSchema = v.pipe(
  v.object({
    ...sharedFields,
    version: v.literal(ENDLESS_VERSION),
    interval: integerFrom(1),
    rows: listOf(v.array(integerFrom(0))),
    waits: listOf(v.array(integerFrom(0))),
    situations: v.array(
      v.object({ pipe: integerFrom(0), known: listOf(v.array(integerFrom(0))), safe: integerFrom(0) }),
    ),
  }),
  v.check(
    ({ velocities, situations, safe }) =>
      safe.every((phases) => phases.length <= velocities.length) &&
      situations.every((situation) => situation.safe < safe.length),
  ),
);

export type EndlessProofData = v.InferOutput<typeof proofSchema>;

/** Version 1 has one set for each row of known pipes, whose bands and strides are the digits of its index. */
const firstVersionSchema = v.pipe(
  v.object({ ...sharedFields, version: v.literal(1) }),
  v.check(
    ({ sight, tops, strides, velocities, safe }) =>
      safe.length === (tops.length * strides.length) ** (sight - 1) &&
      safe.every((phases) => phases.length === velocities.length),
  ),
  v.transform((proof): EndlessProofData => {
    const { sight, tops, strides } = proof;
    const kinds = tops.length * strides.length;
    const situations = proof.safe.map((_, safe) => {
      const digits = Array.from({ length: sight - 1 }, (_, place) => Math.floor(safe / kinds ** place) % kinds);
      const known = digits
        .reverse()
        .flatMap((kind) => [Math.floor(kind / strides.length), strides[kind % strides.length]!]);
      return { pipe: 0, known, safe };
    });
    return { ...proof, version: ENDLESS_VERSION, interval: 1, rows: [], waits: [], situations };
  }),
);

/** Checks the form of a proof, given as a value or as JSON. Whether its claims hold is for `verifyEndless`. */
export function parseEndlessProof(input: unknown): EndlessProofData {
  const value = readJson(input);
  const schema = (value as Partial<EndlessProof> | null)?.version === 1 ? firstVersionSchema : proofSchema;
  return readProof(value, ENDLESS_FORMAT, ENDLESS_VERSION, schema, 'a whole proof from judgeEndless');
}

/** Makes a function that gives the index in `safe` of the set that a proof claims at a pipe's checkpoint, if it has one. */
export function claimFinder(proof: EndlessProofData): (pipe: number, known: readonly number[]) => number | undefined {
  const claims = new Map(proof.situations.map(({ pipe, known, safe }) => [`${pipe}:${known.join()}`, safe]));
  const firsts = [...new Set(proof.situations.map(({ pipe }) => pipe))].sort((a, b) => a - b);
  return (pipe, known) => {
    const first = firsts[firstThat((index) => firsts[index]! > pipe, 0, firsts.length) - 1] ?? -1;
    // A set that is claimed whatever the pilot knows will do too.
    return claims.get(`${first}:${known.join()}`) ?? claims.get(`${first}:`);
  };
}
