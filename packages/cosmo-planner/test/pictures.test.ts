import { parseLevel } from '@games/cosmo-physics';
import { cosmoFly, cosmoStart } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAdvisor, generateLevel, safeHeights, solve } from '../src';
import { nextUp } from '../src/model/doubles';
import { passChance } from '../src/people';
import { renderSvg } from '../src/svg';
import { shadedHeights } from '../src/svg/shading';
import { windowsOfTaps } from '../src/svg/tap-windows';
import { fitted, named, smallLevels, truthOf, xOf } from './levels';

const lastFrameOf = (level) => cosmoFly(level, solve(level).bounces).frameNumber - 1;

describe('safeHeights', () => {
  it('holds exactly the heights from which the exhaustive search passes', () => {
    const property = fc.property(smallLevels, fc.nat(), (level, pick) => {
      // Beside a pipe, and above the screen, the ranges also leave out heights that no flight can be at.
      fc.pre(!level.rules?.motion);
      const all = safeHeights(level);
      const frameNumber = pick % Math.min(3, all.length);
      const x = xOf(level, frameNumber);
      fc.pre(level.pipes.every(({ position }) => position > x + level.cosmo.width + 5));
      const passesFrom = (y) =>
        truthOf(level, { from: { ...cosmoStart(level), frameNumber, x, y, velocity: level.cosmo.bouncePower } })
          .passable;
      const floor = level.canvasHeight - level.groundHeight - level.cosmo.height - (level.rules?.hitboxOffset?.y ?? 0);
      const ends = all[frameNumber]
        .slice(0, 2)
        .flatMap(([least, most]) => [least, most, -nextUp(-least), nextUp(most)]);
      for (const y of [floor / 2, ...ends].filter(
        (height) => height > (level.rules?.ceilingY ?? 0) && height < floor - 1,
      )) {
        expect(all[frameNumber].some(([least, most]) => least <= y && y <= most)).toBe(passesFrom(y));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('holds each height that a passing flight bounces from, and none before a wall', () => {
    const level = named('touches-both-edges');
    const ranges = safeHeights(level);
    expect(solve(level).bounces.every((frame) => ranges[frame + 1].length > 0)).toBe(true);
    expect(safeHeights(named('gap-smaller-than-hitbox')).slice(0, 69).flat()).toEqual([]);
  });
});

describe('renderSvg', () => {
  it('says that no attempt passes only of an impassable level', () => {
    const draw = (level) => renderSvg({ ...level, frameTime: 16 }, { deaths: {}, safeHeights: false });
    const tight = { ...generateLevel({ seed: 3, pipes: 8, margin: 0 }), frameTime: 16 };
    expect(passChance(tight).chance).toBe(0);
    expect(draw(tight)).toContain('; under 0.001% of attempts pass');
    expect(draw(named('next-gap-out-of-reach'))).toContain('; 0% of attempts pass');
  });

  const level = fitted(1, 3, 0.1);
  const part = (svg, name) => svg.match(new RegExp(`class="${name}"[^>]* (?:d|points)="([^"]*)"`))[1];

  it('draws the flight, each bounce, each pipe and the safe heights', () => {
    const solution = solve(level);
    const svg = renderSvg(level, { solution });
    expect(part(svg, 'bounces').match(/M/g)).toHaveLength(solution.bounces.length);
    expect(part(svg, 'pipes').match(/M/g)).toHaveLength(6);
    expect(part(svg, 'flight').split(' ')).toHaveLength(safeHeights(level).length + 1);
    expect(part(svg, 'safe')).toMatch(/^M/);
    expect(part(renderSvg(level, { safeHeights: false }), 'safe')).toBe('');
  });

  it('colours the pipe that sets the limit, and only if that is known', () => {
    const easy = fitted(1, 4, 25);
    const pipes = easy.pipes.map((pipe, index) => (index === 2 ? fitted(1, 4, 1).pipes[2] : pipe));
    const svg = renderSvg({ ...easy, pipes }, { safeHeights: false });
    expect(svg).toContain('limited by pipe 3');
    expect(Number(part(svg, 'limit').match(/^M(\S+)/)[1])).toBeCloseTo(pipes[2].position, 1);
    expect(renderSvg(easy, { solution: solve(easy), safeHeights: false })).not.toContain('limit');
    expect(renderSvg(named('next-gap-out-of-reach'))).toMatch(/class="limit"[^]*blocking pipe/);
  });

  it.each(['delayed', 'immediate', 'instant'])("finds each tap's window under a bounce that is %s", (bounce) => {
    const level = parseLevel(fitted(2, 2, 6, { bounce }));
    const { bounces } = solve(level, { objective: 'safest' });
    const windows = windowsOfTaps(level, bounces, {});
    expect(windows.map(({ tap }) => tap.frameNumber)).toEqual(bounces);
    windows.forEach(({ states }, index) => {
      const canLandIn = (frame) => {
        let after;
        cosmoFly(level, (state) => {
          if (state.frameNumber === frame + 1) after = state;
          return state.frameNumber === frame || bounces.slice(0, index).includes(state.frameNumber);
        });
        return frame > (bounces[index - 1] ?? -1) && after !== undefined && solve(level, { from: after }).passable;
      };
      const frames = states.map(({ frameNumber }) => frameNumber).filter((frame) => frame < lastFrameOf(level));
      expect(frames.every(canLandIn)).toBe(true);
      expect([frames[0] - 1, frames.at(-1) + 1].some(canLandIn)).toBe(false);
    });
    expect(part(renderSvg(level, { tapWindows: true }), 'windows').match(/M/g)).toHaveLength(bounces.length);
    expect(renderSvg(level)).not.toContain('window');
  });

  it.each([
    [{ bounce: 'immediate', noBounceAbove: 60 }],
    [{ bounce: 'instant' }],
    [{ bounce: 'instant', ceiling: 'slide', floor: 'stop' }],
    [{ bounce: 'instant', ceiling: 'fatal', hitboxOffset: { x: -9, y: -9 }, pipeTest: 'before-pipes-move' }],
    [{ bounce: 'instant', ceiling: 'open', noBounceAbove: 30, pipeTest: 'before-cosmo-moves' }],
  ])('shades the heights at which a bounce still passes under %j', (rules) => {
    const level = parseLevel(fitted(3, 2, 12, rules));
    const advise = createAdvisor(level);
    const shaded = shadedHeights(level, {});
    const wrong = [];
    shaded.slice(0, -2).forEach((ranges, frameNumber) => {
      const x = level.cosmo.x + frameNumber * level.pipeSpeed;
      // Beside a pipe the shading also leaves out heights that have crashed already.
      const isBeside = level.pipes.some(({ position }) => Math.abs(position - x) < 40);
      for (let y = 0.37; y < 200; y += 3) {
        const isShaded = ranges.some(([least, most]) => least <= y && y <= most);
        const passes = y > (rules.noBounceAbove ?? -1) && advise({ frameNumber, y, velocity: 0 }).bounce;
        if (isShaded ? !passes : passes && !isBeside) wrong.push([frameNumber, y]);
      }
    });
    expect([wrong, shaded.flat().length > 20]).toEqual([[], true]);
  });

  it('says what the shading means under a motion table', () => {
    const motion = [
      { velocity: 0, fall: 0, bounce: 1 },
      { velocity: -4, fall: 0, bounce: 1 },
    ];
    expect(
      renderSvg({
        ...level,
        cosmo: { ...level.cosmo, velocity: 0 },
        pipes: [{ position: 60, topHeight: 20, gap: 200 }],
        rules: { motion },
      }),
    ).toContain('can still pass at velocity -4');
  });

  it('marks where the longest flight of an impassable level ends', () => {
    const svg = renderSvg(named('next-gap-out-of-reach'));
    expect(svg).toContain('blocked in frame 45 by pipe 2');
    expect(part(svg, 'spot')).toMatch(/^M156 /);
    expect(renderSvg({ ...named('gap-too-narrow-for-one-arc'), mapName: undefined })).toContain(
      '<title>Cosmo level. Impassable',
    );
  });

  it.each([[0], [{}], [{ passable: true, bounces: [] }], [{ passable: false }]])(
    'refuses %j as a solution',
    (solution) => {
      expect(() => renderSvg(level, { solution })).toThrow('solution: expected a result of solve');
    },
  );

  describe('under further rules', () => {
    const plain = {
      cosmo: { x: 20, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 20, height: 10 },
      pipes: [{ position: 60, topHeight: 40, gap: 150, width: 8, offsets: [0, 5, -10] }],
      pipeSpeed: 4,
      pipeWidth: 18,
      canvasHeight: 250,
      groundHeight: 20,
    };
    const tightest = { frame: 2, pipeIndex: 0, edge: 'top' };
    const draw = (rules, changes = {}) =>
      renderSvg(
        { ...plain, rules },
        { solution: { passable: true, bounces: [], margin: 1, tightest, ...changes }, safeHeights: false },
      );

    it("draws a pipe's own width, its sweep, and its gap as Cosmo meets it", () => {
      const svg = draw({ pipes: 'individual' });
      expect(part(svg, 'sweep')).toBe('M60 30h8v15h-8zM60 180h8v15h-8z');
      // The middle of the hitbox is at 62 after frame 7, and at 66 after frame 8.
      expect(part(svg, 'pipes').match(/M\d+ 0h\d+v\d+/g)).toEqual(['M60 0h4v45', 'M64 0h4v30']);
      expect(draw({})).not.toContain('sweep');
    });

    it.each([
      [{}, 'M32 103h20v10h-20z'],
      [{ hitboxOffset: { x: -10, y: -5 } }, 'M22 98h20v10h-20z'],
      [{ pipeTest: 'before-pipes-move' }, 'M28 103h20v10h-20z'],
      [{ pipeTest: 'before-cosmo-moves' }, 'M32 101.5h20v10h-20z'],
    ])('puts the hitbox where %j tests it', (rules, spot) => {
      expect(part(draw(rules), 'spot')).toBe(spot);
    });

    it('draws the ceiling, the line of no bounce and a floor that stops', () => {
      const svg = draw({ ceiling: 'fatal', ceilingY: -30, noBounceAbove: 110, floor: 'stop' }, { bounces: [0, 9] });
      expect([part(svg, 'ceiling'), part(svg, 'no-bounce')]).toEqual(['M8 -40h440v10h-440z', 'M8 115h440']);
      expect(part(svg, 'bounces').match(/M/g)).toHaveLength(1);
      expect(svg).toMatch(/floor is safe[^]*ceiling is fatal/);
    });

    it('marks no spot where nothing can be hit', () => {
      const svg = draw({ floor: 'stop' }, { margin: Infinity });
      expect([part(svg, 'spot'), svg.includes('Infinity')]).toEqual(['', false]);
    });
  });

  it('keeps a name as text', () => {
    const svg = renderSvg({ ...level, mapName: '</title><script>"&\u0000\ud800 Ž😀' });
    expect(svg).toContain('&lt;/title&gt;&lt;script&gt;&quot;&amp;\uFFFD\uFFFD Ž😀');
    expect(svg).not.toContain('<script');
  });
});
