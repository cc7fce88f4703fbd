// What the verifier of endless games knows of a frame: from which states it can end in given ones.
//
// It may leave states out, but never lets one in wrongly. Bounds are moved inward to multiples of GRID, which up to FAR
// add without rounding. A true sum between two such bounds is still between them once the game has rounded it.
import type { Game } from '@games/cosmo-physics';

export const GRID = 2 ** -20;
const FAR = 2 ** 32;
const up = (value: number, unit = GRID): number => Math.ceil(value / unit) * unit;
const down = (value: number, unit = GRID): number => Math.floor(value / unit) * unit;

/** The heights from `low` to `high`, both included. */
export type Span = readonly [low: number, high: number];
/** For each phase, sorted spans that do not touch. */
export type StateSet = readonly (readonly Span[])[];

export const ANYWHERE: Span = [-FAR, FAR];
export const common = (a: Span, b: Span): Span => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
export const holds = (spans: readonly Span[] | undefined, low: number, high = low): boolean =>
  spans?.some((span) => span[0] <= low && high <= span[1]) ?? false;

/** The heights at which the hitbox is clear of an edge above it and an edge below it. */
export function between(game: Game, top: number, bottom: number, toTop = game.rules.hitboxOffset?.y ?? 0): Span {
  const toBottom = (game.rules.hitboxOffset?.y ?? 0) + game.cosmo.height;
  const exceeds = (a: number, b: number): boolean => (game.rules.touching === 'fatal' ? a >= b : a > b);
  let [low, high] = [down(top - toTop) - GRID, up(bottom - toBottom) + GRID];
  while (low > -Infinity && exceeds(top, low + toTop)) low += GRID;
  while (high < Infinity && exceeds(high + toBottom, bottom)) high -= GRID;
  return common(ANYWHERE, [low, high]);
}

/** What a frame adds to y, and the phase that it ends in without a stop, and with one. -1 is no phase. */
type Outcome = readonly [velocity: number, free: number, stopped: number];

/** A phase is a row of the motion table, or else the first place of a velocity in `velocities`. */
function outcomesOf(
  { cosmo, rules }: Game,
  velocities: readonly number[],
): (phase: number, bounces: boolean) => Outcome {
  const { motion, maxFallSpeed = Infinity } = rules;
  const phases = new Map(velocities.map((velocity, phase) => [velocity, phase] as const).reverse());
  return (phase, bounces) => {
    if (motion) {
      const next = motion[phase]![bounces ? 'bounce' : 'fall'];
      return [motion[next]!.velocity, next, motion[next]!.stop ?? phases.get(0) ?? -1];
    }
    const timing = bounces ? rules.bounce : undefined;
    const before = timing === 'immediate' ? cosmo.bouncePower : velocities[phase]!;
    const velocity = timing === 'instant' ? cosmo.bouncePower : Math.min(before + cosmo.gravity, maxFallSpeed);
    const after = (value: number): number => phases.get(timing === 'delayed' ? cosmo.bouncePower : value) ?? -1;
    return [velocity, after(velocity), after(0)];
  };
}

/**
 * A function that gives the states from which some frame is survived and ends in `goal`, at a height that `pipes`
 * allow. Undefined if the floor that stops is above the ceiling that stops, so that one frame could meet both.
 */
export function stepBackOf(
  game: Game,
  velocities: readonly number[],
): ((goal: StateSet, pipes: Span) => StateSet) | undefined {
  const { ceiling: rule, ceilingY = 0, floor: floorRule, noBounceAbove = -Infinity, hitboxOffset } = game.rules;
  const ground = game.canvasHeight - game.groundHeight;
  const ceiling = rule === 'stop' || rule === 'slide' ? ceilingY : -Infinity;
  const floor = floorRule === 'stop' ? ground - ((hitboxOffset?.y ?? 0) + game.cosmo.height) : Infinity;
  if (floor < ceiling) return undefined;
  // The floor is tested before the ceiling puts y back, which only moves it nearer to the floor.
  const sky = between(game, rule === 'fatal' ? ceilingY : -Infinity, floorRule === 'stop' ? Infinity : ground, 0);

  const outcomes = new Map<string, Outcome>();
  const shared = (outcome: Outcome): Outcome => {
    if (!outcomes.has(outcome.join())) outcomes.set(outcome.join(), outcome);
    return outcomes.get(outcome.join())!;
  };
  const outcomeOf = outcomesOf(game, velocities);
  const choices = velocities.map((_, phase) => [false, true].map((tap) => shared(outcomeOf(phase, tap))));
  // If all that a height is a sum of lies on a grid, so does every height, and none lies between two neighbours on it.
  const terms = [game.cosmo.y, ceiling, floor, ...[...outcomes.values()].map(([velocity]) => velocity)].filter(
    Number.isFinite,
  );
  let unit = 1;
  const isExact = (): boolean => terms.every((term) => term % unit === 0);
  while (unit > GRID && !isExact()) unit /= 2;
  const emptyHole = isExact() ? unit : 0;
  const mayBounce: Span = [down(noBounceAbove, unit) + unit, FAR];

  return (goal, pipes) => {
    const alive = common(sky, pipes);
    const unstopped = common(alive, [ceiling, floor]);
    const originsOf = ([velocity, free, stopped]: Outcome): Span[] => {
      const winsAbove = holds([alive], ceiling) && holds(goal[rule === 'stop' ? stopped : free], ceiling);
      const winsBelow = holds([alive], floor) && holds(goal[stopped], floor);
      const origins: Span[] = [];
      const add = (low: number, high: number): void =>
        append(
          origins,
          common(ANYWHERE, [up(low, unit) - down(velocity, unit), down(high, unit) - up(velocity, unit)]),
          emptyHole,
        );
      if (winsAbove) add(-Infinity, ceiling - unit);
      for (const span of goal[free] ?? []) {
        const [low, high] = common(span, unstopped);
        if (low > high) continue;
        add(winsAbove && low === ceiling ? -Infinity : low, winsBelow && high === floor ? Infinity : high);
      }
      if (winsBelow) add(floor + unit, Infinity);
      return origins;
    };
    const origins = new Map([...outcomes.values()].map((outcome) => [outcome, originsOf(outcome)]));
    return choices.map(([waiting, bouncing]) => {
      const either = [...origins.get(waiting!)!, ...origins.get(bouncing!)!.map((span) => common(span, mayBounce))];
      const spans: Span[] = [];
      for (const span of either.sort((a, b) => a[0] - b[0])) append(spans, span, emptyHole);
      return spans;
    });
  };
}

/** Adds a span, if it is not empty, that does not start before the last one. */
function append(spans: Span[], span: Span, emptyHole: number): void {
  if (span[0] > span[1]) return;
  const last = spans.at(-1);
  if (last && span[0] <= last[1] + emptyHole) spans[spans.length - 1] = [last[0], Math.max(last[1], span[1])];
  else spans.push(span);
}
