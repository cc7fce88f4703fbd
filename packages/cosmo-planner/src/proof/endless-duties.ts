// All that a proof of safety has to show, found by dealing every pipe that can follow each situation.
import type { Game } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import { type Budget, checkRoom } from '../input/budget';
import { claimFinder, type EndlessProofData } from './endless-format';
import { between, lagsOf } from './endless-frame';
import { type Dealing, dealingOf } from './endless-pipes';
import { type Dealt, type Duty, Screen, type Slot, START } from './endless-screen';
import type { Span } from './endless-spans';

/** Well over what an entry takes, so that the entries fit a small heap. */
const BYTES_AN_ENTRY = 4096;

/** A checkpoint, the pipes that are known beyond it, and the tops that the last of all known pipes can have. */
interface Visit {
  readonly pipe: number;
  readonly seen: readonly Dealt[];
  readonly last: Span | undefined;
  readonly claim: number;
}

/** In an order in which each goal is known. Undefined if the game can come to a situation that the proof says nothing of. */
export function dutiesOf(game: Game, proof: EndlessProofData, margin: number, budget: Budget): Duty[] | undefined {
  const { sight, tops: cuts } = proof;
  const dealing = dealingOf(game, new Set(proof.strides), budget);
  if (!dealing || dealing.deals.some(({ tops }) => tops.all[1] > cuts.at(-1)!)) return undefined;
  const claimAt = claimFinder(proof);
  const pipesAfter = stepperOf(dealing, proof);

  function* viewsOf(pipe: number, seen: readonly Dealt[], last: Span | undefined): Generator<readonly Dealt[]> {
    if (seen.length === sight) {
      yield seen;
      return;
    }
    const { tops, maxJump, arrivals } = dealing!.dealOf(pipe + seen.length);
    const [least, greatest] = last ? tops.following(last, maxJump) : tops.all;
    for (
      let band = firstThat((index) => cuts[index]! >= least, 0, cuts.length);
      !(cuts[band - 1]! >= greatest);
      band++
    ) {
      const within = tops.within(cuts[band - 1] ?? -Infinity, cuts[band]!);
      budget.spend(1, 0);
      for (const arrival of within[0] <= within[1] ? arrivals : []) {
        yield* viewsOf(pipe, [...seen, { ...arrival, band, tops: within }], within);
      }
    }
  }

  const duties = new Map<string, Duty>();
  const visits = new Map<string, Visit>([['', { pipe: -1, seen: [], last: undefined, claim: START }]]);
  const screen = new Screen(game, dealing, proof.safe.length);
  let entries = 0;
  for (const { pipe, seen, last, claim } of visits.values()) {
    for (const view of viewsOf(pipe + 1, seen, last)) {
      const [nearest, ...rest] = view as [Dealt, ...Dealt[]];
      const slots = slotsOf(game, dealing, margin, pipe + 1, view, budget);
      const isLimited = dealing.dealOf(pipe + 1 + sight).maxJump < Infinity;
      const known = sight === 1 && isLimited ? [nearest.band] : rest.flatMap(({ band, frames }) => [band, frames]);
      const goal = claimAt(pipe + 1, known);
      const shown = screen.whenShown({ pipe, claim, known: seen.length, last }, view);
      if (goal === undefined || !shown) return undefined;
      for (const next of pipesAfter(pipe)) {
        const visit = { pipe: next, seen: rest, last: isLimited ? view.at(-1)!.tops : undefined, claim: goal };
        visits.set(`${next}:${known.join()}`, visit);
      }
      const key = `${goal} ${claim === START} ${slots.map((slot) => Object.values(slot).join()).join()}`;
      if (!duties.has(key)) duties.set(key, { isFromStart: claim === START, slots, goal, claims: new Map() });
      const { claims } = duties.get(key)!;
      const listed = claims.get(nearest.frames - shown.time) ?? new Set();
      // A claim in a list takes far less room than a duty.
      entries += (listed.size === 0 ? slots.length / 8 : 0) + (listed.has(shown.claim) ? 0 : 1 / 32);
      claims.set(nearest.frames - shown.time, listed.add(shown.claim));
      checkRoom((entries + duties.size + visits.size + screen.size) * BYTES_AN_ENTRY);
    }
  }
  return [...duties.values(), ...screen.duties((pipe, seen) => slotsOf(game, dealing, margin, pipe, seen, budget))];
}

/**
 * Makes a function from a checkpoint to those to visit next. Where neither the game nor the proof changes for as far as
 * any pipe matters, all checkpoints are alike, so one stands for them all: it leads to itself, and to the end of the lull.
 */
function stepperOf({ deals, crowd }: Dealing, { sight, situations }: EndlessProofData): (pipe: number) => number[] {
  const changes = [...deals.map(({ first }) => first), ...situations.map(({ pipe }) => pipe)].sort((a, b) => a - b);
  const horizon = Math.max(sight, crowd) + 1;
  return (pipe) => {
    const lullEnds = (changes[firstThat((index) => changes[index]! > pipe, 0, changes.length)] ?? Infinity) - horizon;
    return lullEnds > pipe ? [pipe, lullEnds].filter(Number.isFinite) : [pipe + 1];
  };
}

/** A band is open where all its pipes are. A pipe out of sight may have any top that can follow, and arrive soonest. */
function slotsOf(
  game: Game,
  dealing: Dealing,
  margin: number,
  first: number,
  view: readonly Dealt[],
  budget: Budget,
): Slot[] {
  const [leastLag, mostLag] = lagsOf(game);
  const slots: Slot[] = [];
  let { tops } = view[0]!;
  for (let ahead = 0, later = -view[0]!.frames; ahead <= dealing.crowd; ahead++) {
    const deal = dealing.dealOf(first + ahead);
    const arrivals = ahead < view.length ? [view[ahead]!] : deal.arrivals;
    const before = tops.join();
    tops = view[ahead]?.tops ?? deal.tops.following(tops, deal.maxJump);
    // From here on each pipe would only repeat the slot before it, for fewer frames.
    if (ahead > view.length && first + ahead > dealing.deals.at(-1)!.first && tops.join() === before) break;
    budget.spend(100 + arrivals.length, 0);
    const farthest =
      arrivals.reduce((most, { frames, beside }) => Math.max(most, beside - frames), -Infinity) - later + mostLag;
    later += arrivals.reduce((least, { frames }) => Math.min(least, frames), Infinity);
    const nearest = Math.max(0, 1 + leastLag - later);
    if (farthest >= nearest)
      slots.push({ heights: between(game, margin, [tops[1], tops[0] + deal.gap]), nearest, farthest });
  }
  return slots;
}
