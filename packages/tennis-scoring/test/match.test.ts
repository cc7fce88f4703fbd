import { readFileSync } from 'node:fs';
import { tennisMatchCases, tennisMatchModelState } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { limitedAd, standard, TennisGame } from '../src';
import { call, en, es, fr } from '../src/calls';
import { TennisMatch } from '../src/match';
import { errorOf, players } from './games';
import { commandOf, matchOf, setups, steps } from './matches';

it.each(tennisMatchCases)('$name', (row) => {
  const match = matchOf(row);
  expect(match.state).toMatchObject(row.expected);
  expect(match.state).toStrictEqual(tennisMatchModelState(row));
  if (row.call) expect(call(match)).toBe(row.call);
});

it('agrees with the model through any steps, undos, redos, corrections and reloads', () => {
  const action = fc.oneof(
    { weight: 12, arbitrary: steps },
    { weight: 2, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'reload') },
    { weight: 2, arbitrary: fc.record({ pick: fc.nat(), to: fc.constantFrom('a', 'b', null) }) },
  );
  const seen = new Set();
  fc.assert(
    fc.property(setups, fc.array(action, { minLength: 40, maxLength: 90 }), (setup, actions) => {
      let match = matchOf(setup);
      // Each version of the list of steps that undo and redo can reach.
      let [versions, shown] = [[[]], 0];
      const modelOf = (list) => tennisMatchModelState({ ...setup, steps: list.map(({ step }) => step).join('') });
      function attempt(command, list, refusal) {
        const { reason } = match.apply(command);
        seen.add(reason);
        expect(reason).toBe(refusal);
        if (!reason) versions = [...versions.slice(0, ++shown), list];
      }
      for (const each of actions) {
        const list = versions[shown];
        if (each === 'reload') match = TennisMatch.fromJSON(JSON.stringify(match));
        else if (each === 'undo' || each === 'redo') {
          const to = shown + (each === 'undo' ? -1 : 1);
          expect(match[each]().ok).toBe(to in versions);
          if (to in versions) shown = to;
        } else if (typeof each === 'string') {
          const [command, { winner, server }] = [commandOf(each), modelOf(list)];
          const isIdle = command.type === 'server' && server === command.player;
          const refusal = winner ? 'game-over' : isIdle ? 'no-change' : undefined;
          attempt(command, [...list, { step: each, seq: match.lastSeq + 1 }], refusal);
        } else {
          const points = list.filter(({ step }) => 'ab'.includes(step) && step !== each.to);
          const point = points[each.pick % points.length];
          if (!point) continue;
          const mended = list.flatMap((item) => (item !== point ? item : each.to ? { ...item, step: each.to } : []));
          const command = { type: 'correct', target: point.seq, player: each.to };
          attempt(command, mended, modelOf(mended) ? undefined : 'would-end-earlier');
        }
        expect(match.state).toStrictEqual(modelOf(versions[shown]));
      }
    }),
    { seed: 3, numRuns: 60 },
  );
  expect([...seen].sort()).toEqual(['game-over', 'no-change', 'would-end-earlier', undefined]);
});

it('refuses a correction that would end the match before its award, and undoes an award', () => {
  const match = matchOf({ format: 'SET1-S:2', steps: 'Aaaab' });
  const { state } = match;
  match.awardMatch('b', { reason: 'retirement' });
  const saved = JSON.stringify(match);
  expect([match.correct(5, 'a').reason, match.awardGame('a').reason]).toEqual(['would-end-earlier', 'game-over']);
  expect([JSON.stringify(match), match.undo().state]).toEqual([saved, state]);
});

it('has a timeline with the server and the score of each point, under the present names', () => {
  const match = matchOf({ steps: 'aaaaB' });
  match.applyAll([...'ababab'].map(commandOf));
  match.recordPoint('b', { note: 'Let' });
  match.rename('b', 'Bob');
  expect([match.timeline[3], match.timeline.at(-1)]).toMatchObject([
    { server: 'a', score: '1-0', state: { gameWinner: 'a' } },
    { server: 'a', score: '1-1 Advantage Bob', note: 'Let' },
  ]);
});

it('hands out nothing that can be written to', () => {
  const unfrozen = (value) =>
    typeof value === 'object' && value && (!Object.isFrozen(value) || Object.values(value).some(unfrozen));
  for (const row of tennisMatchCases) expect(unfrozen(matchOf(row).state), row.name).toBe(false);
});

it('is no game, and a game has no match to award', () => {
  const game = new TennisGame({ players });
  expect([matchOf() instanceof TennisGame, game instanceof TennisMatch]).toEqual([false, false]);
  expect(game.apply({ type: 'award-match', player: 'a' }).error.path).toBe('type');
});

