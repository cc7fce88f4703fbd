import { describe, expect, it } from 'vitest';
import {
  checkTennisPolicy,
  tennisCallCases,
  tennisHistoryCases,
  tennisHoldChance,
  tennisMatchCases,
  tennisMatchModelState,
  tennisModelState,
  tennisScoreCases,
  tennisServeCases,
} from '../src/tennis';

describe('the tennis model', () => {
  it.each(tennisScoreCases)('agrees with the table: $name', (row) => {
    expect(tennisModelState(row)).toMatchObject(row.expected);
  });

  it.each(tennisServeCases)('serves as the table says: $name', ({ policy, servers, courts, changeEndsAfter }) => {
    const states = [...servers].map((_, count) => tennisModelState({ policy, points: 'ab'.repeat(9).slice(0, count) }));
    expect(states.map(({ server }) => server).join('')).toBe(servers);
    expect(states.map(({ court }) => court[0]).join('')).toBe(courts);
    expect(states.flatMap(({ changeEnds }, count) => (changeEnds ? [count] : []))).toEqual(changeEndsAfter);
  });

  it('has no state for an impossible game', () => {
    const policy = { id: 'standard' };
    expect(tennisModelState({ policy, points: 'aaaab' })).toBeNull();
    expect(tennisModelState({ policy, points: 'aaaa', award: 'b' })).toBeNull();
    expect(() => tennisModelState({ policy, points: 'aS' })).toThrow('found "S"');
  });

  it('gives the known chances of a hold', () => {
    expect([0, 0.5, 1].map(tennisHoldChance)).toEqual([0, 0.5, 1]);
    expect(tennisHoldChance(0.6)).toBeCloseTo(0.735729230769, 12);
  });
});

it.each([[tennisScoreCases], [tennisServeCases], [tennisHistoryCases], [tennisCallCases], [tennisMatchCases]])(
  'tennis table %# is plain JSON with distinct names',
  (rows) => {
    expect(JSON.parse(JSON.stringify(rows))).toStrictEqual(rows);
    expect(new Set(rows.map(({ name }) => name)).size).toBe(rows.length);
  },
);

describe('the model of a match', () => {
  it.each(tennisMatchCases)('agrees with the row: $name', (row) => {
    expect(tennisMatchModelState(row)).toMatchObject(row.expected);
  });

  it('gives null for a point or an award after the end, and refuses an unknown step', () => {
    const ended = [{ steps: 'AAa' }, { steps: 'AA', award: 'b' }];
    expect(ended.map((more) => tennisMatchModelState({ format: 'SET1-S:2', ...more }))).toEqual([null, null]);
    expect(() => tennisMatchModelState({ format: 'SET1-S:2', steps: 'c' })).toThrow('found "c"');
  });
});

describe('checkTennisPolicy', () => {
  const firstTo = ({ to }) => ({
    id: 'first-to',
    options: { to },
    winner: (a, b) => (a === to ? 0 : b === to ? 1 : null),
    display: (a, b) => ({ kind: 'points', labels: [`${a}`, `${b}`], leader: a === b ? null : a > b ? 0 : 1 }),
    serviceTurn: (a, b) => a + b,
    court: () => 'deuce',
    changeEnds: () => false,
  });
  const sound = firstTo({ to: 3 });
  const showing = (change) => ({ display: (a, b) => ({ ...sound.display(a, b), ...change }) });
  const loop = { list: [] };
  loop.list.push(loop);
  let asked = 0;
  const recalling = { start: '', next: (order, side) => order + side };

  it('passes a sound policy', () => {
    expect(checkTennisPolicy(sound, { factory: firstTo })).toEqual([]);
    expect(checkTennisPolicy({ ...sound, options: { list: [null, 'x', true], unset: undefined } })).toEqual([]);
  });

  it.each([
    ['id is not a non-empty string', { id: '' }],
    ['court is not a function', { court: 'deuce' }],
    ['options is not a JSON object', { options: { to: Infinity } }],
    ['options is not a JSON object', { options: loop }],
    ['at 0-0: winner is not 0, 1 or null', { winner: () => undefined }],
    ['at 0-0: the game is over before it starts', { winner: () => 0 }],
    ['side 1 cannot win within 60 points', { winner: (a) => (a === 3 ? 0 : null) }],
    ['at 3-0: the winner is shown as behind', { winner: (a, b) => (a === 3 ? 1 : b === 3 ? 0 : null) }],
    ['at 0-0: display.kind is not a non-empty string', { display: () => undefined }],
    ['at 0-0: display.labels is not two non-empty strings', showing({ labels: ['0', undefined] })],
    ['at 0-0: display.leader is not 0, 1 or null', showing({ leader: 'a' })],
    ['at 0-0: display.deuce is not a count from 1', showing({ deuce: 0 })],
    ['at 0-0: the display says game, but there is no winner', showing({ kind: 'game' })],
    ['at 1-0: a deuce has a leader', showing({ kind: 'deuce' })],
    ['at 0-0: an advantage has no leader', showing({ kind: 'advantage' })],
    ['at 0-0: serviceTurn does not start at 0', { serviceTurn: () => 1 }],
    ['at 1-0: serviceTurn is not a whole number', { serviceTurn: (a, b) => (a + b) / 2 }],
    ['at 2-0: serviceTurn neither stays nor rises by one', { serviceTurn: (a, b) => (a + b) % 2 }],
    ['at 0-0: court is not a court', { court: () => 'left' }],
    ['at 0-0: changeEnds is not true or false', { changeEnds: () => 0 }],
    ['at 0-0: ends change before the first point', { changeEnds: (a, b) => (a + b) % 6 === 0 }],
    ['at 2-2: the policy throws RangeError', { court: (a, b) => 'ad'.repeat(a + b === 4 ? -1 : 1) }],
    ['the policy is not pure', { changeEnds: () => asked++ > 5 }],
    ['next is not a function', { next: 1 }],
    ['start is not JSON', { start: new Map(), next: () => 0 }],
    ['at 0-0: next gives a memory that is not JSON', { start: 0, next: () => undefined }],
    ['at 0-0: the policy throws TypeError', { start: { run: 0 }, next: (memory) => (memory.run++, memory) }],
    ['the policy is not pure', { start: 0, next: () => asked++ }],
    ['at 1-1: court is not a court', { ...recalling, court: (_a, _b, order) => (order === '10' ? 'left' : 'ad') }],
    ['side 0 cannot win', { ...recalling, winner: () => null }],
    ['at 0-0: the rules differ from the built-in "standard"', { id: 'standard' }],
  ])('reports: %s', (fault, broken) => {
    expect(checkTennisPolicy({ ...sound, ...broken })).toContainEqual(expect.stringContaining(fault));
  });

  it('reports options that do not bring the rules back', () => {
    expect(checkTennisPolicy({ ...sound, options: { to: 4 } }, { factory: firstTo })).toEqual([
      'at 3-0: the policy made from the saved options has other rules',
    ]);
  });

  it('follows a memory, and the one that the factory starts from', () => {
    const policy = { ...sound, ...recalling };
    expect(checkTennisPolicy(policy, { factory: () => policy })).toEqual([]);
    expect(checkTennisPolicy(policy, { factory: () => ({ ...policy, start: '0' }) })).toHaveLength(1);
  });

  it('looks as far as it is told to', () => {
    expect(checkTennisPolicy(firstTo({ to: 70 }))).toHaveLength(2);
    expect(checkTennisPolicy(firstTo({ to: 70 }), { maxPoints: 70 })).toEqual([]);
  });
});
