import type { Level, LevelInput } from '@games/cosmo-physics';
import type { Budget, SearchLimits } from '../../input/budget';
import { readLevel } from '../../input/read';
import { budgetFor } from '../../input/options';
import { buildCorridor, type Corridor, widened } from '../../model/corridor';
import { compile } from '../../model/course';
import { latticeOf } from '../../model/lattice';
import { launchKindsOf, NONE } from '../../model/motion/motion';
import { type PackedProof, type Proof, PROOF_FORMAT, PROOF_VERSION } from '../../proof/format';
import { boundAt, type Grid, pack, unitsAt } from '../../proof/packing';
import { decide } from '../../search/decide';
import { LOST, type Widener } from '../../search/exact/steps';
import { Sweep } from '../../search/exact/sweep';

/** About how finely escapes are written, in pixels. Without a lattice their widening adds up, so it must be finer. */
const [LATTICE_UNIT, PLAIN_UNIT] = [2 ** -12, 2 ** -20];
/** In pixels. They are not round, so that they make no new ties with round heights. */
const SPARE_ROOM = [0.3713, 0.0013];
/** For a level so close to passable that widened escapes would let a flight through. */
const EXACT: Grid = { unit: 0, slack: 0 };

/**
 * A proof, for `verifyProof`, that no flight passes a level. Null if one does.
 *
 * @example
 * ```ts
 * import { generateLevel, proveImpassable } from '@games/cosmo-planner';
 *
 * const level = generateLevel({ seed: 7, pipes: 5, margin: 3 });
 * console.log(proveImpassable(level)); // null
 * console.log(proveImpassable({ ...level, pipes: [{ position: 120, topHeight: 100, gap: 10 }] })?.version); // 2
 * ```
 */
export function proveImpassable(level: LevelInput, limits: SearchLimits = {}): Proof | null {
  const budget = budgetFor(limits);
  const checked = readLevel(level);
  const corridor = buildCorridor(compile(checked, { budget }), 0);
  budget.begin('proof', corridor.horizon);
  const decision = decide(corridor, budget);
  if (decision.passable) return null;
  const clear = clearBlock(corridor, budget);
  const blocked = { ...corridor, horizon: clear ?? decision.unreachable };
  const widenedProof = clear === undefined ? undefined : proofIn(checked, blocked, gridFor(blocked), budget);
  return widenedProof ?? proofIn(checked, blocked, EXACT, budget)!;
}

/**
 * A horizon that no flight reaches even with some more room. The first block may be by a hair, and need a far longer proof.
 * Without one, widened escapes would let a flight through, which a sweep finds out only at the start.
 */
function clearBlock(corridor: Corridor, budget: Budget): number | undefined {
  for (const pixels of [...SPARE_ROOM, gridFor(corridor).unit]) {
    const decision = decide(widened(corridor, pixels), budget);
    if (!decision.passable) return decision.unreachable;
  }
  return undefined;
}

/** A unit that divides every velocity, if there is one. Escapes then differ by the same few numbers again and again. */
function gridFor(corridor: Corridor): Grid {
  const lattice = latticeOf(corridor);
  if (!lattice) return { unit: PLAIN_UNIT, slack: 0 };
  return { unit: lattice.step / Math.ceil(lattice.step / LATTICE_UNIT), slack: (2 * lattice.error) / corridor.horizon };
}

/** The escapes are the winning launches of a plain sweep. Undefined if, widened to the grid, they let the start win. */
function proofIn(level: Level, corridor: Corridor, grid: Grid, budget: Budget): PackedProof | undefined {
  const { course, horizon: frames } = corridor;
  const kinds = launchKindsOf(level, course.motion);
  // The line above which a bounce is ignored would cut such escapes between two multiples.
  if (grid.unit > 0 && kinds.some(({ asking }) => asking !== NONE)) return undefined;
  const widener: Widener = (bound, side, frame) => {
    const units = Math.round(unitsAt(grid, bound, side, frames - frame));
    const nearest = boundAt(grid, units, side, frames - frame);
    return side * (nearest - bound) > 0 ? nearest : boundAt(grid, units + side, side, frames - frame);
  };
  const sweep = new Sweep(corridor, budget, {
    flights: 'from-any-state',
    keepsVanished: true,
    widener: grid.unit > 0 ? widener : undefined,
  });
  const lists = kinds.map(({ row }): [number, number[][]] => [row, []]);
  while (!sweep.finished) {
    sweep.stepBack();
    kinds.forEach(({ phase, asking }, index) => lists[index]![1].push(sweep.winsBy(phase, asking)));
  }
  if (sweep.scoreOf(course.startY, course.motion.start) !== LOST) return undefined;
  for (const [, rows] of lists) rows.reverse();
  const escapes = pack(lists, grid);
  return { format: PROOF_FORMAT, version: PROOF_VERSION, frames, firstFrame: sweep.frame, ...grid, escapes };
}
