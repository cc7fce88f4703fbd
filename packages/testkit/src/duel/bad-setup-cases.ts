/** A set-up that must be refused, with the error's code and the path of the field at fault. */
export interface DuelBadSetupCase {
  readonly name: string;
  readonly setup: unknown;
  readonly code: 'invalid-setup' | 'limit-exceeded';
  readonly path: string;
}

const at = (x: unknown, y: unknown): unknown[] => [x, y];

function bad(name: string, setup: unknown, path: string): DuelBadSetupCase {
  return { name, setup, code: 'invalid-setup', path };
}

/** Set-ups that no duel may start from. */
export const duelBadSetupCases: readonly DuelBadSetupCase[] = [
  bad('null', null, ''),
  bad('a bare size', 5, ''),
  bad('no width', { height: 3 }, 'width'),
  bad('a width as text', { width: '5' }, 'width'),
  bad('a fractional width', { width: 2.5 }, 'width'),
  bad('two negative sides', { width: -2, height: -2 }, 'width'),
  bad('a height of 0', { width: 3, height: 0 }, 'height'),
  bad('a single cell', { width: 1 }, 'width'),
  bad('a misspelt option', { width: 3, diagonals: true }, 'diagonals'),
  bad('a switch as text', { width: 3, stay: 'false' }, 'stay'),
  bad('an unknown contact', { width: 3, contact: 'push' }, 'contact'),
  bad('a move limit of 0', { width: 3, maxPlies: 0 }, 'maxPlies'),
  bad('one wall in place of a list', { width: 3, walls: at(1, 0) }, 'walls[0]'),
  bad('a wall between cells', { width: 4, walls: [at(1, 0), at(1.5, 0)] }, 'walls[1]'),
  bad('a wall past the right edge', { width: 3, height: 3, walls: [at(3, 0)] }, 'walls[0]'),
  bad('a wall on a default start', { width: 3, walls: [at(2, 0)] }, 'starts[1]'),
  bad('a start on a wall', { width: 3, walls: [at(1, 0)], starts: [at(1, 0), at(2, 0)] }, 'starts[0]'),
  bad('a start below the board', { width: 3, starts: [at(0, 0), at(0, 1)] }, 'starts[1]'),
  bad('a start left of the board', { width: 3, height: 2, starts: [at(-1, 1), at(0, 0)] }, 'starts[0]'),
  bad('equal starts', { width: 3, starts: [at(1, 0), at(1, 0)] }, 'starts'),
  bad('one start', { width: 3, starts: [at(1, 0)] }, 'starts'),
  bad('a third player first', { width: 3, firstPlayer: 3 }, 'firstPlayer'),
  bad('a draw at the first standing', { width: 3, repetitions: 1 }, 'repetitions'),
  { name: 'one cell past the limit', setup: { width: 65_537 }, code: 'limit-exceeded', path: 'width' },
  { name: 'a vast board', setup: { width: 1e9, height: 1e9 }, code: 'limit-exceeded', path: 'width' },
];
