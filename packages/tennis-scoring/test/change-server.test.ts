import { readFileSync } from 'node:fs';
import { tennisHoldChance, tennisModelState } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { call } from '../src/calls';
import { standard, TennisGame } from '../src/index';
import { odds, oddsTimeline } from '../src/odds';
import { gameOf, play, players, policySpecs } from './games';

const ON_SERVE = [0.7, 0.55];

it('agrees with the model, and undoes to every earlier state', () => {
  const side = fc.constantFrom('a', 'b');
  const command = fc.record({ type: fc.constantFrom('point', 'point', 'point', 'server'), player: side });
  fc.assert(
    fc.property(
      fc.constantFrom(...policySpecs),
      side,
      fc.array(command, { maxLength: 25, size: 'max' }),
      (policy, server, commands) => {
        const game = gameOf({ policy, server });
        const spec = { policy, server, points: '', serverChanges: [] };
        const [states, servers] = [[], []];
        for (const { type, player } of commands) {
          const { state } = game;
          if (!game.apply({ type, player }).ok) continue;
          states.push(state);
          if (type === 'server') spec.serverChanges.push({ after: spec.points.length, server: player });
          else {
            spec.points += player;
            servers.push(state.server);
          }
          expect(game.state).toEqual(tennisModelState(spec));
        }
        const loaded = TennisGame.fromJSON(JSON.stringify(game));
        expect(loaded.timeline.map(({ server }) => server)).toEqual(servers);
        while (states.length > 0) expect(loaded.undo().state).toEqual(states.pop());
        while (loaded.canRedo) loaded.redo();
        expect(loaded.state).toEqual(game.state);
      },
    ),
    { seed: 2, numRuns: 200 },
  );
});

it("is followed by the umpire's call", () => {
  const game = gameOf({ points: 'bb' });
  game.changeServer('b');
  expect(call(game)).toBe('Thirty-love');
});

it.each(policySpecs)('gives the odds of the game that the other player began: %j', (policy) => {
  const game = gameOf({ policy });
  game.changeServer('b');
  const other = gameOf({ policy, server: 'b' });
  for (const each of [game, other]) play(each, 'a');
  const figures = (each) =>
    [odds(each, ON_SERVE), ...oddsTimeline(each, ON_SERVE)].flatMap(({ win, importance }) => [...win, importance]);
  expect(figures(game)).toEqual(figures(other).map((figure) => expect.closeTo(figure, 12)));
});

it('charts each point with the server that it had', () => {
  const game = gameOf({ points: 'a' });
  game.changeServer('b');
  const now = odds(game, ON_SERVE);
  game.awardGame('a');
  const [before, after] = oddsTimeline(game, ON_SERVE);
  expect([before.win[0], after]).toEqual([expect.closeTo(tennisHoldChance(0.7), 12), now]);
});

it('asks a policy with a memory nothing about the serve at a final score', () => {
  const serviceTurn = (a) => (a < 4 ? 0 : expect.unreachable());
  const game = new TennisGame({ players, policy: { ...standard(), id: 'own', start: 0, next: () => 0, serviceTurn } });
  play(game, 'abaa').changeServer('b');
  expect(game.correct(2, 'a').state).toMatchObject({ winner: 'a', serviceTurn: 0 });
});

it('opens a save of version 3 whole, with the head that it always had', () => {
  const bytes = readFileSync(new URL('samples/game-v3.json', import.meta.url));
  const game = TennisGame.fromJSON(bytes);
  expect([game.toJSON(), game.head]).toStrictEqual([JSON.parse(bytes), '6-23hvnqubp1']);
  expect(game.timeline.map(({ player, server }) => player + server)).toEqual(['aa', 'bb', 'ba']);
});
