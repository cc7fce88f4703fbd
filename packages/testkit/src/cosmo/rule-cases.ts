// The rules beyond the basic four have tables of their own, so that a port of the basic game need not pass them.
import { EXAMPLE_LEVEL } from './example-level';
import { type CosmoFrameCase, frame } from './frame-cases';
import { bad, type CosmoBadLevelCase, type CosmoVerdictCase, verdict } from './level-cases';
import type { CosmoLevel } from './types';

type Changes = Partial<CosmoLevel>;

const { cosmo } = EXAMPLE_LEVEL;
const PIPE = { position: 120, topHeight: 60, gap: 55 };
const under = (rules: CosmoLevel['rules']): Changes => ({ rules });
const own = (...pipes: CosmoLevel['pipes']): Changes => ({ pipes, rules: { pipes: 'individual' } });
const CENTRED = { hitboxOffset: { x: -9, y: -9 } };
const speeding = (...positions: number[]): Changes => ({
  pipes: [...positions.map((position) => ({ ...PIPE, position })), PIPE],
  rules: { speeds: [1, 2].map((after) => ({ after, pipeSpeed: 5 * after })) },
});
const motion = [
  { velocity: 3, fall: 0, bounce: 2 },
  { velocity: 0, fall: 0, bounce: 2 },
  { velocity: -5, fall: 3, bounce: 3 },
  { velocity: -5, fall: 1, bounce: 2, stop: 0 },
];

/** Single frames that show each further rule, from `bounce: 'instant'` to `speeds`. */
export const cosmoRuleFrameCases: readonly CosmoFrameCase[] = [
  frame('an instant bounce skips gravity', under({ bounce: 'instant' }), [18, 100, 1], true, [21, 93, -7]),
  frame('a lower ceiling stops', under({ ceilingY: 20 }), [18, 22, -7], false, [21, 20, 0]),
  frame(
    'a higher ceiling leaves room',
    under({ ceilingY: -30, ceiling: 'fatal' }),
    [18, 2, -7],
    false,
    [21, -4.5, -6.5],
  ),
  frame('no bounce at the line', under({ noBounceAbove: 100 }), [18, 100, 1], true, [21, 101.5, 1.5]),
  frame('a bounce from below the line', under({ noBounceAbove: 99 }), [18, 100, -7], true, [21, 93.5, -7]),
  frame('a floor that stops', under({ floor: 'stop' }), [18, 211, 4], false, [21, 212, 0]),
  frame(
    'reaching that floor exactly is no stop',
    under({ floor: 'stop', touching: 'fatal' }),
    [18, 211, 0.5],
    false,
    [21, 212, 1],
  ),
  frame('a delayed bounce outlasts the floor', under({ floor: 'stop' }), [18, 211, 4], true, [21, 212, -7]),
  frame('the ceiling acts after the floor', under({ floor: 'stop', ceilingY: 220 }), [18, 220, 0], false, [21, 220, 0]),
  frame('the hitbox rests on the floor', under({ ...CENTRED, floor: 'stop' }), [18, 220, 4], false, [21, 221, 0]),
  frame('the ceiling tests y itself', under({ ...CENTRED, ceiling: 'fatal' }), [18, 2, 0], false, [21, 2.5, 0.5]),
  frame('the hitbox meets a pipe later', under(CENTRED), [108, 10, 0], false, [111, 10.5, 0.5]),
  frame("the hitbox meets a gap's top sooner", under(CENTRED), [110, 68, 0], false, [113, 68.5, 0.5], ['top', 0]),
  frame('the hitbox must pass the pipe', under(CENTRED), [144, 80, 0], false, [147, 80.5, 0.5]),
  frame(
    'the old x is not yet at the pipe',
    under({ pipeTest: 'before-pipes-move' }),
    [102, 10, 0],
    false,
    [105, 10.5, 0.5],
  ),
  frame(
    'the old x is still at the pipe',
    under({ pipeTest: 'before-pipes-move' }),
    [137, 10, 0],
    false,
    [140, 10.5, 0.5],
    ['top', 0],
  ),
  frame(
    'the old y is still in the gap',
    under({ pipeTest: 'before-cosmo-moves' }),
    [110, 97, 4],
    false,
    [113, 101.5, 4.5],
  ),
  frame(
    'the old y is not yet in the gap',
    under({ pipeTest: 'before-cosmo-moves' }),
    [110, 59, 4],
    false,
    [113, 63.5, 4.5],
    ['top', 0],
  ),
  frame("a pipe's own width", own({ ...PIPE, width: 60 }), [170, 10, 0], false, [173, 10.5, 0.5], ['top', 0]),
  frame(
    'a wide pipe outlasts a later one',
    own({ ...PIPE, width: 60 }, { ...PIPE, position: 130 }),
    [170, 80, 0],
    false,
    [173, 80.5, 0.5],
  ),
  frame(
    'frame 0 takes the first offset',
    own({ ...PIPE, offsets: [-20, 0] }),
    [110, 80, 0],
    false,
    [113, 80.5, 0.5],
    ['bottom', 0],
  ),
  frame(
    'uniform pipes ignore both',
    { pipes: [{ ...PIPE, width: 60, offsets: [99] }] },
    [136, 80, 0],
    false,
    [139, 80.5, 0.5],
    'passed',
  ),
  frame("a wait adds the next row's velocity", under({ motion }), [18, 100, 0, 1], false, [21, 103, 3, 0]),
  frame(
    'a table replaces the bounce and the cap',
    under({ motion, maxFallSpeed: 1 }),
    [18, 100, 3, 0],
    true,
    [21, 95, -5, 2],
  ),
  frame('rows of one velocity differ', under({ motion }), [18, 100, -5, 3], false, [21, 100, 0, 1]),
  frame('a stop leads to the first row at rest', under({ motion }), [18, 2, 0, 1], true, [21, 0, 0, 1]),
  frame('a stop leads to the row named', under({ motion }), [18, 2, -5, 2], false, [21, 0, 3, 0]),
  frame('a sliding ceiling keeps the row', under({ motion, ceiling: 'slide' }), [18, 2, -5, 2], false, [21, 0, -5, 3]),
  frame('an ignored bounce is a wait', under({ motion, noBounceAbove: 100 }), [18, 100, 0, 1], true, [21, 103, 3, 0]),
  frame('a pipe that touches the hitbox is not yet behind', speeding(0), [18, 100, 0], false, [21, 100.5, 0.5]),
  frame('a pipe behind changes the speed', speeding(-1), [18, 100, 0], false, [23, 100.5, 0.5]),
  frame('the last speed that is reached holds', speeding(-1, -9, -5), [18, 100, 0], false, [28, 100.5, 0.5]),
];

