// The checker for proofs that an endless game is safe. It imports nothing from the search or the model, so that a fault
// there cannot vouch for itself.
//
// A pipe's checkpoint is the first state in which it is surely behind. A pilot then sees `sight` pipes, of which it knew
// all but the last before. For each checkpoint and all that it may have known there, the proof claims some states to be
// safe. From these, whichever pipe comes into sight, some flight must reach the next checkpoint in a state that is claimed
// for it. If the start can do the same, then by induction the pilot never dies.
import type { Game, GameInput } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../input/budget';
import { readGame } from '../input/read';
import { checkOptions, type FlightLimits, flightRules, limitRules } from '../input/options';
import { dutiesOf } from './endless-duties';
import { type EndlessProofData, parseEndlessProof } from './endless-format';
import { ANYWHERE, Frames, lagsOf } from './endless-frame';
import { type Slot, START } from './endless-screen';
import type { Span } from './endless-spans';
import { unlessDamaged } from './format';

/**
 * Whether `proof`, a value or its JSON, shows that this game is safe, with the margin and the pace that are asked for. A
 * damaged proof shows nothing, so it gives false; only a proof from a newer release throws.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { judgeEndless, verifyEndless } from '@games/cosmo-planner/endless';
 *
 * const game = games['flappy-bird-gymnasium'];
 * const judgement = judgeEndless(game);
 * const saved = judgement.verdict === 'safe' ? JSON.stringify(judgement.proof) : '';
 * console.log(verifyEndless(game, saved)); // true
 * console.log(verifyEndless({ ...game, pipeSpeed: 6 }, saved)); // false
 * ```
 */
export function verifyEndless(game: GameInput, proof: unknown, limits: SearchLimits & FlightLimits = {}): boolean {
  const asked = checkOptions(limits, { ...flightRules, ...limitRules });
  const budget = new Budget(asked);
  const checked = readGame(game);
  const claims = unlessDamaged(() => parseEndlessProof(proof));
  return claims !== undefined && endlessClaimsHold(checked, claims, asked, budget);
}

export function endlessClaimsHold(
  written: Game,
  proof: EndlessProofData,
  asked: FlightLimits,
  budget: Budget,
): boolean {
  const { minMargin = 0, minBounceInterval = 1 } = asked;
  const { cosmo, rules } = written;
  // A flight that touches nothing and meets no stop is the same whatever those do, and for every shape within the box.
  const fatal = rules.unsure?.flatMap((name) => (name === 'pipeTest' ? [] : name === 'shape' ? 'floor' : name)) ?? [];
  const game = { ...written, rules: { ...rules, ...Object.fromEntries(fatal.map((name) => [name, 'fatal'])) } };
  budget.begin('verify', proof.strides.at(-1)!);
  if (proof.interval < minBounceInterval) return false;
  const frames = new Frames(game, proof, minMargin);
  const duties = frames.isCovered && dutiesOf(game, proof, minMargin, budget);
  if (!duties) return false;
  const safe = proof.safe.map((lists) => frames.read(lists));
  const phasesOfSets = safe.reduce((most, { rows }) => Math.max(most, rows), 0);
  const tables = [frames.newTable(), frames.newTable()];

  return duties.every(({ isFromStart, slots, goal, claims }) => {
    const phases = isFromStart ? proof.velocities.length : phasesOfSets;
    let [states, framesLeft, isSteady] = [safe[goal]!, 0, false];
    for (const [distance, sources] of [...claims].sort(([a], [b]) => a - b)) {
      for (; framesLeft < distance && !isSteady; framesLeft++) {
        const earlier = tables[framesLeft % 2]!;
        frames.stepBack(states, allowedBy(slots, framesLeft), phases, earlier);
        // In open air all frames are alike, so a set that one frame leaves as it is stays so.
        const isInOpenAir = slots.every(({ farthest }) => farthest < framesLeft);
        isSteady = isInOpenAir && earlier.size === states.size && states.contains(earlier) && earlier.contains(states);
        states = earlier;
        budget.spend(phases + states.size + slots.length, framesLeft);
      }
      for (const source of sources) {
        budget.spend(phases + states.size, framesLeft);
        if (source === START) {
          const [low, high] = lagsOf(game)[1] > 0 ? allowedBy(slots, distance) : ANYWHERE;
          if (!(low <= cosmo.y && cosmo.y <= high && states.holds(frames.start, cosmo.y, cosmo.y))) return false;
        } else if (source >= proof.safe.length) safe[source] = states.within(safe[source] ?? states);
        else if (!states.contains(safe[source]!)) return false;
      }
    }
    return true;
  });
}

function allowedBy(slots: readonly Slot[], framesLeft: number): Span {
  let [low, high] = ANYWHERE;
  for (const { heights, nearest, farthest } of slots) {
    if (nearest <= framesLeft && framesLeft <= farthest)
      [low, high] = [Math.max(low, heights[0]), Math.min(high, heights[1])];
  }
  return [low, high];
}