describe('calls', () => {
  it.each([
    [fr, 'AAAAAA', 'Jeu et première manche Ana'],
    [fr, 'B'.repeat(18), 'Jeu, set et match Bo'],
    [es, 'AAAAAABBBBBB'.repeat(2), 'Juego y cuarto set Bo'],
  ])('end a set or a match in any language (%#)', (language, steps, words) => {
    expect(call(matchOf({ format: 'SET5-S:6', steps }), language)).toBe(words);
  });

  it.each(['sets', 'match'])("need a language's `%s` for a match, from its first point, and not for a game", (key) => {
    const language = { ...en, [key]: undefined };
    expect(errorOf(() => call(matchOf(), language)).path).toBe(`language.${key}`);
    expect(call(new TennisGame({ players }), language)).toBe('Love-all');
  });
});

it.each([
  [{ format: undefined }, 'format: expected a string, found nothing'],
  [{ format: 'best of 3' }, 'format: expected a code such as SET3-S:6/TB7, found "best of 3"'],
  [{ format: 'T90' }, 'format: expected a match that is not timed, found "T90"'],
  [{ format: 'SET3-S:6/TB7-F:T20' }, 'format: expected a set that is not timed, found "T20"'],
  [{ format: 'SET4-S:6' }, 'format: expected the best of 1, 3 or 5 sets, found "SET4-S:6"'],
  [{ format: 'SET1-S:1' }, 'format: expected a set such as 6/TB7, 6 or TB10, found "1"'],
  [{ format: 'SET3-S:6/TB7NOAD' }, 'format: expected a tie-break such as TB7, TB10 or TB5NOAD, found "TB7NOAD"'],
  [{ format: 'SET3-S:6/TB7@4' }, 'format: expected a tie-break at 5 all or later, found "6/TB7@4"'],
  [{ format: 'SET3-S:6NOAD', game: limitedAd({ deuces: 3 }) }, 'format: expected no NOAD beside the game "limited-ad"'],
  [{ policy: standard() }, 'policy: expected a known field'],
  [{ game: { ...standard(), winner: 1 } }, 'game.winner: expected a function, found 1'],
  [{ server: 'c' }, 'server: expected "a" or "b", found "c"'],
])('refuses the set-up %j', (change, message) => {
  expect(errorOf(() => new TennisMatch({ players, format: 'SET3-S:6/TB7', ...change }))).toMatchObject({
    code: 'invalid-setup',
    message: expect.stringContaining(message),
  });
});

describe('a save', () => {
  const bytes = readFileSync(new URL('samples/match-v1.json', import.meta.url));
  const saved = JSON.parse(bytes);

  it('of version 1 opens whole, and so do its events alone', () => {
    const match = TennisMatch.fromJSON(bytes);
    expect([match.toJSON(), match.format, match.game.id]).toStrictEqual([saved, 'SET3-S:2/TB7@1-F:TB10', 'limited-ad']);
    expect([match.state.score, match.state.server, match.redo().state.winner]).toEqual(['2-1(0) 0-0 15-15', 'b', 'b']);
    const { players, server, matchFormat: format, game, events } = saved;
    expect(TennisMatch.fromEvents({ players, server, format, game }, events).toJSON()).toEqual(saved);
  });

  it("needs the factory of a caller's own game", () => {
    const sudden = () => ({ ...standard(), id: 'sudden', winner: (a, b) => (a + b > 0 ? b : null) });
    const match = new TennisMatch({ players, format: 'SET1-S:6', game: sudden() });
    match.recordPoint('b');
    expect(errorOf(() => TennisMatch.fromJSON(match.toJSON()))).toMatchObject({
      code: 'unknown-policy',
      path: 'game.id',
    });
    expect(TennisMatch.fromJSON(match.toJSON(), { policies: { sudden } }).state.score).toBe('0-1');
  });

  it.each([
    ['invalid-save', 'format', new TennisGame({ players }).toJSON()],
    ['unsupported-version', 'version', { ...saved, version: 2 }],
    ['invalid-save', 'matchFormat', { ...saved, matchFormat: null }],
    ['invalid-save', 'matchFormat', { ...saved, matchFormat: 'SET2' }],
    ['invalid-save', 'game', { ...saved, game: undefined }],
    ['invalid-save', 'events', { ...saved, events: saved.events.slice(1) }],
    ['invalid-save', 'events[9]', { ...saved, matchFormat: 'SET1-S:2/TB7@1' }],
  ])('is refused as %s at %s', (code, path, input) => {
    expect(errorOf(() => TennisMatch.fromJSON(input))).toMatchObject({ code, path });
  });

  it('has another head under any other rules', () => {
    const rules = [{}, { format: 'SET3-S:6' }, { game: { id: 'no-ad' } }, { server: 'b' }];
    expect(new Set([new TennisGame({ players }), ...rules.map(matchOf)].map(({ head }) => head)).size).toBe(5);
  });
});
