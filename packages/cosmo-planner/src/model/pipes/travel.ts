import type { Level } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';

/** Frames that are flown at one speed, from `frame` on. By then Cosmo has come `distance`. */
interface Run {
  readonly frame: number;
  readonly distance: number;
  readonly speed: number;
}

/** The speed in each frame. It goes by the pipes passed, which no bounce changes, so it is known before any search. */
export class Travel {
  readonly runs: Run[];

  constructor(speed: number) {
    this.runs = [{ frame: 0, distance: 0, speed }];
  }

  /** Changes must come in the order of their frames. Of two in one frame, the later one holds. */
  changeSpeed(frame: number, speed: number): void {
    const distance = this.distanceIn(frame);
    if (this.runs.at(-1)!.frame === frame) this.runs.pop();
    this.runs.push({ frame, distance, speed });
  }

  speedIn(frame: number): number {
    return (this.runs.length === 1 ? this.runs[0]! : this.runAt('frame', frame)).speed;
  }

  /** How far Cosmo comes in so many frames, but for rounding. They need not be whole. */
  distanceIn(frames: number): number {
    const { frame, distance, speed } = this.runAt('frame', frames);
    return distance + (frames - frame) * speed;
  }

  /** The reverse of `distanceIn`. */
  framesFor(way: number): number {
    const { frame, distance, speed } = this.runAt('distance', way);
    return frame + (way - distance) / speed;
  }

  private runAt(key: 'frame' | 'distance', value: number): Run {
    const { runs } = this;
    return runs[firstThat((index) => runs[index]![key] > value, 1, runs.length) - 1]!;
  }
}

/** The speed of a frame that starts with so many pipes wholly behind the hitbox. */
export function speedAfter({ pipeSpeed, rules }: Pick<Level, 'pipeSpeed' | 'rules'>, behind: number): number {
  return rules.speeds?.findLast(({ after }) => after <= behind)?.pipeSpeed ?? pipeSpeed;
}

/** The level as it goes on when `dropped` pipes, all behind, are no longer in its list. */
export function afterDropping(level: Level, dropped: number): Level {
  if (!level.rules.speeds) return level;
  const speeds = level.rules.speeds.flatMap(({ after, pipeSpeed }) =>
    after > dropped ? [{ after: after - dropped, pipeSpeed }] : [],
  );
  return { ...level, pipeSpeed: speedAfter(level, dropped), rules: { ...level.rules, speeds } };
}

/** A speed, which holds once the hitbox has left this pipe. */
export interface Milestone {
  readonly position: number;
  readonly width: number;
  readonly speed: number;
}

/** The changes of speed that a level has enough pipes for, in order. */
export function milestonesOf({ pipes, pipeWidth, rules: { speeds } }: Level): Milestone[] {
  if (!speeds) return [];
  const byEnd = pipes
    .map(({ position, width = pipeWidth }) => ({ position, width }))
    .sort((a, b) => a.position + a.width - (b.position + b.width));
  return speeds.flatMap(({ after, pipeSpeed }) =>
    after > pipes.length ? [] : [{ ...byEnd[after - 1]!, speed: pipeSpeed }],
  );
}

/** The travel when the speed is added to Cosmo's x in each frame, as the physics does. */
export function travelOf(level: Level): Travel {
  const back = level.rules.hitboxOffset?.x ?? 0;
  const travel = new Travel(level.pipeSpeed);
  let [frame, x] = [0, level.cosmo.x];
  for (const { position, width, speed } of milestonesOf(level)) {
    for (const before = travel.speedIn(frame); position + width >= x + back; x += before) frame++;
    travel.changeSpeed(frame, speed);
  }
  return travel;
}
