import { CosmoError, readJson } from '@games/cosmo-physics';
import * as v from 'valibot';

export const PROOF_FORMAT = '@games/cosmo-planner/proof';
export const PROOF_VERSION = 1;

/** Evidence that a level is impassable. It is plain JSON; what it holds beside these fields is not part of the API. */
export interface Proof {
  readonly format: string;
  readonly version: number;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const bounds = v.pipe(
  v.array(v.pipe(v.number(), v.finite())),
  v.check((list) => list.length % 2 === 0 && list.every((bound, index) => index === 0 || list[index - 1]! <= bound)),
);

/**
 * The claim is that no flight survives `frames` frames. Row `i` of `escapes` belongs to frame `firstFrame + i`, and lists
 * half-open intervals as start, end, start, end: a flight that starts that frame with a bounce's velocity at any other
 * height is doomed. Earlier frames have no such intervals.
 */
const proofSchema = v.pipe(
  v.object({
    format: v.literal(PROOF_FORMAT),
    version: v.literal(PROOF_VERSION),
    frames: count,
    firstFrame: count,
    escapes: v.array(bounds),
  }),
  v.check(({ frames, firstFrame, escapes }) => firstFrame + escapes.length === frames),
);

export type ProofData = v.InferOutput<typeof proofSchema>;

/** Checks the form of a proof, given as a value or as JSON. Whether its claims hold is for `verifyProof`. */
export function parseProof(input: unknown): ProofData {
  const value = readJson(input);
  const { format, version } = (value ?? {}) as Partial<Proof>;
  if (format === PROOF_FORMAT && typeof version === 'number' && version > PROOF_VERSION) {
    throw CosmoError.forValue(
      'unsupported-version',
      'version',
      `a proof of version ${PROOF_VERSION}; upgrade to read it`,
      version,
    );
  }
  const result = v.safeParse(proofSchema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw CosmoError.forValue(
    'invalid-proof',
    (v.getDotPath(issue) ?? '').replace(/\.(\d+)/g, '[$1]'),
    'a whole proof from proveImpassable',
    issue.input,
  );
}
