/** The character. y points down, and `x`, `y` is the top-left corner of its hitbox, but for `rules.hitboxOffset`. */
export interface Cosmo {
  readonly x: number;
  readonly y: number;
  readonly velocity: number;
  /** The row of the motion table to start in; by default the first with `velocity`. Only under a table. */
  readonly phase?: number;
  /** Positive. A motion table does without it: there it may be left out, and is then read as 0. */
  readonly gravity: number;
  /** The velocity that a bounce sets. Negative, which is upward. Under a motion table, as `gravity`. */
  readonly bouncePower: number;
  readonly width: number;
  readonly height: number;
}

/** A pipe whose left side is at `position`, open from `topHeight` down to `topHeight + gap`. */
export interface Pipe {
  readonly position: number;
  readonly topHeight: number;
  readonly gap: number;
  /** Replaces `pipeWidth`. Only under `rules.pipes: 'individual'`. */
  readonly width?: number;
  /** Added to `topHeight` in turn, one a frame from frame 0, round and round. Only under `rules.pipes: 'individual'`. */
  readonly offsets?: readonly number[];
}

/** One phase of a motion table. `fall`, `bounce` and `stop` are indexes of rows. */
export interface MotionRow {
  /** What a frame that leads to this row adds to y. */
  readonly velocity: number;
  /** The next row if there is no bounce. */
  readonly fall: number;
  /** The next row if there is one. */
  readonly bounce: number;
  /** The row after a floor or ceiling stops Cosmo in this one; by default the first with velocity 0. */
  readonly stop?: number;
}

/** A change of speed, for the frames that start with at least `after` pipes wholly behind the hitbox. */
export interface Speed {
  readonly after: number;
  readonly pipeSpeed: number;
}

/** The points in which Flappy Bird games differ. A parsed level leaves out the optional ones that are at their default. */
export interface Rules {
  /** When a bounce sets the velocity: at the end of its frame, before its gravity, or in place of its gravity. */
  readonly bounce: 'delayed' | 'immediate' | 'instant';
  /** Above the ceiling: `stop` puts y back and zeroes the velocity, `slide` puts y back, `fatal` crashes, `open` does nothing. */
  readonly ceiling: 'stop' | 'slide' | 'fatal' | 'open';
  /** Whether touching a pipe, a fatal floor or a fatal ceiling is already a crash. */
  readonly touching: 'safe' | 'fatal';
  /** A cap on the velocity after gravity. */
  readonly maxFallSpeed?: number;
  /** The y of the ceiling, 0 by default. It tests y itself, not the hitbox. */
  readonly ceilingY?: number;
  /** A bounce is ignored if its frame starts with y at or above this. */
  readonly noBounceAbove?: number;
  /** `fatal` by default. Cosmo rests on a floor that stops, which does not count for the margin. */
  readonly floor?: 'fatal' | 'stop';
  /** The way from Cosmo's x, y to the top-left corner of its hitbox. */
  readonly hitboxOffset?: { readonly x: number; readonly y: number };
  /** When pipes are tested: `last` by default, or with the frame's old x, or with its old y. */
  readonly pipeTest?: 'last' | 'before-pipes-move' | 'before-cosmo-moves';
  /** `uniform` by default. Under `individual`, a pipe's `width` and `offsets` count. */
  readonly pipes?: 'uniform' | 'individual';
  /** A table that replaces `gravity`, `bouncePower`, `bounce` and `maxFallSpeed`. */
  readonly motion?: readonly MotionRow[];
  /** What replaces `pipeSpeed` as pipes are passed, with `after` rising from 1. */
  readonly speeds?: readonly Speed[];
  /** What the maker of a game has not settled. A verdict then holds whichever way each is. A level has no such list. */
  readonly unsure?: readonly Unsure[];
}

/** A rule that may be any of its values, or `shape`: any hitbox within the box that covers its middle 70% both ways. */
export type Unsure = 'ceiling' | 'touching' | 'pipeTest' | 'shape';

/** A level as it is written in a map file: any rule may be left out. */
export interface LevelInput {
  readonly mapName?: string;
  readonly cosmo: Cosmo;
  readonly pipes: readonly Pipe[];
  /** How far Cosmo moves right in a frame, until `rules.speeds` says otherwise. */
  readonly pipeSpeed: number;
  readonly pipeWidth: number;
  /** The x of the screen's right edge, with Cosmo at its start. A game's pipes are not known before they cross it. */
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

/** What a level and a game have in common: all but the pipes. */
export type Settings = Omit<Level, 'pipes'>;

/** What is drawn anew for each pipe: a number, one of a list, or one of a range. Without `step`, any value in the range. */
export type Choice =
  number | readonly number[] | { readonly min: number; readonly max: number; readonly step?: number };

/** How a game makes its pipes. */
export interface Endless {
  /** The position of the first pipe. */
  readonly firstPosition: number;
  /** From one pipe's position to the next one's. A game has either this or `every`. */
  readonly spacing?: Choice;
  /** The frames from one pipe to the next, in a game that spawns them on a timer. */
  readonly every?: Choice;
  readonly topHeight: Choice;
  readonly gap: Choice;
  /** A top is one of the values of `topHeight` within this distance of the last top, or else a nearest one. */
  readonly maxJump?: number;
  /** How the draws change as the game goes on, with `after` rising from 1. */
  readonly stages?: readonly Stage[];
}

/** From the pipe whose index is `after` on, these draws replace the earlier ones. The first pipe's index is 0. */
export interface Stage {
  readonly after: number;
  /** A pipe's distance from the one before, or else the frames since it. Either replaces both. */
  readonly spacing?: Choice;
  readonly every?: Choice;
  readonly topHeight?: Choice;
  readonly gap?: Choice;
  readonly maxJump?: number;
}

/** A game as it is written in a file: a level that makes pipes for ever instead of listing them. */
export interface GameInput extends Omit<LevelInput, 'pipes'> {
  readonly endless: Endless;
}

/** A checked, frozen game with its rules filled in. Made by `parseGame`. */
export interface Game extends GameInput {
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
  /** The row of the motion table. Only under a table. */
  readonly phase?: number;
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

/** Something in a level that is valid but probably not meant. */
export interface LevelWarning {
  /** The field, such as `pipes[0].width`; empty for the whole input. */
  readonly path: string;
  /** A sentence that stands on its own. */
  readonly message: string;
}
