import type { CosmoLevel } from './types';

/** The level that the tables vary. Its floor is at 230, so Cosmo touches it at y = 212. */
export const EXAMPLE_LEVEL: CosmoLevel = {
  cosmo: { x: 18, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 18, height: 18 },
  pipes: [{ position: 120, topHeight: 60, gap: 55 }],
  pipeSpeed: 3,
  pipeWidth: 18,
  canvasHeight: 250,
  groundHeight: 20,
};
