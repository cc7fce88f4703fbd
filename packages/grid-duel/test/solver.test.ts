import { duelLegalSteps, duelMinimax, duelMove, duelStart, duelValueCases } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Duel } from '../src/index';
import { MAX_SOLVER_CELLS, solveDuel } from '../src/solver';
import { check, errorOf, setups } from './support';

const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' };

function reachablePositions(setup) {
  const found = new Map([['start', duelStart(setup)]]);
  for (const position of found.values()) {
    for (const step of duelLegalSteps(setup, position)) {
      const next = duelMove(setup, position, position.turn, step);
      const key = `${next.positions} ${setup.maxPlies ? next.ply : next.turn}`;
      if (!found.has(key)) found.set(key, next);
    }
  }
  return [...found.values()];
}

describe('solveDuel', () => {
  it.each(duelValueCases)('$name', ({ setup, result, plies }) => {
    expect(solveDuel(setup).evaluate(new Duel(setup).state)).toEqual({ result, plies });
  });

  it('finds every line of more than 2 cells drawn', () => {
    for (const width of [...Array.from({ length: 60 }, (_, index) => index + 3), 1000]) {
      expect(solveDuel({ width }).evaluate(new Duel({ width }).state).result).toBe('draw');
    }
  });

  it('agrees with minimax on every reachable position and every move from it', () => {
    const results = new Set();
    check(
      fc.property(setups, (setup) => {
        const [solution, minimax] = [solveDuel(setup), duelMinimax(setup)];
        for (const position of reachablePositions(setup)) {
          const value = minimax(position);
          const moves = duelLegalSteps(setup, position).map((step) => {
            const { result, plies } = minimax(duelMove(setup, position, position.turn, step));
            return { step, result: OPPOSITE[result], plies: plies === null ? null : plies + 1 };
          });
          const ranked = solution.rankMoves(position);
          expect(solution.evaluate(position)).toEqual(value);
          expect(ranked.toSorted((a, b) => a.step[1] - b.step[1] || a.step[0] - b.step[0])).toEqual(moves);
          if (!position.outcome) expect(ranked[0]).toEqual({ ...value, step: solution.bestMove(position) });
          results.add(value.result);
        }
      }),
      80,
    );
    expect(results.size).toBe(3);
  });

  it('ranks fast wins, then slow wins, draws, slow losses and fast losses', () => {
    const rank = ({ result, plies }) => ({ win: plies, draw: 1000, loss: 2000 - plies })[result];
    check(
      fc.property(setups, (setup) => {
        const ranks = solveDuel(setup).rankMoves(duelStart(setup)).map(rank);
        expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
      }),
      500,
    );
  });

  it('closes in when every move draws, so that the opponent can go wrong', () => {
    expect(solveDuel({ width: 9 }).bestMove(new Duel({ width: 9 }).state)).toEqual([1, 0]);
  });

  it('wins a long game in exactly the plies that it promises', () => {
    const duel = new Duel({ width: 700, stay: false });
    const { evaluate, bestMove } = solveDuel(duel.board);
    // Player 2 is driven back to the end, steps out, and is taken on the last cell but one: 698 steps by player 1.
    const { plies } = evaluate(duel.state);
    expect(plies).toBe(698 + 697);
    while (!duel.state.outcome) expect(duel.move(duel.state.turn, bestMove(duel.state)).ok).toBe(true);
    expect(duel.state).toMatchObject({ ply: plies, outcome: { winner: 1 } });
  });

  it('values a resigned game by its outcome, and has no move for it', () => {
    const duel = new Duel({ width: 5 });
    const solution = solveDuel(duel.board);
    duel.resign(2);
    expect(solution.evaluate(duel.state)).toEqual({ result: 'win', plies: 0 });
    expect([solution.bestMove(duel.state), solution.rankMoves(duel.state)]).toEqual([null, []]);
  });

  it('reports progress that rises from 0 to 1, and gives up when the callback throws', () => {
    const setup = { width: 800, stay: false };
    const fractions = [];
    solveDuel(setup, { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions.length).toBeGreaterThan(3);
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));

    const cancel = (fraction) => {
      if (fraction > 0.2) throw new Error('cancelled');
    };
    expect(() => solveDuel(setup, { onProgress: cancel })).toThrow('cancelled');
  });

  it('counts free cells against its limit, and refuses before it starts', () => {
    const onProgress = vi.fn();
    const width = MAX_SOLVER_CELLS + 1;
    expect(errorOf(() => solveDuel({ width }, { onProgress }))).toMatchObject({
      code: 'limit-exceeded',
      found: '4097',
    });
    expect(onProgress).not.toHaveBeenCalled();

    const duel = new Duel({ width, walls: [[1, 0]], starts: [4096, 4095].map((x) => [x, 0]) });
    expect(solveDuel(duel.board).evaluate(duel.state)).toEqual({ result: 'win', plies: 1 });
  });

  it('throws for solve options that it would otherwise ignore', () => {
    expect(errorOf(() => solveDuel({ width: 3 }, { progress() {} })).path).toBe('progress');
    expect(errorOf(() => solveDuel({ width: 3 }, { onProgress: true })).path).toBe('onProgress');
  });

  it.each([
    ['nothing', undefined, ''],
    ['a duel in place of its state', new Duel({ width: 4 }), 'positions'],
    ['a cell off the board', new Duel({ width: 9 }).state, 'positions[1]'],
    ['a cell on a wall', new Duel({ width: 3 }).state, 'positions[1]'],
    ['a turn that does not follow the ply', { ...new Duel({ width: 4 }).state, turn: 2 }, 'turn'],
  ])('throws for %s', (_, state, path) => {
    const { evaluate, bestMove, rankMoves } = solveDuel({ width: 4, walls: [[2, 0]] });
    for (const ask of [evaluate, bestMove, rankMoves]) {
      expect(errorOf(() => ask(state))).toMatchObject({ code: 'invalid-state', path });
    }
  });
});
