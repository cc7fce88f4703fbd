import { type Level, parseLevel } from '@games/cosmo-physics';

/** Pipes are written as `position topHeight gap`. */
function example(mapName: string, pipes: string): Level {
  return parseLevel({
    mapName,
    cosmo: { x: 18, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 18, height: 18 },
    pipes: pipes.split(', ').map((pipe) => {
      const [position, topHeight, gap] = pipe.split(' ').map(Number);
      return { position, topHeight, gap };
    }),
    pipeSpeed: 3,
    pipeWidth: 18,
    canvasWidth: 800,
    canvasHeight: 250,
    groundHeight: 20,
    frameTime: 16,
  });
}

export const EXAMPLES = {
  easy: example(
    'Easy',
    '200 60 110, 340 95 105, 480 50 105, 620 85 100, 760 110 100, 900 55 95, 1040 80 100, 1180 60 105',
  ),
  narrow: example(
    'Narrow',
    '156 81 47, 264 121 30, 348 146 48, 465 63 51, 561 88 90, 696 96 42, 768 84 47, 897 68 57, 978 83 65, 1065 65 53',
  ),
  noSlack: example(
    'No slack',
    '156 64.5 32, 237 156 53, 360 38.5 40.5, 444 53 45.5, 573 55.5 36, 660 55.5 28.5, 738 37.5 25.5, 804 61.5 55.5',
  ),
  impassable: example('Impassable', '150 90 70, 260 120 70, 380 150 62, 428 44 56, 560 90 70'),
};
