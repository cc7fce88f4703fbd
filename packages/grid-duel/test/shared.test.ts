import { afterEach, describe, expect, it, vi } from 'vitest';
import { MAX_SHARED_PLIES, SharedDuel } from '../src/shared';
import { errorOf } from './support';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Sets the ply in the upper half of the word, in place of billions of moves. */
function skipToPly(duel, ply) {
  const words = new BigUint64Array(duel.handle.buffer);
  words[0] = (BigInt(ply) << 32n) | (words[0] & 0xffffffffn);
}

describe('SharedDuel', () => {
  it('holds the furthest cell of the largest board', () => {
    const duel = SharedDuel.create({ width: 256, height: 256 });
    duel.move(1, [0, 1]);
    expect(SharedDuel.attach(duel.handle).state.positions.join(' ')).toBe('0,1 255,255');
  });

  it('keeps the identity of its state until someone moves', () => {
    const duel = SharedDuel.create({ width: 5 });
    const { state } = duel;
    expect(duel.state).toBe(state);
    SharedDuel.attach(duel.handle).move(1, [1, 0]);
    expect([state.ply, duel.state.ply]).toEqual([0, 1]);
  });

  it.each([
    [{ revision: 0 }, 'stale'],
    [undefined, 'not-your-turn'],
  ])('tells a mover with %o who is overtaken between its read and its swap', (options, reason) => {
    const duel = SharedDuel.create({ width: 5 });
    const swap = Atomics.compareExchange;
    vi.spyOn(Atomics, 'compareExchange').mockImplementationOnce((...args) => {
      SharedDuel.attach(duel.handle).move(1, [0, 0]);
      return swap(...args);
    });
    expect(duel.move(1, [1, 0], options)).toEqual({ ok: false, reason });
    expect(duel.state.positions[0]).toEqual([0, 0]);
  });

  it('counts across the sign bit', () => {
    const duel = SharedDuel.create({ width: 5 });
    skipToPly(duel, 2 ** 31 - 2);
    for (const player of [1, 2, 1, 2]) expect(duel.move(player, [0, 0]).ok).toBe(true);
    expect(SharedDuel.attach(duel.handle).state.ply).toBe(2 ** 31 + 2);
  });

  it('ends in a draw before the ply can wrap', () => {
    const duel = SharedDuel.create({ width: 5 });
    skipToPly(duel, MAX_SHARED_PLIES - 1);
    const end = { ply: MAX_SHARED_PLIES, outcome: { winner: null, by: 'move-limit' } };
    expect(duel.move(1, [1, 0]).state).toMatchObject(end);
    expect(SharedDuel.attach(duel.handle).move(2, [0, 0]).reason).toBe('game-over');
    expect(duel.board.maxPlies).toBe(null);
  });

  it('refuses a move limit that it cannot count to', () => {
    const error = errorOf(() => SharedDuel.create({ width: 5, maxPlies: MAX_SHARED_PLIES + 1 }));
    expect(error).toMatchObject({ code: 'limit-exceeded', path: 'maxPlies' });
  });

  it('refuses anything but a handle', () => {
    const { handle } = SharedDuel.create({ width: 5 });
    const faults = [
      [undefined, ''],
      [JSON.parse(JSON.stringify(handle)), 'buffer'],
      [{ ...handle, buffer: new ArrayBuffer(8) }, 'buffer'],
      [{ ...handle, buffer: new SharedArrayBuffer(4) }, 'buffer'],
      [{ ...handle, version: 2 }, 'version'],
      [{ ...handle, board: { width: 0 } }, 'board.width'],
    ];
    for (const [input, path] of faults) {
      expect(errorOf(() => SharedDuel.attach(input))).toMatchObject({ code: 'invalid-handle', path });
    }
  });

  it('says what a browser needs when there is no shared memory', () => {
    vi.stubGlobal('SharedArrayBuffer', undefined);
    const error = errorOf(() => SharedDuel.create({ width: 5 }));
    expect(error).toMatchObject({
      code: 'unsupported-runtime',
      expected: expect.stringContaining('cross-origin isolated'),
    });
  });
});

describe.each(['waitForTurn', 'waitForTurnSync'])('%s', (wait) => {
  it('answers at once on the turn of the player, and after the end', async () => {
    const duel = SharedDuel.create({ width: 2 });
    expect(await duel[wait](1)).toBe(duel.state);
    duel.move(1, [1, 0]);
    expect((await duel[wait](1, { timeoutMs: 0 })).outcome.winner).toBe(1);
  });

  it('gives null when the time is up, having slept and not spun', async () => {
    const duel = SharedDuel.create({ width: 2 });
    const reads = vi.spyOn(Atomics, 'load');
    expect(await duel[wait](2, { timeoutMs: 70 })).toBe(null);
    expect(reads.mock.calls.length).toBeLessThan(20);
  });

  it.each([
    [3, {}, 'player'],
    [2, { timeoutMs: NaN }, 'timeoutMs'],
    [2, { timeout: 5 }, 'timeout'],
  ])('throws for %o and %o, which would wait for ever', async (player, options, path) => {
    const waiting = async () => SharedDuel.create({ width: 2 })[wait](player, options);
    await expect(waiting()).rejects.toMatchObject({ code: 'invalid-argument', path });
  });
});

describe('waitForTurn', () => {
  it('is woken by the move itself, with no timer', async () => {
    const sleeps = vi.spyOn(Atomics, 'waitAsync');
    const duel = SharedDuel.create({ width: 5 });
    const waiting = duel.waitForTurn(2);
    duel.move(1, [1, 0]);
    expect((await waiting).ply).toBe(1);
    // Without a notice the sleep ends too, but as `timed-out`.
    expect(await sleeps.mock.results[0].value.value).toBe('ok');
  });

  it('works where there is no Atomics.waitAsync', async () => {
    vi.stubGlobal('Atomics', Object.create(Atomics, { waitAsync: { value: undefined } }));
    const duel = SharedDuel.create({ width: 5 });
    const waiting = duel.waitForTurn(2);
    duel.move(1, [1, 0]);
    expect((await waiting).ply).toBe(1);
  });
});