const LOW_GAP = { pipes: [{ position: 120, topHeight: 210, gap: 21 }] };

/** Levels whose verdict turns on a further rule. */
export const cosmoRuleVerdictCases: readonly CosmoVerdictCase[] = [
  verdict('a-gap-along-a-floor-that-stops', { ...LOW_GAP, ...under({ floor: 'stop' }) }, { passable: true, margin: 1 }),
  verdict('a-gap-above-a-low-ceiling', under({ ceilingY: 98 }), { passable: false, blockedFrame: 28 }),
  verdict('bounces-are-ignored-all-the-way-down', under({ noBounceAbove: 212 }), { passable: false, blockedFrame: 20 }),
  verdict('a-gap-that-jumps-by-its-height', own({ ...PIPE, offsets: [0, 55] }), { passable: false, blockedFrame: 29 }),
  verdict(
    'a-shut-pipe-too-thin-to-meet',
    { ...own({ position: 121, topHeight: 0, gap: 0, width: 1 }), cosmo: { ...cosmo, width: 0 } },
    { passable: true },
  ),
  verdict('a-table-that-flies-level', under({ motion: [{ velocity: 0, fall: 0, bounce: 0 }] }), {
    passable: false,
    blockedFrame: 28,
  }),
  verdict(
    'a-hitbox-that-lifts-it-into-the-gap',
    under({ motion: [{ velocity: 0, fall: 0, bounce: 0 }], hitboxOffset: { x: 0, y: -9 } }),
    { passable: true, margin: 6 },
  ),
  verdict(
    'a-speed-that-skips-a-shut-pipe',
    {
      pipes: [-1, 120].map((position) => ({ position, topHeight: 0, gap: 0 })),
      ...under({ speeds: [{ after: 1, pipeSpeed: 80 }] }),
    },
    { passable: true },
  ),
];

const row = { velocity: 0, fall: 0, bounce: 0 };

/** Levels that a reader must refuse for a fault in a further rule. */
export const cosmoBadRuleCases: readonly CosmoBadLevelCase[] = [
  bad('an unknown floor', { rules: { floor: 'slide' } }, 'rules.floor'),
  bad('a quoted ceiling', { rules: { ceilingY: '3' } }, 'rules.ceilingY'),
  bad('an offset as a pair', { rules: { hitboxOffset: [1, 2] } }, 'rules.hitboxOffset.0'),
  bad('a negative width', own({ ...PIPE, width: -1 }), 'pipes[0].width'),
  bad('a quoted offset', { ...own(), pipes: [{ ...PIPE, offsets: [0, '1'] }] }, 'pipes[0].offsets[1]'),
  bad('a width in another case', { ...own(), pipes: [{ ...PIPE, Width: 1 }] }, 'pipes[0].Width'),
  bad('a wide pipe that ends too far away', own({ ...PIPE, width: 9e8 }), 'pipes[0].position', 'limit-exceeded'),
  bad('an empty table', under({ motion: [] }), 'rules.motion'),
  bad('a row that leads out of the table', under({ motion: [{ ...row, bounce: 1 }] }), 'rules.motion[0].bounce'),
  bad('a row that leads between rows', under({ motion: [row, { ...row, fall: 0.5 }] }), 'rules.motion[1].fall'),
  bad('an unknown key in a row', { rules: { motion: [{ ...row, Stop: 0 }] } }, 'rules.motion[0].Stop'),
  bad('a stop with no row to lead to', under({ motion: [{ ...row, velocity: 1 }] }), 'rules.motion[0].stop'),
  bad('a start in no row', { ...under({ motion }), cosmo: { ...cosmo, velocity: 1 } }, 'cosmo.velocity'),
  bad('a phase past the table', { ...under({ motion }), cosmo: { ...cosmo, phase: 4 } }, 'cosmo.phase'),
  bad('a speed from no pipes on', under({ speeds: [{ after: 0, pipeSpeed: 4 }] }), 'rules.speeds[0].after'),
  bad('a speed of nothing', under({ speeds: [{ after: 1, pipeSpeed: 0 }] }), 'rules.speeds[0].pipeSpeed'),
  bad(
    'speeds out of order',
    under({ speeds: [2, 1].map((after) => ({ after, pipeSpeed: 4 })) }),
    'rules.speeds[1].after',
  ),
];
