/** A Cosmo level in the game's map format. */
export interface CosmoLevel {
  readonly mapName?: string;
  readonly cosmo: Readonly<Record<'x' | 'y' | 'velocity' | 'gravity' | 'bouncePower' | 'width' | 'height', number>>;
  readonly pipes: readonly Readonly<Record<'position' | 'topHeight' | 'gap', number>>[];
  readonly pipeSpeed: number;
  readonly pipeWidth: number;
  readonly canvasWidth?: number;
  readonly canvasHeight: number;
  readonly groundHeight: number;
  readonly frameTime?: number;
  readonly rules?: {
    readonly bounce?: 'delayed' | 'immediate';
    readonly ceiling?: 'stop' | 'slide' | 'fatal' | 'open';
    readonly touching?: 'safe' | 'fatal';
    readonly maxFallSpeed?: number;
  };
}

/** A run before the frame `frameNumber`. */
export interface CosmoState {
  readonly frameNumber: number;
  readonly x: number;
  readonly y: number;
  readonly velocity: number;
  readonly status: 'flying' | 'passed' | 'crashed';
}

/** The best margin of a passable level, or the first frame of an impassable one that no flight survives. */
export type CosmoVerdict =
  { readonly passable: true; readonly margin: number } | { readonly passable: false; readonly blockedFrame: number };
