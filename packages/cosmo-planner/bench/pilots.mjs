import { paramsAt, parseLevel } from '@games/cosmo-physics';
import { cosmoFly } from '@games/testkit';
import { medianMs } from '../../../scripts/bench/measure.mjs';
import { createPilot, shouldBounce } from '../dist/index.js';
import { fitted, seeds } from './levels.mjs';

function lookUp() {
  const level = parseLevel(fitted(0, 5, 6));
  const frames = [];
  cosmoFly(level, (state) => shouldBounce(frames[frames.push(paramsAt(level, state)) - 1]));
  const micros = (1000 * medianMs(() => frames.forEach(shouldBounce))) / frames.length;
  return { work: 'shouldBounce after its first frame', measured: `${micros.toFixed(2)} µs` };
}

function partialSight(count) {
  const passed = seeds(200).filter((seed) => {
    const level = fitted(seed, 10, 6);
    const pilot = createPilot({ partialMap: true });
    const visible = (x) => level.pipes.filter(({ position }) => position + level.pipeWidth >= x).slice(0, count);
    const fly = ({ x, y, velocity }) =>
      pilot({ ...level, cosmo: { ...level.cosmo, x, y, velocity }, pipes: visible(x) });
    return cosmoFly(level, fly).status === 'passed';
  });
  return { work: `10 pipes, 6 px of slack, seeing ${count}`, measured: `${passed.length} of 200 passed` };
}

export const pilots = () => [lookUp(), partialSight(2), partialSight(3)];
