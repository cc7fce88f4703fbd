// What the verifier of endless games knows of a frame: from which states it can end in given ones.
//
// It may leave states out, but never lets one in wrongly. Bounds are moved inward to multiples of QUANTUM, which up to
// UNBOUNDED add without rounding. A true sum between two such bounds is still between them once the game has rounded it.
import type { Game } from '@games/cosmo-physics';
import type { EndlessProofData } from './endless-format';
import { type Span, SpanTable } from './endless-spans';

export const QUANTUM = 2 ** -20;
const UNBOUNDED = 2 ** 32;
export const ANYWHERE: Span = [-UNBOUNDED, UNBOUNDED];
const up = (value: number, unit = QUANTUM): number => Math.ceil(value / unit) * unit;
const down = (value: number, unit = QUANTUM): number => Math.floor(value / unit) * unit;

/** The least and the most frames by which the height that is tested is older than the x that it is tested with. */
export function lagsOf({ rules }: Game): Span {
  const lag = { last: 0, 'before-pipes-move': -1, 'before-cosmo-moves': 1 }[rules.pipeTest ?? 'last'];
  return rules.unsure?.includes('pipeTest') ? [-1, 1] : [lag, lag];
}

/** The heights at which the hitbox keeps `margin` from an edge above it and an edge below it. */
export function between(
  game: Game,
  margin: number,
  [top, bottom]: Span,
  toTop = game.rules.hitboxOffset?.y ?? 0,
): Span {
  const toBottom = (game.rules.hitboxOffset?.y ?? 0) + game.cosmo.height;
  const isTooNear = (room: number): boolean => room < margin || (room === 0 && game.rules.touching === 'fatal');
  let low = Math.max(-UNBOUNDED, down(top + margin - toTop) - QUANTUM);
  let high = Math.min(UNBOUNDED, up(bottom - margin - toBottom) + QUANTUM);
  while (low <= high && isTooNear(low + toTop - top)) low += QUANTUM;
  while (low <= high && isTooNear(bottom - (high + toBottom))) high -= QUANTUM;
  return [low, high];
}

/** What a frame adds to y, and the proof's phase that it ends in: freely, at the ceiling and at the floor. -1 is none. */
interface Outcome {
  readonly velocity: number;
  readonly free: number;
  readonly atCeiling: number;
  readonly atFloor: number;
}

export class Frames {
  /** False if the floor that stops is above the ceiling that stops, so that one frame could meet both. */
  readonly isCovered: boolean;
  readonly start: number;
  private readonly ceiling: number;
  private readonly floor: number;
  private readonly sky: Span;
  private readonly outcomes: Outcome[] = [];
  /** For each phase, its outcome without a bounce and with one, and how many outcomes it and those before it have. */
  private readonly choices: { waiting: number; bouncing: number; outcomes: number }[];
  private readonly unit: number;
  /** Whether every height is a multiple of `unit`, so that none lies between two neighbours. */
  private readonly isExact: boolean;
  private readonly origins: SpanTable;

  constructor(
    private readonly game: Game,
    { velocities, rows, waits, interval }: EndlessProofData,
    margin: number,
  ) {
    const { cosmo, rules } = game;
    const { motion, ceilingY = 0, maxFallSpeed = Infinity } = rules;
    const ground = game.canvasHeight - game.groundHeight;
    this.ceiling = rules.ceiling === 'stop' || rules.ceiling === 'slide' ? ceilingY : -Infinity;
    this.floor = rules.floor === 'stop' ? ground - ((rules.hitboxOffset?.y ?? 0) + cosmo.height) : Infinity;
    // The floor is tested before the ceiling puts y back, which only moves it nearer to the floor.
    const fatal: Span = [rules.ceiling === 'fatal' ? ceilingY : -Infinity, rules.floor === 'stop' ? Infinity : ground];
    this.sky = between(game, margin, fatal, 0);

    // The game's own state is a row of its table, or else its velocity.
    const states = velocities.map((velocity, phase) => (motion ? (rows[phase] ?? phase) : velocity));
    const phases = new Map(states.map((state, phase) => [`${state} ${waits[phase] ?? 0}`, phase] as const).reverse());
    const phaseOf = (state: number, wait: number): number => phases.get(`${state} ${wait}`) ?? -1;
    const rowWith = (velocity: number): number => motion!.findIndex((row) => row.velocity === velocity);
    const still = motion ? rowWith(0) : 0;
    const play = (state: number, bounces: boolean): [velocity: number, free: number, stopped: number] => {
      if (motion) {
        const next = motion[state]![bounces ? 'bounce' : 'fall'];
        return [motion[next]!.velocity, next, motion[next]!.stop ?? still];
      }
      const timing = bounces ? rules.bounce : undefined;
      const before = timing === 'immediate' ? cosmo.bouncePower : state;
      const velocity = timing === 'instant' ? cosmo.bouncePower : Math.min(before + cosmo.gravity, maxFallSpeed);
      return timing === 'delayed' ? [velocity, cosmo.bouncePower, cosmo.bouncePower] : [velocity, velocity, still];
    };
    const known = new Map<string, number>();
    const outcomeOf = (state: number, bounces: boolean, wait: number): number => {
      const [velocity, next, stopped] = play(state, bounces);
      const [free, atFloor] = [phaseOf(next, wait), phaseOf(stopped, wait)];
      const key = `${velocity} ${free} ${atFloor}`;
      const outcome = { velocity, free, atCeiling: rules.ceiling === 'stop' ? atFloor : free, atFloor };
      if (!known.has(key)) known.set(key, this.outcomes.push(outcome) - 1);
      return known.get(key)!;
    };
    this.isCovered = this.floor >= this.ceiling && states.every((state) => !motion || state < motion.length);
    this.start = phaseOf(motion ? (cosmo.phase ?? rowWith(cosmo.velocity)) : cosmo.velocity, 0);
    this.choices = (this.isCovered ? states : []).map((state, phase) => {
      const wait = waits[phase] ?? 0;
      const waiting = outcomeOf(state, false, Math.max(0, wait - 1));
      return { waiting, bouncing: wait > 0 ? waiting : outcomeOf(state, true, interval - 1), outcomes: known.size };
    });

    // If all that a height is a sum of lies on a grid, so does every height.
    const terms = [cosmo.y, this.ceiling, this.floor, ...this.outcomes.map(({ velocity }) => velocity)];
    const fits = (unit: number): boolean => terms.every((term) => !Number.isFinite(term) || term % unit === 0);
    for (this.unit = 1; this.unit > QUANTUM && !fits(this.unit);) this.unit /= 2;
    this.isExact = fits(this.unit);
    this.origins = this.newTable();
  }

