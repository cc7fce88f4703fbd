// Proofs as 0.2.0 wrote them under many rules, each beside its level or game.
import { readFileSync } from 'node:fs';
import { parseGame, parseLevel, sampleLevel, simulate } from '@games/cosmo-physics';
import { expect, it } from 'vitest';
import { verifyProof } from '../src';
import { createEndlessPilot, verifyEndless } from '../src/endless';

const read = (name) => JSON.parse(readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8'));

it.each(read('proofs-v2-rules.json'))('accepts the saved proof for $name', ({ level, proof }) => {
  expect(parseLevel(level)).toStrictEqual(level);
  expect(verifyProof(level, proof)).toBe(true);
});

it.each(read('endless-proofs-v1-rules.json'))('accepts, and flies by, the saved proof for $name', ({ game, proof }) => {
  expect(parseGame(game)).toStrictEqual(game);
  expect(verifyEndless(game, proof)).toBe(true);
  const level = sampleLevel(game, { seed: 1, pipes: 10 });
  expect(simulate(level, createEndlessPilot(game, { proof })).state.status).toBe('passed');
});
