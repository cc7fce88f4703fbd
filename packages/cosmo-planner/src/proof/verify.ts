// The proof checker. It imports nothing from the search, so that a fault there cannot vouch for itself.
//
// A proof lists, for each frame, the only heights from which a bounce might escape. All other bounces are claimed to be
// doomed. The claim for a frame holds if falling from its doomed heights never meets an escape of a later frame and ends
// in a crash. By induction from the last frame all claims hold, and if the start is doomed too, no flight passes.
// Every step of the physics is monotone in y, so a range of heights is flown by flying its two ends.
import { type CosmoError, type Level, type LevelInput, parseLevel } from '@games/cosmo-physics';
import { parseProof, type ProofData } from './format';

/**
 * Whether `proof`, a value or its JSON, shows that this level is impassable. A damaged proof shows nothing, so it gives
 * false; only a proof from a newer release throws.
 */
export function verifyProof(level: LevelInput, proof: unknown): boolean {
  const checked = parseLevel(level);
  let claims: ProofData;
  try {
    claims = parseProof(proof);
  } catch (error) {
    if ((error as CosmoError).code === 'unsupported-version') throw error;
    return false;
  }
  return claimsHold(checked, claims);
}

function claimsHold(level: Level, { frames, firstFrame, escapes }: ProofData): boolean {
  const { cosmo, rules } = level;
  const openings = openingsOf(level, frames);
  const clamps = rules.ceiling === 'stop' || rules.ceiling === 'slide';
  const aboveFloor = lowestAbove(level, level.canvasHeight - level.groundHeight);
  const highest = rules.ceiling === 'open' ? highestUnderOpenSky(level, openings) : 0;
  const belowCeiling = rules.ceiling === 'fatal' ? highestBelow(level, 0) : highest;
  const escapesAt = (frame: number): readonly number[] => escapes[frame - firstFrame] ?? [];
  const doomedAtCeiling = new Set<number>();

  /** Whether every flight that starts `frame` at `velocity`, with y from `least` to `most`, is doomed. */
  function doomed(frame: number, least: number, most: number, velocity: number): boolean {
    for (; least <= most; frame++) {
      const opening = openings[frame];
      if (!opening) return false;
      velocity = Math.min(velocity + cosmo.gravity, rules.maxFallSpeed ?? Infinity);
      least += velocity;
      most = Math.min(most + velocity, aboveFloor);
      if (clamps && least < 0 && least <= most) {
        if (rules.ceiling === 'slide') most = Math.max(most, 0);
        else if (opening.least <= 0 && opening.most >= 0 && !stopIsDoomed(frame + 1)) return false;
        least = 0;
      }
      least = Math.max(least, belowCeiling, opening.least);
      most = Math.min(most, opening.most);
      if (least <= most && meets(escapesAt(frame + 1), least, most)) return false;
    }
    return true;
  }

  function stopIsDoomed(frame: number): boolean {
    if (!doomedAtCeiling.has(frame) && (meets(escapesAt(frame), 0, 0) || !doomed(frame, 0, 0, 0))) return false;
    doomedAtCeiling.add(frame);
    return true;
  }

  for (let frame = openings.length - 1; frame > 0; frame--) {
    const bounds = [highest, ...escapesAt(frame), Infinity];
    for (let index = 0; index < bounds.length; index += 2) {
      const most = Math.min(adjacent(bounds[index + 1]!, -1), openings[frame - 1]!.most);
      if (!doomed(frame, Math.max(bounds[index]!, highest), most, cosmo.bouncePower)) return false;
    }
  }
  const startVelocities = rules.bounce === 'immediate' ? [cosmo.velocity, cosmo.bouncePower] : [cosmo.velocity];
  return startVelocities.every((velocity) => doomed(0, cosmo.y, cosmo.y, velocity));
}

/** The values of y, both included, that the pipes of one frame let through. */
interface Opening {
  least: number;
  most: number;
}

/** The openings of the first `frames` frames, or of all if the level is passed sooner. */
function openingsOf(level: Level, frames: number): Opening[] {
  const { cosmo, pipeSpeed, pipeWidth } = level;
  const ahead = level.pipes
    .map(({ position, topHeight, gap }) => ({
      position,
      least: highestBelow(level, topHeight),
      most: lowestAbove(level, topHeight + gap),
    }))
    .sort((a, b) => b.position - a.position);
  const finish = ahead[0]!.position + pipeWidth;
  const openings: Opening[] = [];
  let beside: typeof ahead = [];
  let x = cosmo.x;
  while (openings.length < frames && (openings.length === 0 || x <= finish)) {
    x += pipeSpeed;
    while (ahead.length > 0 && exceeds(level, x + cosmo.width, ahead.at(-1)!.position)) beside.push(ahead.pop()!);
    beside = beside.filter(({ position }) => exceeds(level, position + pipeWidth, x));
    openings.push({
      least: beside.reduce((least, pipe) => Math.max(least, pipe.least), -Infinity),
      most: beside.reduce((most, pipe) => Math.min(most, pipe.most), Infinity),
    });
  }
  return openings;
}

/** No flight gets above one that climbs at top speed in every frame and is only held down by the pipes. */
function highestUnderOpenSky({ cosmo }: Level, openings: readonly Opening[]): number {
  const climb = Math.min(0, Math.min(cosmo.bouncePower, cosmo.velocity) + cosmo.gravity);
  let y = cosmo.y;
  return openings.reduce((highest, { least }) => Math.min(highest, (y = Math.max(least, y + climb))), y);
}

function exceeds({ rules }: Level, a: number, b: number): boolean {
  return rules.touching === 'fatal' ? a >= b : a > b;
}

/** The least y that does not hit an edge above. */
function highestBelow(level: Level, edge: number): number {
  return exceeds(level, edge, edge) ? adjacent(edge, 1) : edge;
}

/** The greatest y that does not hit an edge below, by halving a range with one end safe and the other not. */
function lowestAbove(level: Level, edge: number): number {
  const { height } = level.cosmo;
  let [safe, fatal] = [edge - height - 1, edge - height + 1];
  for (let middle = (safe + fatal) / 2; middle !== safe && middle !== fatal; middle = (safe + fatal) / 2) {
    if (exceeds(level, middle + height, edge)) fatal = middle;
    else safe = middle;
  }
  return safe;
}

/** Whether any interval of a sorted list of start, end, start, end holds a height from `least` to `most`. */
function meets(bounds: readonly number[], least: number, most: number): boolean {
  let [first, last] = [0, bounds.length / 2];
  while (first < last) {
    const middle = (first + last) >> 1;
    if (bounds[2 * middle + 1]! <= least) first = middle + 1;
    else last = middle;
  }
  for (let index = 2 * first; index < bounds.length && bounds[index]! <= most; index += 2) {
    if (bounds[index]! < bounds[index + 1]!) return true;
  }
  return false;
}

const double = new Float64Array(1);
const doubleBits = new BigInt64Array(double.buffer);

/** The next double above `value`, or with a `direction` of -1 the next below. */
function adjacent(value: number, direction: 1 | -1): number {
  if (value === 0) return direction * Number.MIN_VALUE;
  double[0] = value;
  doubleBits[0]! += Math.sign(value) === direction ? 1n : -1n;
  return double[0];
}
