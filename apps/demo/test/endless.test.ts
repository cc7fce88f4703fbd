import { parseGame, parseLevel, simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { solve } from '@games/cosmo-planner';
import { describe, expect, it } from 'vitest';
import { readChoice, writeChoice } from '../src/cosmo/endless/choice-text';
import { withEndless } from '../src/cosmo/endless/constants';
import { Cruise } from '../src/cosmo/endless/cruise';
import { endlessJobs } from '../src/cosmo/endless/endless-jobs';
import { GAME_NAMES, presetOf, sampleOf, viewableGame } from '../src/cosmo/endless/games';
import { endlessScenes, pipesPassed, stillScene } from '../src/cosmo/endless/scenes';
import { xAt } from '../src/cosmo/stage/scroll';

const gymnasium = games['flappy-bird-gymnasium'];

it.each(GAME_NAMES)('knows %s again once it has been stored', (name) => {
  expect(presetOf(viewableGame(JSON.parse(JSON.stringify(games[name]))))).toBe(name);
});

describe('what a game draws, as text', () => {
  it.each([
    [' 162.5 ', 162.5],
    ['144,  164', [144, 164]],
    ['100 To 170', { min: 100, max: 170 }],
    ['100-170 by 10', { min: 100, max: 170, step: 10 }],
    ['-20 to -5 by .5', { min: -20, max: -5, step: 0.5 }],
  ])('reads %j', (text, choice) => {
    expect(readChoice(text)).toEqual(choice);
    expect(readChoice(writeChoice(choice))).toEqual(choice);
  });

  it.each(['', '165,6', '144 164', '100 to', '12px', '1, 2 to 3', 'Infinity'])('refuses %j', (text) => {
    expect(readChoice(text)).toBeUndefined();
  });
});

describe('the endless flight', () => {
  it.each([
    ['of whole numbers', gymnasium],
    ['whose speed rounds', games.floppybird],
    ['with a table of motion', games['pygame-learning-environment']],
  ])('is one unbroken flight through pipes that are really drawn, in a game %s', (_name, input) => {
    const game = parseGame(input);
    const judgement = endlessJobs.judge(game, () => {});
    const cruise = new Cruise(stillScene(sampleOf(game)), true);
    const [pipes, bounces, heights] = [[], [], []];
    for (let frame = 0; cruise.received < 8; frame++) {
      while (cruise.wanted !== null)
        cruise.receive(endlessJobs.scene({ game, judgement, seed: 1, index: cruise.wanted }));
      const { scene, state } = cruise;
      const right = game.cosmo.x + frame * game.pipeSpeed - state.x;
      scene.level.pipes.forEach(
        (pipe, index) => (pipes[scene.pipesBefore + index] ??= { ...pipe, position: pipe.position + right }),
      );
      if (cruise.bounces.has(cruise.frame)) bounces.push(frame);
      heights.push(state.y);
      cruise.advance(game.frameTime);
    }
    const { trace, pipesPassed: passed } = simulate(parseLevel({ ...game, pipes }), bounces, { trace: true });
    expect(trace.slice(0, heights.length).map(({ y }) => y)).toEqual(heights);
    expect(Math.abs(pipesPassed(cruise.scene, cruise.state) - passed)).toBeLessThanOrEqual(1);
    expect(cruise.state.x).toBeLessThan((heights.length * game.pipeSpeed) / 2);
    const spacings = new Set(
      pipes.slice(1).map(({ position }, index) => (position - pipes[index].position).toFixed(3)),
    );
    expect(spacings).toEqual(new Set([game.endless.spacing].flat().map((spacing) => spacing.toFixed(3))));
  });

  it('follows a limit on the jump, stages and speeds from scene to scene', () => {
    const game = parseGame({
      ...withEndless(gymnasium, { maxJump: 20, stages: [{ after: 30, gap: 120 }] }),
      rules: { ...gymnasium.rules, speeds: [{ after: 25, pipeSpeed: 5 }] },
    });
    const judgement = endlessJobs.judge(game, () => {});
    const dealt = sampleLevel(game, { seed: 1, pipes: 300 }).pipes;
    const shapes = (pipes) => pipes.map(({ topHeight, gap }) => [topHeight, gap]);
    for (let index = 0; index < 4; index++) {
      const { level, states, pipesBefore } = endlessJobs.scene({ game, judgement, seed: 1, index });
      expect(shapes(level.pipes)).toEqual(shapes(dealt.slice(pipesBefore, pipesBefore + level.pipes.length)));
      expect(states.at(-1)).toMatchObject({ status: 'flying', x: xAt(level, states.length - 1) });
    }
  });

  it('is the same when a scene is asked for again', () => {
    const request = { game: gymnasium, judgement: endlessJobs.judge(gymnasium, () => {}), seed: 2, index: 2 };
    expect(endlessJobs.scene(request)).toEqual(endlessJobs.scene(request));
  });

  it('shows a crash rather than hide it', () => {
    const scenes = [...endlessScenes(gymnasium, () => false, 1)];
    expect(scenes.map(({ states, last }) => states[last].status)).toEqual(['crashed']);
  });
});

it.each([
  games['coding-train'],
  withEndless(gymnasium, { gap: 68 }),
  withEndless(gymnasium, { stages: [{ after: 110, gap: 30 }] }),
])('flies the last seconds of a killing run, as far as any flight can (%#)', (game) => {
  const judgement = endlessJobs.judge(game, () => {});
  const cruise = new Cruise(stillScene(sampleOf(game)), true);
  cruise.receive(endlessJobs.scene({ game, judgement, seed: 1, index: 0 }));
  const start = cruise.frame;
  while (cruise.playing) cruise.advance(100);
  expect((cruise.frame - start) * game.frameTime).toBeLessThan(6100);
  expect([cruise.wanted, cruise.frame - 1]).toEqual([null, solve(judgement.level).blockedFrame]);
  cruise.setPlaying(true);
  expect(cruise.frame).toBe(start);
});
