import {
  CosmoError,
  type Game,
  type Level,
  type LevelInput,
  parseGame,
  parseLevel,
  perFrame,
} from '@games/cosmo-physics';
import type { Trace } from '@games/cosmo-physics/traces';
import { inFrames, withoutNulls } from '@games/internal';
import { complain, type Io, type Rate } from './io';

/** No game runs slower, and no velocity per frame is this many times what y moves by. */
const LEAST_FPS = 10;

/** A level or a game per frame, with the keys that parsing would drop, since warnings and hints are about those. */
export function inputAtRate(input: unknown, { rate }: Io): unknown {
  if (!rate) return input;
  const written = input as LevelInput;
  const converted: Level | Game = perFrame(written, { fps: rate.fps });
  if (rate.isOneOfSeveral) refuseFrameCounts(converted);
  return { ...written, ...converted, cosmo: { ...written.cosmo, ...converted.cosmo }, pipes: written.pipes };
}

function refuseFrameCounts(converted: Level | Game): void {
  const moving = 'pipes' in converted ? converted.pipes.findIndex(({ offsets }) => offsets) : -1;
  if (!converted.rules.motion && moving < 0) return;
  const path = converted.rules.motion ? 'rules.motion' : `pipes[${moving}].offsets`;
  throw new CosmoError('invalid-option', path, 'one rate in --per-second, since this list counts frames', 'several');
}

/** The library takes a level in any unit, but holds a game's constants to one. So it is shown a game with the level's. */
export function checkUnitsOfLevel(written: unknown, rate: Rate | undefined): void {
  const game = asGame(parseLevel(written));
  if (rate) perFrame(game, { fps: rate.fps });
  else parseGame(game);
}

/** A game with these constants, and pipes that mean nothing unless it has its own. */
export function asGame(constants: Omit<Level, 'pipes'>): Game {
  const endless = { firstPosition: constants.cosmo.x, spacing: constants.pipeSpeed, topHeight: 0, gap: 0 };
  return { endless, ...withoutNulls({ ...constants, pipes: undefined }) };
}

/** An engine logs its velocity per second, also beside a file that `cosmo fit` has printed per frame. */
export function traceAtFrameTime(recording: Trace, frameTime: number | undefined, source: string, io: Io): Trace {
  const { trace } = recording;
  let [logged, moved] = [0, 0];
  for (let row = 1; row < trace.length; row++) {
    logged += Math.abs(trace[row]!.velocity ?? 0);
    moved += Math.abs(trace[row]!.y - trace[row - 1]!.y);
  }
  if (io.rate || moved === 0 || logged < LEAST_FPS * moved) return recording;
  if (frameTime === undefined) {
    complain(io, `${source}: warning: the velocity looks per second: to compare it, give the game a frameTime`);
    return recording;
  }
  // Without the rounding of the two divisions, which turns 60 into 59.99999999999999.
  const fps = Number((1000 / frameTime).toPrecision(12));
  complain(io, `${source}: the velocity is taken as per second, at the game's ${Number(fps.toFixed(2))} fps`);
  return inFrames(recording, fps);
}
