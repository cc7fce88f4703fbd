import { simulate } from '@games/cosmo-physics';
import { solve } from '@games/cosmo-planner';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { withPipe } from '../src/cosmo/levels';
import { Playback } from '../src/cosmo/flight/playback';

const level = EXAMPLES.easy;

function answer(playback) {
  playback.follow(solve(playback.level, { from: playback.awaitedFrom }).bounces);
}

function onAutopilot() {
  const playback = new Playback(level);
  playback.handOver();
  answer(playback);
  return playback;
}

function runOut(playback) {
  while (playback.playing) playback.advance(50);
}

describe('the clock', () => {
  it.each([30, 60, 75, 144, 240])('plays 62 frames of 16 ms in a second at %i Hz', (rate) => {
    const playback = onAutopilot();
    for (let tick = 0; tick < rate; tick++) playback.advance(1000 / rate);
    expect(playback.frame).toBe(62);
  });

  it('follows the speed', () => {
    const playback = onAutopilot();
    playback.setSpeed(0.25);
    playback.advance(64);
    expect(playback.frame).toBe(1);
  });

  it('does not catch up on the time that a tab was hidden', () => {
    const playback = onAutopilot();
    playback.advance(60_000);
    expect(playback.frame).toBe(6);
  });

  it('stands still while a plan is awaited', () => {
    const playback = new Playback(level);
    playback.handOver();
    playback.advance(100);
    expect(playback.frame).toBe(0);
  });

  it('stops at the end, and plays from the start after that', () => {
    const playback = onAutopilot();
    runOut(playback);
    expect(playback.state.status).toBe('passed');
    playback.play();
    expect([playback.frame, playback.playing]).toEqual([0, true]);
  });
});

describe("a person's flight", () => {
  it('is the one that the physics gives for the same bounces', () => {
    const playback = new Playback(level);
    playback.takeOver();
    playback.bounce();
    playback.advance(5 * 16);
    playback.bounce();
    runOut(playback);
    expect(playback.state).toEqual(simulate(level, [0, 5]).state);
  });

  it('stays in view when a bounce comes after the crash', () => {
    const playback = new Playback(level);
    playback.bounce();
    runOut(playback);
    playback.bounce();
    expect(playback.state.status).toBe('crashed');
  });

  it('can be scrubbed and replayed without loss, and is flown anew from a bounce', () => {
    const playback = new Playback(level);
    playback.bounce();
    playback.advance(5 * 16);
    playback.bounce();
    playback.advance(5 * 16);
    playback.seek(2);
    playback.stepForward();
    playback.play();
    playback.advance(16);
    expect([...playback.bounces]).toEqual([0, 5]);
    playback.bounce();
    expect([[...playback.bounces], playback.states.length]).toEqual([[0, 4], 5]);
  });

  it('is finished by the autopilot', () => {
    const playback = new Playback(level);
    playback.bounce();
    playback.advance(5 * 16);
    const flown = [...playback.states];
    playback.handOver();
    answer(playback);
    expect(playback.states.slice(0, flown.length)).toEqual(flown);
    expect(playback.states.at(-1).status).toBe('passed');
  });

  it('is not replaced by a plan that comes late', () => {
    const playback = new Playback(level);
    playback.handOver();
    playback.takeOver();
    playback.follow([1, 2, 3]);
    expect([playback.pilot, playback.bounces.size]).toEqual(['person', 0]);
  });
});

it('never plays a flight through a pipe that was moved into it', () => {
  const playback = onAutopilot();
  playback.edit(withPipe(level, 0, { position: 200, topHeight: 60, gap: 0 }));
  playback.seek(Infinity);
  expect(playback.state.crash.pipeIndex).toBe(0);
});

it.each([false, true])('takes up a person’s flight where it was left, handed over: %s', (isHandedOver) => {
  const playback = onAutopilot();
  expect(playback.ownFlight).toBeNull();
  playback.takeOver();
  for (let frame = 0; frame < 12; frame++) {
    playback.setBounce(frame === 9);
    playback.stepForward();
  }
  if (isHandedOver) playback.handOver();
  const resumed = new Playback(level);
  resumed.resume(playback.ownFlight);
  expect([resumed.states, resumed.frame, resumed.playing]).toEqual([playback.states, 12, false]);
  expect([resumed.ownFlight, resumed.awaitedFrom]).toEqual([
    { bounces: [9], frames: 12, isHandedOver },
    playback.awaitedFrom,
  ]);
});
