// A full heap ends a process with no error to catch, so these run the built library in a process with a small one.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const SET_UP = `
import { deflateRawSync } from 'node:zlib';
import { createAdvisor, proveImpassable, solve, tapWindow, verifyProof } from '${new URL('../dist/index.js', import.meta.url)}';
const base = { cosmo: { x: 18, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 18, height: 18 }, pipeSpeed: 3, pipeWidth: 18, canvasHeight: 250, groundHeight: 20 };
const moving = (pipes) => ({ ...base, rules: { pipes: 'individual' }, pipes: pipes.map((pipe) => ({ topHeight: 20, gap: 200, offsets: [0, 1], ...pipe })) });
const wide = moving([{ position: 120, width: 6e6 }]);
const shut = { ...base, pipes: [{ position: 120, topHeight: 60, gap: 5 }] };
const swollen = (json, more) => ({ ...proveImpassable(shut), ...more, escapes: deflateRawSync(json).toString('base64') });
const limit = { timeLimitMs: 100 };
`;

it.each([
  ['a moving pipe of two million frames', 'solve(wide).passable', 'true'],
  ['its window, with a time limit', 'tapWindow(wide, limit)', 'time-limit'],
  ['its advisor', 'createAdvisor(wide, limit)', 'time-limit'],
  [
    'thousands of moving pipes that overlap',
    'solve(moving(Array.from({ length: 4000 }, (_, index) => ({ position: 120 + index, width: 1e6 }))), limit)',
    'time-limit',
  ],
  [
    'a very slow pace',
    "solve({ ...base, rules: { floor: 'stop' }, pipes: [{ position: 3e6, topHeight: 170, gap: 40 }] }, { minBounceInterval: 9e5 })",
    'out-of-memory',
  ],
  ['a proof with more rows than frames', "verifyProof(shut, swollen(`[[0,[${'[],'.repeat(1e7)}[]]]]`))", 'false'],
  [
    'a proof with millions of frames',
    "verifyProof(shut, swollen(`[[0,[${'[],'.repeat(1e7)}[]]]]`, { firstFrame: 0, frames: 1e7 + 1 }), limit)",
    'time-limit',
  ],
  ['a proof with one endless number', "verifyProof(shut, swollen(`[[0,[[${'1'.repeat(3e7)}]]]]`))", 'false'],
])('survives %s', async (_, call, outcome) => {
  const script = `${SET_UP} try { console.log(String(${call})); } catch (error) { console.log(error.code); }`;
  const flags = ['--max-old-space-size=192', '--input-type=module', '--eval', script];
  expect((await promisify(execFile)(process.execPath, flags)).stdout.trim()).toBe(outcome);
});
