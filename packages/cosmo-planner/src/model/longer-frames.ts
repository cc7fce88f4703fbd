// A game in frames that are `stride` of its own. It flies the same paths, for those who cannot tell single frames apart.
import { type Game, type Level, motionTable } from '@games/cosmo-physics';

/** A hop keeps at least this many frames, and the way past a pipe this many, or their shapes would be lost. */
const [LEAST_HOP_FRAMES, LEAST_PIPE_FRAMES] = [6, 3];

/** The longest stride that keeps the game's shape and splits `period` frames into at least `parts` equal ones. A table needs a whole one. */
export function strideOf(game: Game, period: number, parts: number): number {
  const { cosmo, rules, pipeWidth } = game;
  const fastest = Math.max(...[game, ...(rules.speeds ?? [])].map(({ pipeSpeed }) => pipeSpeed));
  const hop = rules.motion ? Infinity : (-2 * cosmo.bouncePower) / cosmo.gravity;
  const longest = Math.min(hop / LEAST_HOP_FRAMES, (pipeWidth + cosmo.width) / fastest / LEAST_PIPE_FRAMES);
  const wanted = period / Math.max(parts, Math.ceil(period / longest));
  return rules.motion ? Math.floor(wanted) : wanted;
}

/** Makes a function that puts a level of the game into longer frames. */
export function coarsenerOf(game: Game, stride: number, holds: boolean): (level: Level) => Level {
  const motion = game.rules.motion ? tableIn(game, stride, holds) : gravityIn(game, stride);
  return (level) => {
    // Frames miss the ends of a pipe by half a frame on average, so it grows by what the longer ones miss.
    const grown = (stride - 1) * level.pipeSpeed;
    const speeds = level.rules.speeds?.map((speed) => ({ ...speed, pipeSpeed: stride * speed.pipeSpeed }));
    return {
      ...level,
      cosmo: { ...level.cosmo, ...motion.cosmo },
      pipes: level.pipes.map((pipe) => ({ ...pipe, position: pipe.position - grown / 2 })),
      pipeWidth: level.pipeWidth + grown,
      pipeSpeed: stride * level.pipeSpeed,
      rules: { ...level.rules, ...motion.rules, pipeTest: 'last', speeds },
    };
  };
}

interface CoarseMotion {
  readonly cosmo: Partial<Level['cosmo']>;
  readonly rules: Partial<Level['rules']>;
}

/** The same parabolas, through every `stride`th frame. */
function gravityIn({ cosmo, rules }: Game, stride: number): CoarseMotion {
  const { gravity, bouncePower, velocity } = cosmo;
  const gained = (gravity * stride * (stride - 1)) / 2;
  const launch = bouncePower + (rules.bounce === 'instant' ? 0 : gravity);
  return {
    cosmo: {
      gravity: gravity * stride ** 2,
      bouncePower: stride * launch + gained,
      velocity: stride * velocity - gained,
    },
    rules: { bounce: 'instant', maxFallSpeed: rules.maxFallSpeed && stride * rules.maxFallSpeed },
  };
}

/** A tap is in the first of each `stride` frames, and a held button is down in all. */
function tableIn({ cosmo, rules }: Game, stride: number, holds: boolean): CoarseMotion {
  const rows = rules.motion!;
  const rowWith = (velocity: number): number => rows.findIndex((row) => row.velocity === velocity);
  const motion = motionTable({
    start: { velocity: 0, row: cosmo.phase ?? rowWith(cosmo.velocity) },
    update: ({ row }, bounce) => {
      let velocity = 0;
      for (let frame = 0; frame < stride; frame++) {
        row = rows[row]![bounce && (holds || frame === 0) ? 'bounce' : 'fall'];
        velocity += rows[row]!.velocity;
      }
      return { velocity, row };
    },
    stop: ({ row }) => ({ velocity: 0, row: rows[row]!.stop ?? Math.max(0, rowWith(0)) }),
  });
  return { cosmo: { phase: 0 }, rules: { motion } };
}