  newTable(): SpanTable {
    return new SpanTable(this.isExact ? this.unit : 0);
  }

  /** A proof's set, without the heights that no flight has. */
  read(lists: readonly (readonly number[])[]): SpanTable {
    const table = this.newTable();
    for (const list of lists) {
      for (let at = 0; at < list.length; at += 2) {
        if (this.isExact) table.append(up(list[at]!, this.unit), down(list[at + 1]!, this.unit));
        else table.append(list[at]!, list[at + 1]!);
      }
      table.endRow();
    }
    return table;
  }

  /** Fills `earlier` with the states, in the first `phases` phases, from which a frame ends in `goal` where `pipes` allow. */
  stepBack(goal: SpanTable, pipes: Span, phases: number, earlier: SpanTable): void {
    const { origins, unit, choices } = this;
    this.findOrigins(goal, Math.max(this.sky[0], pipes[0]), Math.min(this.sky[1], pipes[1]), phases);
    const mayBounceFrom = down(this.game.rules.noBounceAbove ?? -Infinity, unit) + unit;
    const { starts, bounds } = origins;
    earlier.clear();
    for (let phase = 0; phase < phases; phase++) {
      const { waiting, bouncing } = choices[phase]!;
      let a = starts[waiting]!;
      let b = starts[bouncing]!;
      const endOfA = starts[waiting + 1]!;
      const endOfB = starts[bouncing + 1]!;
      while (a < endOfA || b < endOfB) {
        const bounceLow = b < endOfB ? Math.max(bounds[b]!, mayBounceFrom) : Infinity;
        if (a < endOfA && bounds[a]! <= bounceLow) earlier.append(bounds[a]!, bounds[(a += 2) - 1]!);
        else earlier.append(bounceLow, bounds[(b += 2) - 1]!);
      }
      earlier.endRow();
    }
  }

  /** For each outcome, the heights from which it ends in `goal`, between `least` and `most`. */
  private findOrigins(goal: SpanTable, least: number, most: number, phases: number): void {
    const { origins, unit, ceiling, floor } = this;
    const [topmost, lowest] = [Math.max(least, ceiling), Math.min(most, floor)];
    const mayMeetCeiling = least <= ceiling && ceiling <= most;
    const mayMeetFloor = least <= floor && floor <= most;
    const scale = 1 / unit;
    const add = (low: number, high: number, velocity: number): void =>
      origins.append(
        Math.max(-UNBOUNDED, (Math.ceil(low * scale) - Math.floor(velocity * scale)) * unit),
        Math.min(UNBOUNDED, (Math.floor(high * scale) - Math.ceil(velocity * scale)) * unit),
      );
    origins.clear();
    for (let index = 0, count = this.choices[phases - 1]?.outcomes ?? 0; index < count; index++) {
      const { velocity, free, atCeiling, atFloor } = this.outcomes[index]!;
      const winsAbove = mayMeetCeiling && goal.holds(atCeiling, ceiling, ceiling);
      const winsBelow = mayMeetFloor && goal.holds(atFloor, floor, floor);
      if (winsAbove) add(-Infinity, ceiling - unit, velocity);
      for (let at = goal.startOf(free), end = goal.endOf(free); at < end; at += 2) {
        const low = Math.max(goal.bounds[at]!, topmost);
        const high = Math.min(goal.bounds[at + 1]!, lowest);
        if (low > high) continue;
        add(winsAbove && low === ceiling ? -Infinity : low, winsBelow && high === floor ? Infinity : high, velocity);
      }
      if (winsBelow) add(floor + unit, Infinity, velocity);
      origins.endRow();
    }
  }
}
