import { checkTennisPolicy } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { call, fr } from '../src/calls';
import { standard, TennisGame } from '../src/index';
import { odds } from '../src/odds';
import { errorOf, play, players } from './games';

function headStart({ points }) {
  const base = standard();
  return {
    ...base,
    id: 'head-start',
    options: { points },
    winner: (a, b) => base.winner(a + points, b + points),
    display: (a, b) => base.display(a + points, b + points),
  };
}

describe('a game that starts at 30-all', () => {
  const gameAfter = (points) => play(new TennisGame({ players, policy: headStart({ points: 2 }) }), points);

  it('passes the conformance check, but not under a borrowed id', () => {
    const policy = headStart({ points: 2 });
    expect(checkTennisPolicy(policy, { factory: headStart })).toEqual([]);
    expect(checkTennisPolicy({ ...policy, id: 'standard' })).toHaveLength(1);
  });

  it('is scored', () => {
    expect(gameAfter('').state.score).toBe('30-30');
    expect(gameAfter('b').state).toMatchObject({ score: '30-40', breakPoint: true, points: [0, 1] });
    expect(gameAfter('baaa').timeline.map(({ score }) => score)).toEqual([
      '30-40',
      'Deuce',
      'Advantage Ana',
      'Game Ana',
    ]);
  });

  it('is saved, and loaded only with its factory', () => {
    const text = JSON.stringify(gameAfter('ab'));
    expect(TennisGame.fromJSON(text, { policies: { 'head-start': headStart } }).state.score).toBe('Deuce');
    expect(errorOf(() => TennisGame.fromJSON(text))).toMatchObject({ code: 'unknown-policy', found: '"head-start"' });
  });

  it('is called', () => {
    expect([call(gameAfter('')), call(gameAfter('a'), fr)]).toEqual(['Thirty-all', 'Quarante-trente']);
  });

  it('is given odds', () => {
    expect(odds(gameAfter(''), [0.6, 0.5]).win[0]).toBeCloseTo(0.36 / (0.36 + 0.16), 12);
  });
});

it('scores a class instance with a kind of its own and a fixed court', () => {
  class FirstTo {
    id = 'first-to';
    options = { to: 2 };
    winner(a, b) {
      return Math.max(a, b) < this.options.to ? null : this.leader(a, b);
    }
    leader(a, b) {
      return a === b ? null : a > b ? 0 : 1;
    }
    display(a, b) {
      return { kind: 'rally', labels: [`${a}`, `${b}`], leader: this.leader(a, b) };
    }
    serviceTurn = (a, b) => a + b;
    court = () => 'deuce';
    changeEnds = () => true;
  }
  const game = new TennisGame({ players, policy: new FirstTo() });
  expect(game.state.changeEnds).toBe(false);
  expect(play(game, 'a').state).toMatchObject({ score: '1-0', server: 'b', breakPoint: true, changeEnds: true });
  expect(call(game)).toBe('0-1');
  expect(call(play(game, 'b'))).toBe('1-all. Deciding point');
  expect(play(game, 'b').state.display).toEqual({ kind: 'game', labels: ['1', '2'], leader: 'b', deuce: null });
});
