import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { TennisGame } from '../../tennis-scoring/src';
import { games, players } from './games';

const AT = 1_700_000_000_120;

describe.each(games)('the time of an event of a $name', ({ create, change }) => {
  it.each([
    [new Date(AT)],
    [runInNewContext(`new Date(${AT})`)],
    [BigInt(AT)],
    [`${AT}`],
    [`${AT}.000`],
    ['2023-11-14T22:13:20.120Z'],
    ['2023-11-14T23:13:20.12+01:00'],
    ['2023-11-14 17:13:20.12-05'],
  ])('may be %o', (at) => {
    const game = create();
    expect(game.apply({ ...change(game), at }).event.at).toBe(AT);
  });

  it.each([
    ['2023-11-14 22:13:20'],
    ['2023-11-14'],
    ['2023-13-14T22:13:20Z'],
    ['11/12/2023'],
    [''],
    ['1.2.3'],
    [new Date(NaN)],
    [true],
    [[1]],
    [{}],
  ])('may not be %o', (at) => {
    const game = create();
    expect(game.apply({ ...change(game), at }).error.path).toBe('at');
  });
});

describe('a flag that is off', () => {
  const event = { type: 'point', player: 'a', seq: 1, at: 5 };
  const gameWith = (fields) => TennisGame.fromEvents({ players }, [{ ...event, ...fields }]);

  it('makes no other head, while one that is on and `data` do', () => {
    const heads = [{}, { penalty: false }, { penalty: true }, { data: false }].map((fields) => gameWith(fields).head);
    expect(heads.map((head) => heads.indexOf(head))).toEqual([0, 0, 2, 3]);
  });

  it.each([{}, { eventId: 'x' }])('leaves a retry a retry: %j', (id) => {
    expect(gameWith(id).apply({ ...event, ...id, penalty: false }).repeated).toBe(true);
  });
});
