import { integerFrom, oneOf, onlyFields, optional } from '@games/internal';
import * as v from 'valibot';
import type { Cell } from '../types';
import { isPair } from '../validate';

const isCell = (input: unknown): boolean => isPair(input) && Number.isInteger(input[0]) && Number.isInteger(input[1]);

export const cellPairSchema = v.custom<readonly [Cell, Cell]>(
  (input) => isPair(input) && isCell(input[0]) && isCell(input[1]),
  'two cells [x, y] of two integers',
);

export const contactSchema = optional(oneOf('capture', 'block'), 'capture');

export const setupSchema = onlyFields({
  width: integerFrom(1),
  height: optional(integerFrom(1), 1),
  walls: optional(v.array(v.custom<Cell>(isCell, 'a cell [x, y] of two integers'), 'a list of cells'), []),
  starts: optional(cellPairSchema),
  diagonal: optional(oneOf(true, false), false),
  stay: optional(oneOf(true, false), true),
  contact: contactSchema,
  maxPlies: optional(integerFrom(1), null),
  firstPlayer: optional(oneOf(1, 2), 1),
  repetitions: optional(integerFrom(2)),
});
