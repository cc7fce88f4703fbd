import { strict as assert } from 'node:assert';
import { parseLevel, step } from '@games/cosmo-physics';
import { solve } from '@games/cosmo-planner';
import { Duel, type DuelOptions } from '@games/grid-duel';
import { standard, TennisGame } from '@games/tennis-scoring';
import * as kit from '@games/testkit';

const frames: readonly kit.CosmoFrameCase[] = kit.cosmoFrameCases;
const traces: readonly kit.CosmoTraceCase[] = kit.cosmoTraceCases;
const verdicts: readonly kit.CosmoVerdictCase[] = kit.cosmoVerdictCases;
const badLevels: readonly kit.CosmoBadLevelCase[] = kit.cosmoBadLevelCases;
for (const { name, level, before, bounce, after } of frames) {
  assert.equal(kit.cosmoStep(level, before, bounce).y, after.y, name);
  assert.deepEqual(step(parseLevel(level), before, bounce).crash, after.crash, name);
}
for (const { name, level, trace, end } of traces) {
  assert.equal(kit.cosmoFly(level, ({ frameNumber }) => trace[frameNumber]?.bounce ?? false).y, end.y, name);
}
for (const { name, level, expected } of verdicts) assert.equal(solve(level).passable, expected.passable, name);
for (const { name, input, code, path } of badLevels) assert.throws(() => parseLevel(input), { code, path }, name);

const small: kit.CosmoLevel = kit.cosmoSmallLevel(1);
const from: kit.CosmoState = kit.cosmoStart(small);
const exhaust: kit.CosmoExhaustOptions = { from, maxStates: 1e6, minBounceInterval: 1, minMargin: 0 };
const verdict: kit.CosmoVerdict | null = kit.cosmoExhaust(small, exhaust);
assert.equal(verdict?.passable, solve(small).passable);
const fitted = kit.cosmoFittedLevel(1, { pipes: 2, slack: 1, rules: { bounce: 'immediate', ceiling: 'open' } });
assert.equal(kit.cosmoFly(fitted.level, fitted.bounces, kit.cosmoStart(fitted.level)).status, 'passed');

const lines: readonly kit.DuelLineCase[] = kit.duelLineCases;
const grids: readonly kit.DuelGridCase[] = kit.duelGridCases;
const values: readonly kit.DuelValueCase[] = kit.duelValueCases;
const badSetups: readonly kit.DuelBadSetupCase[] = kit.duelBadSetupCases;
for (const { name, size, contact, moves, cells } of lines) {
  const duel = new Duel({ width: size, contact });
  for (const { player, direction, expected } of moves)
    assert.equal(duel.move(player as 1, [direction, 0]).ok, expected[0], name);
  assert.equal(duel.state.positions[0][0], cells[0], name);
}
for (const { name, setup, moves, positions, outcome } of grids) {
  const duel = new Duel(setup);
  for (const { player, step, reason } of moves)
    assert.equal(duel.move(player as 1, step as [0, 0]).ok, reason === null, name);
  assert.deepEqual([duel.state.positions, duel.state.outcome], [positions, outcome], name);
}
for (const { name, setup, code, path } of badSetups)
  assert.throws(() => new Duel(setup as DuelOptions), { code, path }, name);

const setup: kit.DuelSetup = { width: 2, stay: false };
const position: kit.DuelPosition = kit.duelStart(setup);
const outcome: kit.DuelOutcome = { by: 'capture', winner: 1 };
const value: kit.DuelValue = { result: 'win', plies: 1 };
const next = kit.duelMove(setup, position, 1, [1, 0]);
assert.deepEqual(typeof next === 'string' ? next : next.outcome, outcome);
assert.deepEqual([kit.duelLegalSteps(setup, position), kit.duelMinimax(setup)(position)], [[[1, 0]], value]);

const scores: readonly kit.TennisScoreCase[] = kit.tennisScoreCases;
const calls: readonly kit.TennisCallCase[] = kit.tennisCallCases;
const serves: readonly kit.TennisServeCase[] = kit.tennisServeCases;
const histories: readonly kit.TennisHistoryCase[] = kit.tennisHistoryCases;
for (const row of scores) {
  const state = kit.tennisModelState(row);
  assert.deepEqual({ ...state, ...row.expected }, state, row.name);
}
const policy: kit.TennisPolicySpec = { id: 'limited-ad', options: { deuces: 1 } };
const spec: kit.TennisGameSpec = { policy, points: 'aa', names: ['Ana', 'Bo'], server: 'b', award: 'b' };
const model: kit.TennisModelState | null = kit.tennisModelState(spec);
assert.equal(model?.winner, 'b');
for (const { name, steps, eventCount } of histories.filter((row) => row.policy.id === 'standard')) {
  const game = new TennisGame({
    players: [
      { id: 'a', name: 'Ana' },
      { id: 'b', name: 'Bo' },
    ],
  });
  const play = (each: kit.TennisHistoryStep) => 'command' in each && game.apply(JSON.stringify(each.command));
  steps.forEach(play);
  assert.equal(game.lastSeq, eventCount, name);
}

const like: kit.TennisPolicyLike = standard();
const check: kit.TennisPolicyCheckOptions = { factory: standard, maxPoints: 12 };
assert.deepEqual(kit.checkTennisPolicy(like, check), []);
assert.notDeepEqual(kit.checkTennisPolicy({ ...like, winner: (a: number, b: number) => a + b }), []);
assert.equal(kit.tennisHoldChance(0.5), 0.5);

const tables = [frames, traces, verdicts, badLevels, lines, grids, values, badSetups, scores, calls, serves, histories];
for (const table of tables) assert.ok(table.length > 0);
