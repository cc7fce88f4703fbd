import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tiebreak, TennisGame } from '../src/index';
import { gameOf, players } from './games';

it('follows another device by its events, however often they come', () => {
  const [umpire, board] = [gameOf({ points: 'ab' }), gameOf()];
  umpire.undo();
  const [first, second, third] = umpire.events;
  const outcomes = [second, first, first, second, third, second, third].map((event) => board.apply(event).reason);
  expect(outcomes).toEqual(['stale', ...Array(6).fill(undefined)]);
  expect(board.events).toEqual(umpire.events);
});

it('refuses an event whose place is taken by another', () => {
  const game = gameOf();
  game.recordPoint('a', { at: 1 });
  expect(game.apply({ type: 'point', player: 'b', seq: 1, at: 1 }).reason).toBe('stale');
  expect(game.apply({ type: 'point', player: 'a', seq: 1, at: 2 }).reason).toBe('stale');
});

// Both devices send commands to the first, which keeps the log and sends each event to the second.
it('counts no point twice and loses none when messages are repeated and delayed', () => {
  const tap = fc.record({ device: fc.nat(1), player: fc.constantFrom('a', 'b', null), guarded: fc.boolean() });
  const delivery = fc.record({ message: fc.nat(), repeat: fc.boolean() });
  const seen = new Set();

  fc.assert(
    fc.property(fc.array(fc.oneof(tap, delivery, delivery), { maxLength: 80, size: 'max' }), (actions) => {
      let now = 0;
      const devices = [0, 1].map(() => new TennisGame({ players, policy: tiebreak({ to: 5 }), clock: () => now++ }));
      const [keeper, follower] = devices;
      const network = [];
      const sent = [];
      const accepted = new Set();
      const refused = new Set();
      keeper.subscribe((_, event) => network.push({ to: follower, text: JSON.stringify(event) }));

      function deliver(index, repeat) {
        const [message] = network.splice(index, 1);
        const result = message.to.apply(message.text);
        if (message.to === keeper) (result.ok ? accepted : refused).add(JSON.parse(message.text).eventId);
        seen.add(result.reason ?? 'ok');
        // An event that came too early waits its turn.
        if (repeat || (message.to === follower && !result.ok)) network.push(message);
      }

      for (const action of actions) {
        if ('device' in action) {
          const command = {
            ...(action.player ? { type: 'point', player: action.player } : { type: 'undo' }),
            eventId: `${action.device}:${sent.length}`,
            expectedSeq: action.guarded ? devices[action.device].lastSeq : undefined,
          };
          sent.push(command);
          network.push({ to: keeper, text: JSON.stringify(command) });
        } else if (network.length > 0) deliver(action.message % network.length, action.repeat);
      }
      for (let turn = 0; network.length > 0 && turn < 10_000; turn++) deliver(0, false);

      expect(network).toEqual([]);
      expect([follower.events, follower.state]).toEqual([keeper.events, keeper.state]);
      expect(keeper.events.map(({ eventId }) => eventId)).toEqual([...accepted]);
      expect(sent.filter(({ eventId }) => !accepted.has(eventId) && !refused.has(eventId))).toEqual([]);
      const net = sent.filter(({ eventId }) => accepted.has(eventId)).map(({ type }) => (type === 'point' ? 1 : -1));
      expect(keeper.state.points[0] + keeper.state.points[1]).toBe(net.reduce((sum, one) => sum + one, 0));
    }),
    { seed: 2, numRuns: 300 },
  );
  expect([...seen].sort()).toEqual(['game-over', 'nothing-to-undo', 'ok', 'stale']);
});
