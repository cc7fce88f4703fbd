// The property tests of each question draw levels with speeds too. These are for what they do not reach.
import { parseLevel, simulate } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { cosmoFittedLevel, cosmoFly, cosmoPlayEndless, cosmoStart, cosmoStep } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAdvisor, createPilot, generateLevel, solve } from '../src';
import { passagesOf } from '../src/model/pipes/passages';
import { scrolledPassagesOf } from '../src/model/pipes/scrolled-passages';
import { passagesToTry } from '../src/pilot/scrolling';
import { renderSvg } from '../src/svg';
import { errorWith, fitted, flyPilot, paramsOf, seeds } from './levels';

const speeds = [1, 2, 4, 6].map((after, index) => ({ after, pipeSpeed: [4.1, 2.3, 5, 3.3][index] }));
const gymnasium = games['flappy-bird-gymnasium'];
const ramp = seeds(10).map((index) => ({ after: 1 + index, pipeSpeed: 4 + (index + 1) / 20 }));
const speeding = { ...gymnasium, rules: { ...gymnasium.rules, speeds: ramp } };

function reporting(options = {}) {
  const causes = [];
  return { causes, pilot: createPilot({ ...options, onPlan: ({ cause }) => causes.push(cause) }) };
}

it('finds the flight that a level was fitted around, with no room to spare', () => {
  for (const level of seeds(10).map((seed) => fitted(seed, 8, 0, { speeds }))) {
    expect(cosmoFly(level, solve(level).bounces).status).toBe('passed');
  }
});

it('advises on a state that is given by its x alone', () => {
  const { level, bounces } = cosmoFittedLevel(1, { pipes: 8, slack: 0, rules: { speeds } });
  const advise = createAdvisor(level);
  const { trace } = simulate(parseLevel(level), bounces, { trace: true });
  expect(trace.filter(({ bounce, ...state }) => !advise(state)[bounce ? 'bounce' : 'wait'])).toEqual([]);
});

it('generates a level with the margin asked for', () => {
  const level = generateLevel({ seed: 1, pipes: 8, margin: 4, base: { ...fitted(1, 1, 0), rules: { speeds } } });
  expect(Math.floor(solve(level, { objective: 'safest' }).margin)).toBe(4);
});

it.each(['last', 'before-pipes-move', 'before-cosmo-moves'])('shades under the flight, testing %s', (pipeTest) => {
  const svg = renderSvg(fitted(2, 8, 10, { speeds, pipeTest }));
  const flown = /class="flight".*points="(.*?)"/.exec(svg)[1].split(' ').map(parseFloat);
  const columns = [.../class="safe".*? d="(.*?)"/.exec(svg)[1].matchAll(/M([\d.]+) [-\d.]+h([\d.]+)/g)];
  const isHalfway = (edge) => flown.some((x, frame) => Math.abs((x + flown[frame + 1]) / 2 - edge) < 0.11);
  const inner = columns.map(([, left, width]) => [+left, +left + +width]).filter(([left]) => left > flown[0]);
  expect(inner.length).toBeGreaterThan(50);
  expect(inner.flat().filter((edge) => !isHalfway(edge))).toEqual([]);
});

it('meets scrolled pipes in the frames that subtraction does', () => {
  const tenths = (least, most) => fc.integer({ min: least, max: most }).map((value) => value / 10);
  const pipes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 2, maxLength: 5 });
  const property = fc.property(pipes, fc.array(tenths(1, 12), { minLength: 3, maxLength: 3 }), (positions, list) => {
    const level = parseLevel({
      ...gymnasium,
      cosmo: { ...gymnasium.cosmo, x: 0, width: 1 },
      pipes: positions.map((position) => ({ position, topHeight: 0, gap: 0 })),
      pipeSpeed: list[0],
      pipeWidth: 3,
      rules: { pipeTest: 'before-pipes-move', speeds: [1, 2].map((after) => ({ after, pipeSpeed: list[after] })) },
    });
    const frames = [positions];
    while (frames.at(-1).some((position) => position + 3 >= 0)) {
      const behind = frames.at(-1).filter((position) => position + 3 < 0).length;
      frames.push(frames.at(-1).map((position) => position - list[Math.min(2, behind)]));
    }
    const first = (holds) => positions.map((_, index) => frames.findIndex((all) => holds(all[index])));
    expect(scrolledPassagesOf(level)).toMatchObject({
      enters: first((position) => position < 1),
      exits: first((position) => position + 3 <= 0),
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('a pilot', () => {
  it('plans once for a whole level', () => {
    const { causes, pilot } = reporting();
    expect([flyPilot(fitted(1, 8, 0, { speeds }), pilot).status, causes]).toEqual(['passed', ['start']]);
  });

  it('plans once when the pipes scroll', () => {
    for (const level of seeds(10).map((seed) => fitted(seed, 8, 12, { speeds }))) {
      const { causes, pilot } = reporting();
      let [state, pipes] = [cosmoStart(level), level.pipes];
      while (state.status === 'flying') {
        const behind = pipes.filter(({ position }) => position + level.pipeWidth < state.x).length;
        const { pipeSpeed } = speeds.findLast(({ after }) => after <= behind) ?? level;
        const bounce = pilot(paramsOf(level, state, pipes));
        pipes = pipes.map((pipe) => ({ ...pipe, position: pipe.position - pipeSpeed }));
        state = cosmoStep({ ...level, pipes, pipeSpeed: 0, rules: {} }, state, bounce);
      }
      expect([state.status, causes]).toEqual(['passed', ['start']]);
    }
  });

  it.each([true, false])('counts the dropped pipes by firstPipeIndex, with scrolls %s', (scrolls) => {
    const { causes, pilot } = reporting({ partialMap: true });
    expect(cosmoPlayEndless(speeding, pilot, { seed: 1, pipes: 14, sight: 3, scrolls })).toBe(14);
    expect(new Set(causes)).toEqual(new Set(['start', 'map']));
  });

  it('reports drift if it is not told of the dropped pipes', () => {
    const { causes, pilot } = reporting({ partialMap: true });
    cosmoPlayEndless(speeding, (params) => pilot({ ...params, firstPipeIndex: 0 }), { seed: 1, pipes: 2, sight: 3 });
    expect(causes).toContain('drift');
  });

  it('allows for a change of speed that a misreading may put a frame off', () => {
    const errors = fc.array(fc.constantFrom(-0.25, 0, 0.25), { minLength: 4, maxLength: 4 });
    const listed = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 4 });
    const property = fc.property(listed, errors, ([pipeSpeed, ...later], misread) => {
      const levelWith = (offsets) =>
        parseLevel({
          ...gymnasium,
          pipes: offsets.map((offset, index) => ({ position: 100 * (index + 1) + offset, topHeight: 0, gap: 0 })),
          pipeSpeed,
          rules: { speeds: later.map((speed, index) => ({ after: index + 1, pipeSpeed: speed })) },
        });
      const [[planned], real] = [passagesToTry(levelWith([0, 0, 0, 0]), 'none', 0.25), passagesOf(levelWith(misread))];
      expect(real.enters.filter((frame, index) => frame < planned.enters[index])).toEqual([]);
      expect(real.exits.filter((frame, index) => frame > planned.exits[index])).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('refuses an index that is none', () => {
    expect(() => createPilot()({ ...fitted(1, 1, 5), firstPipeIndex: -1 })).toThrow(
      expect.objectContaining(errorWith('invalid-level', 'firstPipeIndex')),
    );
  });
});
