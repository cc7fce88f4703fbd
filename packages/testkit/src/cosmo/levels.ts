import { diceFor } from './dice';
import { type Box, cosmoStart, cosmoStep, isBeside, testedBox } from './model';
import type { CosmoLevel, CosmoState } from './types';

/**
 * A level of under 30 frames, small enough for `cosmoExhaust`, under the four basic rules and often odd physics: starts
 * above the ceiling, bounces weaker than gravity, overlapping pipes.
 * Half are in whole or half pixels, where flights touch edges.
 *
 * @example
 * ```ts
 * import { solve } from '@games/cosmo-planner';
 * import { cosmoExhaust, cosmoSmallLevel } from '@games/testkit';
 *
 * const level = cosmoSmallLevel(1);
 * console.log(solve(level).passable === cosmoExhaust(level)?.passable); // true
 * ```
 */
export function cosmoSmallLevel(seed: number): CosmoLevel {
  const { between, oneOf } = diceFor(seed);
  const grid = oneOf(0, 0, 0.5, 1);
  const pick = (least: number, most: number): number =>
    grid ? Math.ceil(between(least, most) / grid) * grid + 0 : between(least, most);
  const rarely = (odd: number, usual: number): number => (between(0, 1) < 0.06 ? odd : usual);
  const canvasHeight = rarely(pick(6, 20), pick(50, 110));
  const y = rarely(pick(-15, 0), pick(0, canvasHeight * 0.7));
  const pipeSpeed = pick(3, 5);
  const pipes = Array.from({ length: oneOf(1, 2, 3) }, () => ({
    position: rarely(pick(-20, 10), pick(15, pipeSpeed * 20)),
    topHeight: rarely(0, pick(y - 30, y + 8)),
    gap: pick(12, 55),
  }));
  const [velocity, gravity, bouncePower] = [
    rarely(pick(-16, 10), pick(-3, 3)),
    rarely(pick(3, 8), pick(0.4, 2)),
    -pick(2, 8),
  ];
  return {
    mapName: `small-${seed}`,
    cosmo: { x: pick(0, 5), y, velocity, gravity, bouncePower, width: pick(2, 12), height: pick(4, 12) },
    pipes,
    pipeSpeed,
    pipeWidth: pick(1, 16),
    canvasHeight,
    groundHeight: oneOf(0, 5),
    rules: {
      bounce: oneOf('delayed', 'immediate'),
      ceiling: oneOf('stop', 'stop', 'slide', 'fatal', 'open'),
      touching: oneOf('safe', 'fatal'),
      ...oneOf({}, {}, { maxFallSpeed: pick(0.3, 6) }),
    },
  };
}

/**
 * A level that is passable by construction, with the plan that passes it. Each gap leaves `slack` pixels above and below
 * that flight. With no slack it touches both edges of every gap, which passes only where touching is safe.
 * A motion table needs a row with velocity 0. Throws if the rules crash the flight in the open sky.
 *
 * @example
 * ```ts
 * import { cosmoFittedLevel, cosmoFly } from '@games/testkit';
 *
 * const { level, bounces } = cosmoFittedLevel(1, { pipes: 5, slack: 2 });
 * console.log(cosmoFly(level, bounces).margin.toFixed(3)); // 2.000
 * ```
 */
export function cosmoFittedLevel(
  seed: number,
  {
    pipes: count,
    slack,
    rules,
  }: { readonly pipes: number; readonly slack: number; readonly rules?: CosmoLevel['rules'] },
): { readonly level: CosmoLevel; readonly bounces: readonly number[] } {
  const { between, oneOf } = diceFor(seed);
  const [y, velocity, gravity, bouncePower] = [
    between(90, 130),
    between(-2, 2),
    between(0.55, 0.8),
    between(-8.2, -6.8),
  ];
  const sky: CosmoLevel = {
    mapName: `fitted-${seed}-${count}-${slack}`,
    cosmo: { x: 18, y, velocity: rules?.motion ? 0 : velocity, gravity, bouncePower, width: 18, height: 18 },
    pipes: [{ position: Infinity, topHeight: 0, gap: 0 }],
    pipeSpeed: oneOf(2.8, 3, 3.2),
    pipeWidth: oneOf(14, 18, 30),
    canvasHeight: 250,
    groundHeight: 20,
    ...(rules && { rules }),
  };
  const pipes: CosmoLevel['pipes'][number][] = [];
  const bounces: number[] = [];
  let state = cosmoStart(sky);
  let boxes: Box[] = [];
  let bounceBelow = 140;
  for (let position = 110; pipes.length < count; position += oneOf(36, 75, 90, 120)) {
    // Speeds go by the pipes behind, so the flight needs those, with gaps that it cannot hit.
    const open = rules?.speeds ? [...pipes, { position }].map((pipe) => ({ ...pipe, topHeight: -1e9, gap: 2e9 })) : [];
    const withPipes = { ...sky, pipes: [...open, ...sky.pipes] };
    while ((boxes.at(-1)?.left ?? 0) <= position + sky.pipeWidth) {
      const bounce = rules?.motion
        ? lowestAfterWait(sky, state) > bounceBelow
        : state.y + 2 * state.velocity > bounceBelow || (state.y > 75 && between(0, 1) < 0.04);
      if (bounce) {
        bounces.push(state.frameNumber);
        bounceBelow = between(75, 170);
      }
      const before = state;
      state = cosmoStep(withPipes, before, bounce);
      if (state.status === 'crashed') throw new RangeError('These rules leave no flight to fit the gaps around.');
      boxes.push(testedBox(sky, before, state));
    }
    boxes = boxes.filter(({ left }) => left >= position - sky.cosmo.width - 1);
    const beside = boxes.filter((box) => isBeside(sky, box, { position, topHeight: 0, gap: 0 }));
    const topHeight = Math.min(...beside.map(({ top }) => top)) - slack;
    const bottom = Math.max(...beside.map((box) => box.bottom)) + slack;
    const gap = bottom - topHeight;
    // The game adds top and gap again, which may round to just above the flight.
    pipes.push({ position, topHeight, gap: topHeight + gap < bottom ? gap + bottom * Number.EPSILON : gap });
  }
  return { level: { ...sky, pipes }, bounces };
}

/** How far Cosmo sinks if it waits one frame more and then taps in every frame. A table may be slow to turn it. */
function lowestAfterWait(sky: CosmoLevel, from: CosmoState): number {
  let state = cosmoStep(sky, from, false);
  let lowest = state.y;
  for (let frame = 0; frame < 12; frame++) {
    state = cosmoStep(sky, state, true);
    lowest = Math.max(lowest, state.y);
  }
  return lowest;
}
