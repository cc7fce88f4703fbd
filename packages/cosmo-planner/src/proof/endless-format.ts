import { CosmoError, MAX_FRAMES, MAX_MAGNITUDE, readJson } from '@games/cosmo-physics';
import * as v from 'valibot';

export const ENDLESS_FORMAT = '@games/cosmo-planner/endless-proof';
export const ENDLESS_VERSION = 1;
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

/** docs/endless.md describes the fields. */
const proofSchema = v.pipe(
  v.object({
    format: v.literal(ENDLESS_FORMAT),
    version: v.literal(ENDLESS_VERSION),
    sight: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIGHT)),
    tops: v.pipe(v.array(within(2 * MAX_MAGNITUDE)), v.check(ascends)),
    strides: v.pipe(
      v.array(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(2 * MAX_FRAMES))),
      v.check(ascends),
    ),
    velocities: v.array(measure),
    // A store that drops empty lists leaves null in their place.
    safe: v.array(v.array(v.nullish(intervals, []))),
  }),
  v.check(
    ({ sight, tops, strides, velocities, safe }) =>
      safe.length === (tops.length * strides.length) ** (sight - 1) &&
      safe.every((phases) => phases.length === velocities.length),
  ),
);

export type EndlessProofData = v.InferOutput<typeof proofSchema>;

/** Checks the form of a proof, given as a value or as JSON. Whether its claims hold is for `verifyEndless`. */
export function parseEndlessProof(input: unknown): EndlessProofData {
  const value = readJson(input);
  const { format, version } = (value ?? {}) as Partial<EndlessProof>;
  if (format === ENDLESS_FORMAT && typeof version === 'number' && version > ENDLESS_VERSION) {
    const expected = `a proof of version ${ENDLESS_VERSION}; upgrade to read it`;
    throw CosmoError.forValue('unsupported-version', 'version', expected, version);
  }
  const result = v.safeParse(proofSchema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (v.getDotPath(issue) ?? '').replace(/\.(\d+)/g, '[$1]');
  throw CosmoError.forValue('invalid-proof', path, 'a whole proof from judgeEndless', issue.input);
}
