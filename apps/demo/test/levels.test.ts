import { levelWarnings } from '@games/cosmo-physics';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { gapTopOf, shownPlace, skyOf, widthOf } from '../src/cosmo/stage/geometry';
import { dragged, MAX_VIEWED_ITEMS, readLevels, viewableLevel } from '../src/cosmo/levels';
import { countingPipesFromOne } from '../src/cosmo/wording';

const level = EXAMPLES.easy;

describe('map files', () => {
  it.each([
    [[], 'found an empty list'],
    [[level, { ...level, pipeSpeed: '3' }], 'Level 2 of 2: pipeSpeed: expected a number, found "3"'],
    [{ ...level, pipeSpeed: 0.001 }, 'at most 100,000 frames'],
    [{ ...level, pipes: Array(MAX_VIEWED_ITEMS + 1).fill(level.pipes[0]) }, 'at most 2,000 pipes'],
    [Array(MAX_VIEWED_ITEMS + 1).fill(null), 'at most 2,000 levels'],
  ])('are refused with the cause (%#)', (value, cause) => {
    expect(() => readLevels(value)).toThrow(cause);
  });
});

it.each([
  ['body', 10.4, -5, { position: 110, topHeight: 45, gap: 40 }],
  ['top', 10, 5, { position: 100, topHeight: 55, gap: 35 }],
  ['top', 0, 99, { position: 100, topHeight: 90, gap: 0 }],
  ['bottom', 10, 5, { position: 100, topHeight: 50, gap: 45 }],
  ['bottom', 0, -99, { position: 100, topHeight: 50, gap: 0 }],
])('drags the %s of a pipe by %d, %d', (grip, right, down, expected) => {
  const own = { width: 30, offsets: [0, 1] };
  expect(dragged({ position: 100, topHeight: 50, gap: 40, ...own }, grip, right, down)).toEqual({
    ...expected,
    ...own,
  });
});

it.each([
  ['uniform', 18, 50],
  ['individual', 30, 57],
])("draws a pipe's own width and offsets only where they count: %s", (pipes, width, top) => {
  const parsed = viewableLevel({
    ...level,
    rules: { pipes },
    pipes: [{ position: 100, topHeight: 50, gap: 40, width: 30, offsets: [0, 7] }],
  });
  expect([widthOf(parsed, parsed.pipes[0]), gapTopOf(parsed.pipes[0], 3)]).toEqual([width, top]);
});

it.each([
  ['last', { x: 3, y: 4 }],
  ['before-pipes-move', { x: 1, y: 4 }],
  ['before-cosmo-moves', { x: 3, y: 2 }],
])('draws a crash where a game that tests its pipes %s found it', (pipeTest, place) => {
  expect(shownPlace({ rules: { pipeTest } }, { x: 3, y: 4, crash: { pipeIndex: 0 } }, { x: 1, y: 2 })).toEqual(place);
});

it.each([
  [{}, 0],
  [{ ceiling: 'open' }, -50],
  [{ ceiling: 'fatal', ceilingY: -30 }, -35],
  [{ ceilingY: 32, hitboxOffset: { x: 0, y: -40 } }, -8],
  [{ ceilingY: -9000 }, -125],
])('draws under the rules %j from y = %d down', (rules, top) => {
  expect(skyOf(viewableLevel({ ...level, rules }))).toBe(top);
});

it('counts pipes from 1 in the library’s warnings', () => {
  const pipes = EXAMPLES.easy.pipes.slice(0, 3).map((pipe, index) => ({ ...pipe, position: 210 + 200 * index }));
  const level = {
    ...EXAMPLES.easy,
    cosmo: { ...EXAMPLES.easy.cosmo, width: 1 },
    pipeWidth: 1,
    pipeSpeed: 20,
    pipes: pipes.with(1, { ...pipes[1], ofsets: [1] }),
  };
  expect(levelWarnings(level).map(({ message }) => countingPipesFromOne(message))).toEqual([
    expect.stringMatching(/^In pipe 2, ofsets has no effect/),
    expect.stringMatching(/^Cosmo skips pipes 1, 2, 3:/),
  ]);
});
