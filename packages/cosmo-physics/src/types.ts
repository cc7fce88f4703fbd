/** The character. y points down, and `x`, `y` is the top-left corner of its hitbox. */
export interface Cosmo {
  readonly x: number;
  readonly y: number;
  readonly velocity: number;
  readonly gravity: number;
  /** The velocity that a bounce sets. Negative, which is upward. */
  readonly bouncePower: number;
  readonly width: number;
  readonly height: number;
}

/** A pipe whose left side is at `position`, open from `topHeight` down to `topHeight + gap`. */
export interface Pipe {
  readonly position: number;
  readonly topHeight: number;
  readonly gap: number;
}

/** The points in which Flappy Bird games differ. */
export interface Rules {
  /** Whether a bounce sets the velocity at the end of its frame or at the start. */
  readonly bounce: 'delayed' | 'immediate';
  /** Above y = 0: `stop` zeroes y and velocity, `slide` zeroes y, `fatal` crashes, `open` does nothing. */
  readonly ceiling: 'stop' | 'slide' | 'fatal' | 'open';
  /** Whether touching a pipe, the floor or a fatal ceiling is already a crash. */
  readonly touching: 'safe' | 'fatal';
  /** A cap on the velocity after gravity. */
  readonly maxFallSpeed?: number;
}

/** A level as it is written in a map file: any rule may be left out. */
export interface LevelInput {
  readonly mapName?: string;
  readonly cosmo: Cosmo;
  readonly pipes: readonly Pipe[];
  /** How far Cosmo moves right in a frame. */
  readonly pipeSpeed: number;
  readonly pipeWidth: number;
  readonly canvasWidth?: number;
  readonly canvasHeight: number;
  readonly groundHeight: number;
  /** Milliseconds a frame, for playback only. */
  readonly frameTime?: number;
  readonly rules?: Partial<Rules>;
}

/** A checked, frozen level with its rules filled in. Made by `parseLevel`. */
export interface Level extends LevelInput {
  readonly rules: Rules;
}

/** Something fatal: the floor, the ceiling, or the `top` or `bottom` edge of a gap. */
export type Edge = 'floor' | 'ceiling' | 'top' | 'bottom';

/** What a crash hit. */
export interface Crash {
  readonly edge: Edge;
  /** The pipe's index in `level.pipes`; null for the floor and the ceiling. */
  readonly pipeIndex: number | null;
}

/** A run between two frames. */
export interface State {
  /** The frame about to be played, counted from 0. */
  readonly frameNumber: number;
  readonly x: number;
  readonly y: number;
  readonly velocity: number;
  readonly status: 'flying' | 'passed' | 'crashed';
  /** Present only after a crash. */
  readonly crash?: Crash;
}

/** What the game hands a strategy before a frame: the level, with `cosmo` where it is now. */
export interface Params extends LevelInput {
  readonly frameNumber: number;
  /** The first pipe in `pipes` that is not yet behind Cosmo, or else the last one. */
  readonly currentPipe: Pipe;
}

/** Decides whether to bounce in the coming frame. */
export type Strategy = (params: Params) => boolean | { readonly shouldBounce: boolean };

/** One frame of a recorded run: the state before it, and whether a bounce was asked for in it. */
export interface TraceRow {
  readonly x: number;
  readonly y: number;
  readonly velocity: number;
  readonly bounce: boolean;
}
