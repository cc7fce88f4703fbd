import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { levelWarnings, parseGame, perFrame } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { tapWindow } from '@games/cosmo-planner';
import { describe, expect, it } from 'vitest';
import { FALL, SCROLL, speedAt, TIMER, withEndless, withRules } from '../src/cosmo/endless/constants';
import { designOf, editableGame, readDesign, withoutEntry, withTyped } from '../src/cosmo/endless/design';
import { OWN_GAME } from '../src/cosmo/endless/games';
import { packDesign, unpackDesign } from '../src/cosmo/endless/link';
import { inPageTerms } from '../src/cosmo/endless/page-terms';
import { narrowestGapOf, tourOf, withNarrowestGap } from '../src/cosmo/endless/stages';
import { inUnit, withFrameRate } from '../src/cosmo/endless/units';
import { Draft } from '../src/storage/draft';

const gymnasium = games['flappy-bird-gymnasium'];
const [GRAVITY, BOUNCE] = FALL;

const ordersOf = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

describe('units', () => {
  const typing = (constant, value, unit) => (design) => withTyped(design, constant, value, unit);
  const atRate = (fps) => (design) => ({
    ...design,
    game: withFrameRate(design.game, fps, (path) => design.perSecond.includes(path)),
  });
  const timed = withEndless(OWN_GAME, { spacing: undefined, every: 70 });

  it.each([24, 59.94, 144])(
    'give one game at %d frames a second, in whatever order the fields are filled in',
    (fps) => {
      const edits = [
        atRate(fps),
        typing(GRAVITY, 900, 'second'),
        typing(BOUNCE, 7.5, 'frame'),
        typing(SCROLL, 130, 'second'),
        typing(TIMER, { min: 1.1, max: 1.5 }, 'second'),
      ];
      const { cosmo, pipeSpeed, endless } = perFrame(
        {
          ...timed,
          cosmo: { ...timed.cosmo, gravity: 900, bouncePower: -300 },
          pipeSpeed: 130,
          endless: { ...timed.endless, every: { min: 1.1, max: 1.5 } },
        },
        { fps },
      );
      for (const order of ordersOf(edits)) {
        const { game } = order.reduce((design, edit) => edit(design), designOf(timed, 'tap'));
        expect(parseGame(game)).toEqual({
          ...OWN_GAME,
          cosmo: { ...cosmo, bouncePower: -7.5 },
          pipeSpeed,
          endless,
          frameTime: 1000 / fps,
        });
      }
    },
  );

  it('leave what was not typed in seconds as it is in a frame', () => {
    const { game } = atRate(60)(designOf(gymnasium, 'tap'));
    expect([game, inUnit(GRAVITY, 'second').read(game)]).toEqual([{ ...gymnasium, frameTime: 1000 / 60 }, 3600]);
  });

  it('follow a speed that moves up its list', () => {
    const paths = [0, 1, 10].map((index) => speedAt(index).path);
    expect(withoutEntry([SCROLL.path, ...paths], 'rules.speeds', 1)).toEqual([SCROLL.path, paths[0], speedAt(9).path]);
  });
});

it('opens older storage whose edits pass through a constant in the wrong unit', () => {
  const saved = {
    version: 2,
    original: OWN_GAME,
    steps: [[JSON.stringify(OWN_GAME).indexOf('0.5'), '0.5', '900']],
    position: 1,
  };
  const draft = Draft.fromJSON(saved, (value) => readDesign(value, 'hold'));
  const again = Draft.fromJSON(JSON.parse(JSON.stringify(draft)), (value) => readDesign(value, 'tap'));
  expect([again.original, again.value.game.cosmo.gravity]).toEqual([designOf(OWN_GAME, 'hold'), 900]);
});

describe('a link', () => {
  const design = designOf(gymnasium, 'hold', ['cosmo.gravity']);

  it.each([
    ['link-v1', (game) => designOf(game, 'tap')],
    ['link-v2', ({ version, ...rest }) => version === 2 && rest],
  ])('opens as %s was shared', async (name, expected) => {
    const packed = JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'))
      .split('/')
      .at(-1);
    expect(await unpackDesign(packed)).toEqual(expected(JSON.parse(gunzipSync(Buffer.from(packed, 'base64url')))));
  });

  it('is refused if a newer page made it', async () => {
    const packed = gzipSync(JSON.stringify({ version: 3, ...design })).toString('base64url');
    await expect(unpackDesign(packed)).rejects.toThrow('newer version');
  });

  it('opens as the same design or not at all, however it is damaged', async () => {
    const packed = await packDesign(design);
    expect(await unpackDesign(packed)).toEqual(design);
    for (let at = 0; at < packed.length; at += 7) {
      await expect(unpackDesign(packed.slice(0, at))).rejects.toThrow();
      const mistyped = packed.slice(0, at) + (packed[at] === 'A' ? 'B' : 'A') + packed.slice(at + 1);
      expect(await unpackDesign(mistyped).catch(() => design)).toEqual(design);
    }
  });
});

describe('stages', () => {
  const ramp = (first, ...later) =>
    withEndless(gymnasium, { gap: first, stages: later.map((gap, index) => ({ after: 50 * (index + 1), gap })) });

  it.each([
    [[100, 90, 60], 69, [100, 90, 69]],
    [[100, 65, 60], 69, [100, 69, 69]],
    [[100, 90, 80], 69, [100, 90, 69]],
    [[100, { min: 60, max: 80, step: 10 }], 69, [100, { min: 69, max: 89, step: 10 }]],
  ])('with gaps of %j stay a ramp when the narrowest becomes %d', (gaps, least, expected) => {
    const game = parseGame(withNarrowestGap(ramp(...gaps), least));
    expect([game, narrowestGapOf(game)]).toEqual([ramp(...expected), least]);
  });

  it('all count in the tap window, however late they come', () => {
    const late = withRules(withEndless(gymnasium, { stages: [{ after: 5000, gap: 72 }] }), {
      speeds: [{ after: 3, pipeSpeed: 4.5 }],
    });
    const { level, placeOf } = tourOf(late);
    const { frames, pipeIndex } = tapWindow(level);
    expect(frames).toBeLessThan(tapWindow(tourOf(gymnasium).level).frames);
    expect(placeOf(pipeIndex)).toBeGreaterThanOrEqual(5000);
    expect(level.pipes.map(({ gap }) => gap)).toEqual(
      level.pipes.map((_, index) => (placeOf(index) < 5000 ? 100 : 72)),
    );
    expect(level.rules.speeds).toEqual(late.rules.speeds);
  });
});

it.each([
  [{ ...OWN_GAME, cosmo: { ...OWN_GAME.cosmo, y: 900 } }, /^“Start y” starts/],
  [
    { ...OWN_GAME, pipeSpeed: 200, cosmo: { ...OWN_GAME.cosmo, gravity: 900 } },
    /^“Gravity”, “Scroll speed”: .* choose “Pixels a second”/,
  ],
  [withRules(OWN_GAME, { speeds: [{ after: 3, pipeSpeed: 300 }] }), /^“Speed 1”: /],
  [withEndless(OWN_GAME, { maxJump: 5 }), /^“Largest jump” is less than “Top of the gap”/],
  [
    withRules(games['pygame-learning-environment'], { maxFallSpeed: 9 }),
    /^“Fall cap” has no effect: the table of motion/,
  ],
])('words a warning by the fields of the page (%#)', (game, words) => {
  const text = inPageTerms(levelWarnings(editableGame(game))[0].message);
  expect(text).toMatch(words);
  expect(text).not.toMatch(/[a-z][A-Z]|\w\.\w|--/);
});
