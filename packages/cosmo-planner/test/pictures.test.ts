import { cosmoStart } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { safeHeights, solve } from '../src';
import { nextUp } from '../src/search/doubles';
import { renderSvg } from '../src/svg';
import { fitted, named, smallLevels, truthOf } from './levels';

describe('safeHeights', () => {
  it('holds exactly the heights from which the exhaustive search passes', () => {
    const property = fc.property(smallLevels, fc.nat(), (level, pick) => {
      // Beside a pipe, and above the screen, the ranges also leave out heights that no flight can be at.
      const all = safeHeights(level);
      const frameNumber = pick % Math.min(3, all.length);
      let { x } = level.cosmo;
      for (let frame = 0; frame < frameNumber; frame++) x += level.pipeSpeed;
      fc.pre(level.pipes.every(({ position }) => position > x + level.cosmo.width));
      const passesFrom = (y) =>
        truthOf(level, { from: { ...cosmoStart(level), frameNumber, x, y, velocity: level.cosmo.bouncePower } })
          .passable;
      const floor = level.canvasHeight - level.groundHeight - level.cosmo.height;
      const ends = all[frameNumber]
        .slice(0, 2)
        .flatMap(([least, most]) => [least, most, -nextUp(-least), nextUp(most)]);
      for (const y of [floor / 2, ...ends].filter((height) => height > 0 && height < floor - 1)) {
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

  it('marks where the longest flight of an impassable level ends', () => {
    const svg = renderSvg(named('next-gap-out-of-reach'));
    expect(svg).toContain('blocked in frame 45 by pipe 1');
    expect(part(svg, 'spot')).toMatch(/^M156 /);
    expect(renderSvg({ ...named('gap-too-narrow-for-one-arc'), mapName: undefined })).toContain(
      '<title>Cosmo level. Impassable',
    );
  });

  it.each([[null], [{}], [{ passable: true, bounces: [] }], [{ passable: false }]])(
    'refuses %j as a solution',
    (solution) => {
      expect(() => renderSvg(level, { solution })).toThrow('solution: expected a result of solve');
    },
  );

  it('keeps a name as text', () => {
    const svg = renderSvg({ ...level, mapName: '</title><script>"&\u0000\ud800 Ž😀' });
    expect(svg).toContain('&lt;/title&gt;&lt;script&gt;&quot;&amp;\uFFFD\uFFFD Ž😀');
    expect(svg).not.toContain('<script');
  });
});
