import { strict as assert } from 'node:assert';
import { parseLevel, simulate } from '@games/cosmo-physics';
import { solve } from '@games/cosmo-planner';
import { createEndlessPilot } from '@games/cosmo-planner/endless';
import { cosmoBadRuleCases, cosmoEndlessCases, cosmoFewestBounces, cosmoFewestCases, cosmoFly } from '@games/testkit';
import { cosmoKillingRun, cosmoMotionTables, cosmoPlayEndless, cosmoRuleFrameCases } from '@games/testkit';
import { cosmoRuleVerdictCases, cosmoSafeMoveCases, cosmoSafeMoves, cosmoSmallGame, cosmoStart } from '@games/testkit';
import { cosmoStep, cosmoSurvivesForever, cosmoTapWindow, cosmoVariedLevel, cosmoWindowCases } from '@games/testkit';
import type { CosmoChoice, CosmoEndlessCase, CosmoFewestCase, CosmoGame, CosmoMotionRow } from '@games/testkit';
import type { CosmoPlayOptions, CosmoSafeMoveCase, CosmoWindowCase } from '@games/testkit';

assert.ok([cosmoBadRuleCases, cosmoRuleFrameCases, cosmoRuleVerdictCases].every((table) => table.length > 0));
for (const { input, code, path } of cosmoBadRuleCases) assert.throws(() => parseLevel(input), { code, path });
for (const { level, before, bounce, after } of cosmoRuleFrameCases) {
  assert.equal(cosmoStep(level, before, bounce).y, after.y);
}
for (const { level, expected } of cosmoRuleVerdictCases) assert.equal(solve(level).passable, expected.passable);

const fewest: CosmoFewestCase = cosmoFewestCases[0]!;
assert.equal(cosmoFewestBounces(fewest.level), fewest.bounces);
const taps: CosmoWindowCase = cosmoWindowCases.find(({ frames }) => frames === 5)!;
assert.equal(cosmoTapWindow(taps.level, { maxStates: 1_000_000 }), 5);
const moves: CosmoSafeMoveCase = cosmoSafeMoveCases[0]!;
assert.deepEqual(cosmoSafeMoves(moves.level, moves.state), moves.expected);

const varied = cosmoVariedLevel(1);
assert.equal(cosmoFly(varied, [], cosmoStart(varied)).y, simulate(parseLevel(varied), []).state.y);
const { additive, held, drag, cooldown, lag, rebound } = cosmoMotionTables;
const tables: (readonly CosmoMotionRow[])[] = [additive, held, drag, cooldown, lag, rebound];
assert.ok(tables.every((rows) => rows.length > 0 && rows.every(({ fall }) => fall < rows.length)));

const endless: CosmoEndlessCase = cosmoEndlessCases[0]!;
assert.deepEqual(endless.expected, { verdict: 'safe', sight: 1 });
const gap: CosmoChoice = [2];
const shut: CosmoGame = { ...endless.game, endless: { ...endless.game.endless, gap } };
assert.deepEqual([cosmoKillingRun(endless.game, 2), cosmoKillingRun(shut, 1)?.pipes.length], [null, 1]);
assert.equal(cosmoSurvivesForever(cosmoSmallGame(1), 1), true);
const play: CosmoPlayOptions = { seed: 1, pipes: 20, sight: 1, scrolls: true };
assert.equal(cosmoPlayEndless(endless.game, createEndlessPilot(endless.game), play), 20);
