/** A Cosmo level in the game's map format. */
export interface CosmoLevel {
  readonly mapName?: string;
  readonly cosmo: Readonly<Record<'x' | 'y' | 'velocity' | 'gravity' | 'bouncePower' | 'width' | 'height', number>> & {
    readonly phase?: number;
  };
  readonly pipes: readonly (Readonly<Record<'position' | 'topHeight' | 'gap', number>> & {
    readonly width?: number;
    readonly offsets?: readonly number[];
  })[];
  readonly pipeSpeed: number;
  readonly pipeWidth: number;
  readonly canvasWidth?: number;
  readonly canvasHeight: number;
  readonly groundHeight: number;
  readonly frameTime?: number;
  readonly rules?: {
    readonly bounce?: 'delayed' | 'immediate' | 'instant';
    readonly ceiling?: 'stop' | 'slide' | 'fatal' | 'open';
    readonly touching?: 'safe' | 'fatal';
    readonly maxFallSpeed?: number;
    readonly ceilingY?: number;
    readonly noBounceAbove?: number;
    readonly floor?: 'fatal' | 'stop';
    readonly hitboxOffset?: { readonly x: number; readonly y: number };
    readonly pipeTest?: 'last' | 'before-pipes-move' | 'before-cosmo-moves';
    readonly pipes?: 'uniform' | 'individual';
    readonly motion?: readonly CosmoMotionRow[];
    readonly speeds?: readonly { readonly after: number; readonly pipeSpeed: number }[];
    /** Only in a game. The models play the rules as they are written, and `cosmoReadings` lists the other ways. */
    readonly unsure?: readonly ('ceiling' | 'touching' | 'pipeTest' | 'shape')[];
  };
}

/** A row of a motion table: its velocity, and the rows after a wait, a bounce and a stop. */
export interface CosmoMotionRow {
  readonly velocity: number;
  readonly fall: number;
  readonly bounce: number;
  readonly stop?: number;
}

/** A run before the frame `frameNumber`. */
export interface CosmoState {
  readonly frameNumber: number;
  readonly x: number;
  readonly y: number;
  readonly velocity: number;
  /** The row of the motion table, if the level has one. */
  readonly phase?: number;
  readonly status: 'flying' | 'passed' | 'crashed';
}

/** The best margin of a passable level, or the first frame of an impassable one that no flight survives. */
export type CosmoVerdict =
  { readonly passable: true; readonly margin: number } | { readonly passable: false; readonly blockedFrame: number };
