import fc from 'fast-check';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { describe, expect, it } from 'vitest';
import { fitTrace, MAX_FIT_ROWS } from '../src';
import { misfit } from './flights';

const PLAIN = { gravity: 0.45, power: -7.5, bounce: 'immediate', ceiling: 'stop', cap: Infinity };

/** A game loop that shares no code with the physics. Its player falls far, climbs into the ceiling, and hovers. */
function play(settings, seed = 1, frames = 700) {
  const { gravity, power, bounce, ceiling, cap, top = 0, floor = Infinity, ignoresAbove = -Infinity } = settings;
  const { move = (y, velocity) => y + velocity, afterStop = 0 } = settings;
  const generator = mersenne(seed);
  const rows = [];
  for (let [y, velocity] = [200, 0]; rows.length < frames;) {
    const [part, dice] = [rows.length / frames, uniformFloat64(generator)];
    const tap = part < 0.15 ? y > 800 : part < 0.6 ? dice < 0.2 : y > 250 && dice < 0.15;
    rows.push({ y, bounce: tap });
    const counts = tap && y > ignoresAbove;
    if (counts && bounce === 'immediate') velocity = power;
    velocity = counts && bounce === 'instant' ? power : Math.min(velocity + gravity, cap);
    y = move(y, velocity, dice);
    if (y > floor) [y, velocity] = [floor, 0];
    if (y < top && ceiling !== 'open') [y, velocity] = [top, ceiling === 'stop' ? afterStop : velocity];
    if (counts && bounce === 'delayed') velocity = power;
  }
  return rows;
}

/** The same player in any game whose state is y, a velocity and the frames since the last tap. */
function fly(update, seed = 1, frames = 900) {
  const [generator, rows] = [mersenne(seed), []];
  for (let state = { y: 200, v: 0, since: Infinity }; rows.length < frames;) {
    const [part, dice] = [rows.length / frames, uniformFloat64(generator)];
    const bounce = part < 0.2 ? state.y > 500 : dice < 0.25 && (part < 0.5 || state.y > 250);
    rows.push({ y: state.y, bounce });
    state = { ...state, since: bounce ? 0 : state.since + 1 };
    state = { ...state, ...update(state, bounce) };
  }
  return rows;
}

const logged = (rows, log) => rows.map(({ y, bounce }) => ({ y: log(y), bounce }));
const anyGame = fc.record({
  gravity: fc.integer({ min: 2003, max: 9000 }).map((value) => value / 9973),
  power: fc.integer({ min: 50_000, max: 110_000 }).map((value) => -value / 9973),
  bounce: fc.constantFrom('delayed', 'immediate', 'instant'),
  ceiling: fc.constantFrom('stop', 'slide', 'open'),
  cap: fc.constantFrom(Infinity, 9.137, 12),
});

