// The checker for proofs that an endless game is safe. It imports nothing from the search or the model, so that a fault
// there cannot vouch for itself.
//
// A pipe's checkpoint is the first state in which it is surely behind. A pilot then sees `sight` pipes, of which it knew
// all but the last before. For each queue of pipes that it may have known, the proof lists states that it calls safe. The
// claim is that from these, whichever pipe comes into sight, some flight reaches the next checkpoint in a state that is
// safe for the queue that is left. If the start can do the same, then by induction the pilot never dies.
import type { CosmoError, Game, GameInput } from '@games/cosmo-physics';
import { type Budget, checkRoom, type SearchLimits } from '../input/budget';
import { readGame } from '../input/game';
import { budgetFor } from '../input/options';
import { type EndlessProofData, parseEndlessProof } from './endless-format';
import { ANYWHERE, between, common, holds, type Span, type StateSet, stepBackOf } from './endless-frame';
import { scheduleOf, valuesOf } from './endless-pipes';

const BYTES_A_SPAN = 128;

/**
 * Whether `proof`, a value or its JSON, shows that this game is safe. A damaged proof shows nothing, so it gives false;
 * only a proof from a newer release throws.
 *
 * @example
 * ```ts
 * import { judgeEndless, verifyEndless } from '@games/cosmo-planner/endless';
 *
 * const game = {
 *   cosmo: { x: 60, y: 200, velocity: 0, gravity: 0.5, bouncePower: -8, width: 30, height: 24 },
 *   pipeSpeed: 3,
 *   pipeWidth: 50,
 *   canvasHeight: 500,
 *   groundHeight: 60,
 *   endless: { firstPosition: 400, spacing: 210, topHeight: { min: 60, max: 240 }, gap: 130 },
 * };
 * const judgement = judgeEndless(game);
 * const saved = judgement.verdict === 'safe' ? JSON.stringify(judgement.proof) : '';
 * console.log(verifyEndless(game, saved)); // true
 * console.log(verifyEndless({ ...game, pipeSpeed: 6 }, saved)); // false
 * ```
 */
export function verifyEndless(game: GameInput, proof: unknown, limits: SearchLimits = {}): boolean {
  const budget = budgetFor(limits);
  const checked = readGame(game);
  let claims: EndlessProofData;
  try {
    claims = parseEndlessProof(proof);
  } catch (error) {
    if ((error as CosmoError).code === 'unsupported-version') throw error;
    return false;
  }
  return endlessClaimsHold(checked, claims, budget);
}

export function endlessClaimsHold(game: Game, proof: EndlessProofData, budget: Budget): boolean {
  const { sight, tops, strides, velocities } = proof;
  const { cosmo, rules, endless } = game;
  budget.begin('verify', strides.at(-1)!);
  if (rules.motion && rules.motion.map((row) => row.velocity).join() !== velocities.join()) return false;
  const schedule = scheduleOf(game, strides);
  const stepBack = stepBackOf(game, velocities);
  const drawn = valuesOf(endless.topHeight);
  if (!schedule || !stepBack || tops.at(-1)! < drawn.greatest) return false;
  const { first, nearest, farthest } = schedule;

  // A band is open where all its pipes are. A wider gap only adds to that.
  const gap = valuesOf(endless.gap).least;
  const bands = tops.map((top, band) => between(game, top, drawn.above(tops[band - 1] ?? -Infinity) + gap));
  const anyPipe = between(game, drawn.greatest, drawn.least + gap);
  const kinds = bands.flatMap((opening) => strides.map((stride) => ({ opening, stride })));
  const safe = proof.safe.map((phases): StateSet => phases.map(spansOf));
  const start = cosmo.phase ?? velocities.indexOf(cosmo.velocity);

  /** Whether the claims hold when the nearest pipe is in `band`, and those behind it are `queue`. */
  const holdsFor = (band: number, queue: number): boolean => {
    const pipes = [{ opening: bands[band]!, distance: 0 }];
    for (let place = sight - 2; place >= 0; place--) {
      const { opening, stride } = kinds[Math.floor(queue / kinds.length ** place) % kinds.length]!;
      pipes.push({ opening, distance: pipes.at(-1)!.distance + stride });
    }
    // The pipes out of sight may be anything, and as near as any can be. Earlier pipes are behind.
    pipes.push({ opening: anyPipe, distance: pipes.at(-1)!.distance + strides[0]! });
    const allowedAt = (framesLeft: number): Span =>
      pipes
        .filter(({ distance }) => nearest <= framesLeft + distance && framesLeft + distance <= farthest)
        .reduce((span, { opening }) => common(span, opening), ANYWHERE);
    if (rules.pipeTest === 'before-cosmo-moves' && !holds([allowedAt(first)], cosmo.y)) return false;

    const duties = strides.map((frames, stride) => {
      const known = Math.floor(((band * strides.length + stride) * safe.length + queue) / kinds.length);
      return { frames, isMet: (states: StateSet) => contains(states, safe[known]!) };
    });
    duties.push({ frames: first, isMet: (states) => holds(states[start], cosmo.y) });
    let [states, framesLeft, isSteady] = [safe[queue]!, 0, false];
    return duties
      .sort((a, b) => a.frames - b.frames)
      .every(({ frames, isMet }) => {
        for (; framesLeft < frames && !isSteady; framesLeft++) {
          const earlier = stepBack(states, allowedAt(framesLeft));
          // In open air all frames are alike, so a set that one frame leaves as it is stays so.
          isSteady = framesLeft > farthest && contains(earlier, states) && contains(states, earlier);
          states = earlier;
          const size = states.reduce((count, spans) => count + 1 + spans.length, 0);
          checkRoom(size * BYTES_A_SPAN);
          budget.spend(size, framesLeft);
        }
        return isMet(states);
      });
  };
  return bands.every((_, band) => safe.every((_, queue) => holdsFor(band, queue)));
}

function spansOf(bounds: readonly number[]): Span[] {
  return Array.from({ length: bounds.length / 2 }, (_, index) => [bounds[2 * index]!, bounds[2 * index + 1]!]);
}

function contains(outer: StateSet, inner: StateSet): boolean {
  return inner.every((spans, phase) => {
    const around = outer[phase]!;
    let index = 0;
    return spans.every(([low, high]) => {
      while (index < around.length && around[index]![1] < high) index++;
      return index < around.length && around[index]![0] <= low;
    });
  });
}
