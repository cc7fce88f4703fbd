import { type LevelInput, parseLevel } from '@games/cosmo-physics';
import { checkOptions, limitRules } from '../options';
import { Budget, type SearchLimits } from '../search/budget';
import { buildCorridor } from '../search/corridor';
import { buildCourse } from '../search/course';
import { emptyFlight } from '../search/flight';
import { search } from '../search/search';
import { setsBackTo } from '../search/winning-sets';
import { type Proof, PROOF_FORMAT, PROOF_VERSION, type ProofData } from './format';

/** A proof, for `verifyProof`, that no flight passes a level. Null if one does. */
export function proveImpassable(level: LevelInput, limits: SearchLimits = {}): Proof | null {
  checkOptions(limits, limitRules);
  const budget = new Budget(limits);
  const corridor = buildCorridor(buildCourse(parseLevel(level)), 0);
  budget.begin('proof', corridor.horizon);
  const frames = search(corridor, budget, emptyFlight());
  if (frames === null) return null;

  const sets = setsBackTo(0, { ...corridor, horizon: frames }, budget, true);
  const escapes = Array.from({ length: frames - sets.frame }, (_, row) =>
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    Array.from(sets.launchesAt(sets.frame + row), (bound) => bound + 0),
  );
  const proof: ProofData = { format: PROOF_FORMAT, version: PROOF_VERSION, frames, firstFrame: sets.frame, escapes };
  return proof;
}
