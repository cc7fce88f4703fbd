import { CosmoError, type Pipe } from '@games/cosmo-physics';

/** What a pilot or a shield is told before a frame. Any constants beside these fields are held against the game's. */
export interface Reading {
  readonly cosmo: {
    readonly y: number;
    /** It may be left out if the pipes scroll. */
    readonly x?: number | undefined;
    /** A cross-check, which tells a tap that y does not show yet. It may be left out, or kept in the game's own way. */
    readonly velocity?: number | undefined;
    /** The row of the motion table, if the game knows it. */
    readonly phase?: number | undefined;
  };
  /** The pipes in sight, in any order. */
  readonly pipes: readonly Pipe[];
  /** Whether the frame before had a tap. A shield needs this or the velocity, since it does not choose the move. */
  readonly bounced?: boolean | undefined;
  /** How many pipes the game has dropped from `pipes`. Without it they are counted, which needs every frame from the first. */
  readonly firstPipeIndex?: number | undefined;
  /** Without it, each call counts as a frame. */
  readonly frameNumber?: number | undefined;
}

const CODE = 'invalid-level';

export function checkReading(reading: Partial<Reading> | null | undefined): void {
  const { cosmo, pipes, bounced, firstPipeIndex } = reading ?? {};
  if (!(Number.isFinite(cosmo?.x ?? 0) && Number.isFinite(cosmo?.y) && Number.isFinite(cosmo?.velocity ?? 0))) {
    refuseNumbers({ ...cosmo, x: cosmo?.x ?? 0, velocity: cosmo?.velocity ?? 0 }, 'cosmo', ['x', 'y', 'velocity']);
  }
  if (!Array.isArray(pipes)) throw CosmoError.forValue(CODE, 'pipes', 'a list', pipes);
  for (let index = 0; index < pipes.length; index++) {
    const pipe = pipes[index] as Pipe | null | undefined;
    if (Number.isFinite(pipe?.position) && Number.isFinite(pipe?.topHeight) && Number.isFinite(pipe?.gap)) continue;
    refuseNumbers(pipe, `pipes[${index}]`, ['position', 'topHeight', 'gap']);
  }
  if (typeof (bounced ?? false) !== 'boolean') throw CosmoError.forValue(CODE, 'bounced', 'true or false', bounced);
  if (firstPipeIndex != null && !(Number.isSafeInteger(firstPipeIndex) && firstPipeIndex >= 0)) {
    throw CosmoError.forValue(CODE, 'firstPipeIndex', 'a whole number from 0 up', firstPipeIndex);
  }
}

function refuseNumbers(holder: unknown, path: string, keys: readonly string[]): never {
  const values = (holder ?? {}) as Record<string, unknown>;
  const key = keys.find((name) => !Number.isFinite(values[name]))!;
  throw CosmoError.forValue(CODE, `${path}.${key}`, 'a finite number', values[key]);
}
