import type { Level, LevelInput } from '@games/cosmo-physics';
import { isSame } from '@games/internal';
import type { Reading } from './reading';

/** A reading that has the level's constants too: the level, with `cosmo` where it is now. */
export type PilotParams = LevelInput & Pick<Reading, 'firstPipeIndex' | 'frameNumber'>;

/** The constants and pipes that a plan was made for, to hold each frame's params against. */
export class KnownMap {
  /** As the game wrote them, so that any change shows, even in a rule that only a newer physics knows. */
  private readonly rules: unknown;
  private readonly pipeSpeed: number;

  constructor(
    readonly level: Level,
    params: PilotParams,
  ) {
    // Not `structuredClone`, which refuses the proxies that frameworks wrap objects in.
    this.rules = JSON.parse(JSON.stringify(params.rules ?? null));
    this.pipeSpeed = params.pipeSpeed;
  }

  hasConstantsOf(params: PilotParams): boolean {
    const { level } = this;
    const { cosmo } = params;
    return (
      // Under a motion table these two may be left out.
      (level.rules.motion !== undefined ||
        (cosmo.gravity === level.cosmo.gravity && cosmo.bouncePower === level.cosmo.bouncePower)) &&
      cosmo.width === level.cosmo.width &&
      cosmo.height === level.cosmo.height &&
      params.pipeSpeed === this.pipeSpeed &&
      params.pipeWidth === level.pipeWidth &&
      params.canvasHeight === level.canvasHeight &&
      params.groundHeight === level.groundHeight &&
      isSame(params.rules ?? null, this.rules)
    );
  }

  /** How far the first pipe has moved left, if all have moved alike; NaN if these are other pipes. */
  scrollOf({ pipes }: LevelInput, misread: number, drift: number): number {
    const known = this.level.pipes;
    if (pipes.length !== known.length) return NaN;
    const scroll = pipes.length > 0 ? known[0]!.position - pipes[0]!.position : 0;
    for (let index = 0; index < pipes.length; index++) {
      const { position, topHeight, gap, width, offsets } = pipes[index]!;
      const pipe = known[index]!;
      const isInPlace = isNear(position, pipe.position - scroll, 2 * misread + drift);
      if (!isInPlace || !isNear(topHeight, pipe.topHeight, misread) || !isNear(gap, pipe.gap, misread)) return NaN;
      if (this.level.rules.pipes && (width != pipe.width || !isSame(offsets ?? [], pipe.offsets ?? []))) return NaN;
    }
    return scroll;
  }
}

/** False for anything but a number, which then goes on to be parsed. */
export function isNear(value: unknown, expected: number, within: number): boolean {
  return typeof value === 'number' && Math.abs(value - expected) <= within;
}
