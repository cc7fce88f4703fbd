// A user's tests: the testkit's tables under `node:test`.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { parseLevel, simulate } from '@games/cosmo-physics';
import { solve } from '@games/cosmo-planner';
import { GameSimulator } from '@games/grid-duel';
import { limitedAd, noAd, shortTiebreak, standard, TennisGame, tiebreak } from '@games/tennis-scoring';
import { cosmoVerdictCases, duelLineCases, tennisScoreCases } from '@games/testkit';

for (const { name, level, expected } of cosmoVerdictCases) {
  test(`cosmo: ${name}`, () => {
    const { passable, bounces } = solve(level);
    assert.equal(passable, expected.passable);
    if (passable) assert.equal(simulate(parseLevel(level), bounces).state.status, 'passed');
  });
}

for (const { name, size, contact, moves } of duelLineCases) {
  test(`duel: ${name}`, () => {
    const game = new GameSimulator(size, { contact });
    for (const { player, direction, expected } of moves) assert.deepEqual(game.move(player, direction), expected);
  });
}

const policies = { standard, tiebreak, 'no-ad': noAd, 'limited-ad': limitedAd, 'short-tiebreak': shortTiebreak };

for (const { name, names = ['Ana', 'Bo'], policy, server, points, award, expected } of tennisScoreCases) {
  test(`tennis: ${name}`, () => {
    const players = ['a', 'b'].map((id, side) => ({ id, name: names[side] }));
    const game = new TennisGame({ players, server, policy: policies[policy.id](policy.options) });
    for (const id of points) game.recordPoint(id);
    if (award) game.awardGame(award);
    for (const [field, value] of Object.entries(expected)) assert.deepEqual(game.state[field], value);
  });
}

test('the tables ship as JSON too', () => {
  assert.deepEqual(createRequire(import.meta.url)('@games/testkit/tables/duel-line-cases.json'), duelLineCases);
});