describe('fitTrace', () => {
  it.each([
    ['every digit', (y) => y, 1e-6],
    ['float32', Math.fround, 0.01],
  ])('foretells another flight of any game from a log with %s', (_, log, allowed) => {
    const property = fc.property(anyGame, (game) => {
      const rows = logged(play(game), log);
      const fit = fitTrace(rows);
      expect([fit.isClose, fit.error]).toEqual([true, misfit(fit, rows)]);
      expect(misfit(fit, play(game, 2, 300))).toBeLessThan(allowed);
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it.each([
    ['two decimals', (y) => Number(y.toFixed(2))],
    ['whole pixels', Math.floor],
  ])('finds the constants as they were typed, from %s', (_, log) => {
    const perSecond = { gravity: 1230 / 3600, power: -370 / 60, bounce: 'delayed', ceiling: 'slide', cap: 550 / 60 };
    expect(fitTrace(logged(play(perSecond), log))).toMatchObject({
      cosmo: { y: 200, velocity: 0, gravity: 1230 / 3600, bouncePower: -370 / 60 },
      rules: { bounce: 'delayed', ceiling: 'slide', maxFallSpeed: 550 / 60 },
      isClose: true,
      notes: [],
    });
    const { cosmo, rules } = fitTrace(logged(play({ ...PLAIN, bounce: 'instant', top: -24 }), log));
    expect([cosmo.bouncePower, rules]).toEqual([-7.5, { bounce: 'instant', ceiling: 'stop', ceilingY: -24 }]);
  });

  it.each([
    ['down', { move: (y, velocity) => Math.floor(y + velocity) }],
    ['down, with a delay and a cap', { move: (y, velocity) => Math.floor(y + velocity), bounce: 'delayed', cap: 9 }],
    ['toward zero', { move: (y, velocity) => y + Math.trunc(velocity), bounce: 'instant', ceiling: 'slide' }],
    ['to the nearest', { move: (y, velocity) => Math.round(y + velocity), gravity: 0.375 }],
  ])('writes a table for a game that rounds y %s', (_, change) => {
    const fit = fitTrace(play({ ...PLAIN, ...change }));
    expect(fit.notes).toContain('the game rounds y in each frame, so its motion is a table');
    expect([fit.error, misfit(fit, play({ ...PLAIN, ...change }, 2, 300))]).toEqual([0, 0]);
  });

  it.each([
    ['smoothly', {}, (y) => Number(y.toFixed(2))],
    ['in whole pixels', { move: (y, velocity) => Math.floor(y + velocity) }, (y) => y],
  ])('writes a table for a game that moves %s before gravity acts', (_, change, log) => {
    const game = { ...PLAIN, ...change, bounce: 'instant', afterStop: -PLAIN.gravity };
    const fit = fitTrace(logged(play(game), log));
    expect(fit.notes.join()).toContain('so its motion is a table');
    expect(misfit(fit, play(game, 2, 300))).toBeLessThan(1e-9);
  });

  it.each([
    ['a steady fall with a hop', ({ y }, tap) => ({ y: y + (tap ? -25 : 1.5) })],
    ['a hop a frame late', ({ y, v }, tap) => ({ y: Math.max(0, y + (v ? -20 : 2)), v: tap })],
    ['a timed climb', ({ y, since }) => ({ y: Math.max(0, y + (since < 8 ? -5 : 2)) })],
    ['a curved climb', ({ y, since }) => ({ y: y + (since < 12 ? -5 * (1 - Math.cos(since / 4)) : 3) })],
    [
      'a climb, and then gravity',
      ({ y, since }) => ({ y: y + (since < 6 ? -6 : since > 60 ? 9 : Math.min(9, 0.3 * (since - 5))) }),
    ],
    ['drag after a tap that sets the speed', ({ y, v }, tap) => ({ v: (v = 0.95 * ((tap ? -9 : v) + 0.5)), y: y + v })],
    [
      'a ceiling that throws back',
      ({ y, v }, tap) => ((v = (tap ? -8 : v) + 0.5), y + v < 0 ? { y: 0, v: 3 } : { y: y + v, v }),
    ],
    [
      'a move before gravity',
      ({ y, v }, tap) => ((v = tap ? -7 : v), y + v < 0 ? { y: 0, v: 0 } : { y: y + v, v: Math.min(v + 0.4, 9) }),
    ],
  ])('foretells another flight of %s', (_, update) => {
    for (const seed of [1, 2, 3]) {
      const fit = fitTrace(fly(update, seed));
      expect([fit.isClose, misfit(fit, fly(update, seed + 10, 400)) < 1e-6]).toEqual([true, true]);
    }
  });

  it.each(['open', 'stop', 'slide'])(
    'fits a Rect that cuts y toward zero under a ceiling that is %s, and doubts the ceiling',
    (ceiling) => {
      const game = { ...PLAIN, ceiling, move: (y, v) => Math.trunc(y + v) + 0 };
      const fit = fitTrace(play(game), { rules: { ceiling } });
      const hovering = fly(
        ({ y, v }, tap) => ({ v: (v = (tap ? game.power : v) + game.gravity), y: Math.floor(y + v + 1e-9) }),
        2,
      );
      expect([
        fit.isClose,
        misfit(
          fit,
          hovering.slice(
            0,
            hovering.findIndex(({ y }) => y <= 0),
          ),
        ),
      ]).toEqual([true, 0]);
      expect(fit.unsure.includes('ceiling')).toBe(fit.error > 0);
    },
  );

  it.each([
    [true, undefined, ['touching', 'pipeTest']],
    [false, undefined, ['ceiling', 'touching', 'pipeTest']],
    [false, { ceiling: 'fatal', pipeTest: 'last' }, ['touching']],
    [false, { ceiling: 'stop', touching: 'safe', unsure: ['ceiling', 'shape'] }, ['ceiling', 'pipeTest', 'shape']],
    [true, { touching: 'safe', unsure: ['ceiling'] }, ['pipeTest']],
  ])('lists the rules that neither the flight nor the known ones show (%#)', (touchesCeiling, rules, unsure) => {
    const fit = fitTrace(play(PLAIN).slice(touchesCeiling ? 0 : 600), { rules });
    expect([fit.unsure, fit.rules.unsure]).toEqual([unsure, undefined]);
  });

  it('takes gravity from a capped fall, and so flies a move before gravity to the last bit', () => {
    const update = ({ y, v }, tap) => (
      (v = tap ? -7 : v),
      y + v < 0 ? { y: 0, v: 0 } : { y: y + v, v: Math.min(v + 0.4, 9) }
    );
    expect([1, 2, 3, 4].map((seed) => fitTrace(fly(update, seed)).error)).toEqual([0, 0, 0, 0]);
  });

  it('finds a floor that stops, and a height above which taps are ignored', () => {
    const rows = play({ ...PLAIN, ceiling: 'open', floor: 500, ignoresAbove: -40 });
    const fit = fitTrace(rows);
    expect(fit).toMatchObject({ restsAt: 500, rules: { floor: 'stop', noBounceAbove: -40 }, isClose: true });
    expect(misfit(fit, rows)).toBeLessThan(1e-9);
  });

  it('says what the recording did not show, and keeps the known rules that it does not contradict', () => {
    const hovering = play(PLAIN).slice(600);
    const rules = { ceiling: 'fatal', ceilingY: -5, maxFallSpeed: 40, noBounceAbove: 0, touching: 'fatal' };
    const fit = fitTrace(hovering, { rules: { ...rules, bounce: 'delayed' } });
    expect(fit.rules).toEqual({ ...rules, bounce: 'immediate' });
    expect(fit.notes).toEqual([expect.stringContaining('no ceiling'), expect.stringContaining('no cap')]);
    const contradicted = fitTrace(play({ ...PLAIN, ceiling: 'open' }), { rules: { ...rules, maxFallSpeed: 5 } });
    expect(contradicted.rules).toEqual({ bounce: 'immediate', ceiling: 'open', touching: 'fatal' });
    const tap = hovering.findIndex(({ bounce }, row) => bounce && row > 4);
    expect(fitTrace(logged(hovering.slice(tap - 4, tap + 12), Math.floor)).notes.join()).toContain(
      'too short to settle gravity',
    );
  });

  const rows = play(PLAIN, 1, 300);
  const shifted = (by) => rows.map(({ y }, row) => ({ y, bounce: rows[row + by]?.bounce ?? false }));
  const resting = (y) => Array.from({ length: 30 }, () => ({ y, bounce: false }));
  it.each([
    [
      'a variable time step',
      play({ ...PLAIN, move: (y, v, dice) => y + v * (0.8 + 0.4 * dice) }),
      'The time step may vary',
    ],
    [
      'noise',
      rows.map((_, row) => ({ y: 50 * Math.sin(row * row), bounce: row % 17 === 0 })),
      'The time step may vary',
    ],
    [
      'a ceiling that throws back',
      fly(({ y, v }, tap) => ((v = (tap ? -8 : v) + 0.5), y + v < 0 ? { y: 0, v: -v / 2 } : { y: y + v, v })),
      'what the game does near y = 0',
    ],
    [
      'taps that add speed under drag',
      fly(({ y, v }, tap) => ({ v: (v = 0.9 * (v + 0.6 - 12 * tap)), y: y + v })),
      'as under drag',
    ],
    ['a y that points up', logged(rows, (y) => 500 - y), 'y points up'],
    ['taps that are logged late', shifted(-1), "log y before the frame's update"],
    ['taps that are logged early', shifted(3), 'first move y 3 or 4 rows later'],
    [
      'ties that round either way',
      play({ ...PLAIN, gravity: 0.25, move: (y, v) => Math.round(y + v - (y < 300 ? 1e-6 : 0)) }),
      'rounded now this way',
    ],
    ['a restart', [...rows, ...rows], 'breaks in row 300'],
    ['a wait for the start', [...resting(200), ...rows], 'stands still until row 30'],
    ['a rest after the crash', [...rows, ...resting(rows.at(-1).y)], 'stands still from row 299'],
  ])('calls the fit to %s poor, with its true error and the cause', (_, bad, cause) => {
    const fit = fitTrace(bad);
    expect(fit).toMatchObject({ isClose: false, error: misfit(fit, bad), notes: [expect.stringContaining(cause)] });
  });

  it('names a log of the button in place of the taps, only if that explains it', () => {
    const heights = Array.from({ length: 120 }, (_, row) => 200 + ((row % 20) * ((row % 20) - 20)) / 2);
    const held = heights.map((y, row) => ({ y, bounce: row % 20 < 4 }));
    expect(fitTrace(held).notes[0]).toContain('in which the button is down');
    expect(fitTrace(held.map(({ y, bounce }, row) => ({ y: y + 50 * Math.sin(row * row), bounce }))).isClose).toBe(
      false,
    );
  });

  it.each([
    [rows.slice(0, 5), 'at least 12 rows, found 5: record about 20 seconds'],
    [rows.slice(0, 20), 'found no tap: record'],
    [rows.map(({ y }) => ({ y, bounce: true })), 'frames without a tap'],
    [logged(rows, () => 7), 'a y that moves'],
    [Array(MAX_FIT_ROWS + 1).fill(rows[0]), `at most ${MAX_FIT_ROWS} rows`],
  ])('refuses a log that cannot be fitted, and says what to record (%#)', (bad, message) => {
    expect(() => fitTrace(bad)).toThrow(message);
  });
});
