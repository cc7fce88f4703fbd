import { tennisHistoryCases, tennisModelState } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TennisGame } from '../src/index';
import { gameOf, play, players, policySpecs, standing } from './games';

it.each(tennisHistoryCases)('$name', (row) => {
  let game = gameOf({ policy: row.policy });
  for (const { reload, command, refused } of row.steps) {
    if (reload) game = TennisGame.fromJSON(JSON.stringify(game));
    else
      expect(game.apply(command)).toMatchObject(
        refused ? { ok: false, reason: refused } : { ok: true, state: game.state },
      );
  }
  expect([standing(game), game.events.length]).toEqual([row.standing, row.eventCount]);
  expect(game.state).toMatchObject(row.expected);
});

it('logs each change as its command, with a number and the time', () => {
  let now = 100;
  const game = new TennisGame({ players, clock: () => now++ });
  game.recordPoint('a');
  game.recordPoint('nobody');
  game.recordPoint('b', { penalty: true, note: 'Racket abuse', at: 0, eventId: 'p2', expectedSeq: 1 });
  game.correct(1, null, { note: undefined });
  game.awardGame('a', { reason: 'retirement' });
  game.undo({ note: 'Plays on' });
  game.redo({ expectedSeq: game.lastSeq });
  expect(game.events).toStrictEqual([
    { seq: 1, at: 100, type: 'point', player: 'a' },
    { seq: 2, at: 0, type: 'point', player: 'b', penalty: true, note: 'Racket abuse', eventId: 'p2', expectedSeq: 1 },
    { seq: 3, at: 101, type: 'correct', target: 1, player: null },
    { seq: 4, at: 102, type: 'award', player: 'a', reason: 'retirement' },
    { seq: 5, at: 103, type: 'undo', note: 'Plays on' },
    { seq: 6, at: 104, type: 'redo', expectedSeq: 5 },
  ]);
});

it('lists the points that stand with the score after each', () => {
  const game = gameOf({ points: 'aa' });
  game.recordPoint('a', { penalty: true });
  game.correct(1, 'b');
  game.correct(2, null);
  const [{ at: first }, , { at: third }] = game.events;
  expect(game.timeline).toStrictEqual([
    {
      seq: 1,
      player: 'b',
      penalty: false,
      server: 'a',
      at: first,
      score: 'Love-15',
      state: gameOf({ points: 'b' }).state,
    },
    { seq: 3, player: 'a', penalty: true, server: 'a', at: third, score: '15-15', state: game.state },
  ]);
});

it('undoes and redoes a long game to either end', () => {
  const game = gameOf({ points: `${'ab'.repeat(5000)}aa` });
  while (game.canUndo) game.undo();
  expect(game.state.score).toBe('Love-Love');
  while (game.canRedo) game.redo();
  expect([game.state.points, game.lastSeq]).toEqual([[5002, 5000], 30_006]);
});

it('agrees with a list of snapshots under any commands', () => {
  const side = fc.constantFrom('a', 'b');
  const command = fc.oneof(
    { weight: 8, arbitrary: fc.record({ type: fc.constant('point'), player: side }) },
    { weight: 4, arbitrary: fc.record({ type: fc.constantFrom('undo', 'redo') }) },
    { weight: 3, arbitrary: fc.record({ type: fc.constant('correct'), target: fc.nat(20), player: fc.option(side) }) },
    fc.record({ type: fc.constant('award'), player: side }),
  );
  const commands = fc.array(command, { maxLength: 60, size: 'max' });

  function changed({ points, award }, { type, player, target }, seq) {
    if (type === 'point') return award ? null : { points: [...points, { seq, player }] };
    if (type === 'award') return award ? null : { points, award: player };
    if (!points.some((point) => point.seq === target && point.player !== player)) return null;
    const corrected = points.map((point) => (point.seq === target ? { seq: target, player } : point));
    return { points: corrected.filter((point) => point.player), award };
  }

  fc.assert(
    fc.property(fc.constantFrom(...policySpecs), side, commands, (policy, server, commands) => {
      const modelOf = ({ points, award }) =>
        tennisModelState({ policy, server, award, points: points.map(({ player }) => player).join('') });
      const game = gameOf({ policy, server });
      let snapshots = [{ points: [] }];
      let place = 0;
      for (const command of commands) {
        const [log, placeBefore] = [game.events, place];
        if (command.type === 'undo') place = Math.max(place - 1, 0);
        else if (command.type === 'redo') place = Math.min(place + 1, snapshots.length - 1);
        else {
          const next = changed(snapshots[place], command, log.length + 1);
          if (next && modelOf(next)) snapshots = [...snapshots.slice(0, ++place), next];
        }
        const accepted = place !== placeBefore;
        expect(game.apply(command).ok).toBe(accepted);
        expect(game.events.slice(0, accepted ? -1 : undefined)).toEqual(log);
        expect(game.state).toEqual(modelOf(snapshots[place]));
        expect([game.canUndo, game.canRedo]).toEqual([place > 0, place < snapshots.length - 1]);
      }
      for (const copy of [game, TennisGame.fromJSON(JSON.stringify(game))]) {
        expect(copy.timeline.map(({ seq, player }) => ({ seq, player }))).toEqual(snapshots[place].points);
        expect([copy.state, copy.events, copy.canRedo]).toEqual([game.state, game.events, game.canRedo]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe('a malformed command is refused with its field', () => {
  it.each([
    [null, 'expected an object, found null'],
    [{}, 'type: expected a value, found nothing'],
    [
      { type: 'let' },
      'type: expected "point" or "award" or "correct" or "annotate" or "rename" or "undo" or "redo" or "server", found "let"',
    ],
    [{ type: 'point' }, 'player: expected a value, found nothing'],
    [{ type: 'point', player: 'a', eventID: 'x' }, 'eventID: expected a known field (type, player,'],
    [{ type: 'point', player: 'a', penalty: 'yes' }, 'penalty: expected true or false, found "yes"'],
    [{ type: 'correct', target: '1', player: 'b' }, 'target: expected a finite number, found "1"'],
    [{ type: 'undo', at: NaN }, 'at: expected a finite number, a Date or ISO text with a zone, found NaN'],
    [{ type: 'undo', note: {} }, 'note: expected a string, found an object'],
    [{ type: 'undo', eventId: '' }, 'eventId: expected a non-empty string, found ""'],
    [{ type: 'undo', expectedSeq: -1 }, 'expectedSeq: expected an integer of 0 or more, found -1'],
    ['{"type":', 'expected JSON'],
  ])('%j', (command, message) => {
    const game = gameOf({ points: 'a' });
    const { reason, error } = game.apply(command);
    expect([reason, game.lastSeq]).toEqual(['invalid-command', 1]);
    expect(error.message).toContain(message);
  });
});

it('takes a command as text', () => {
  expect(gameOf().apply('\ufeff{"type":"point","player":"b"}\r\n').state.score).toBe('Love-15');
});

it.each([undefined, null, 0, players[0]])('refuses %j as a player', (id) => {
  const game = play(new TennisGame({ players }), 'a');
  expect([game.recordPoint(id).reason, game.awardGame(id).reason]).toEqual(['unknown-player', 'unknown-player']);
});

it('strikes a point only for null, never for a forgotten id', () => {
  const game = gameOf({ points: 'a' });
  expect([game.correct(1).reason, standing(game)]).toEqual(['unknown-player', 'a']);
});
