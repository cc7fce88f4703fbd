import * as v from 'valibot';
import type { Cell } from './types';
import { onlyFields, integerFrom, isPair, oneOf } from './validate';

const isCell = (input: unknown): boolean => isPair(input) && Number.isInteger(input[0]) && Number.isInteger(input[1]);

export const cellPairSchema = v.custom<readonly [Cell, Cell]>(
  (input) => isPair(input) && isCell(input[0]) && isCell(input[1]),
  'two cells [x, y] of two integers',
);

export const contactSchema = v.optional(oneOf('capture', 'block'), 'capture');

export const setupSchema = onlyFields({
  width: integerFrom(1),
  height: v.optional(integerFrom(1), 1),
  walls: v.optional(v.array(v.custom<Cell>(isCell, 'a cell [x, y] of two integers'), 'a list of cells'), []),
  starts: v.optional(cellPairSchema),
  diagonal: v.optional(oneOf(true, false), false),
  stay: v.optional(oneOf(true, false), true),
  contact: contactSchema,
  maxPlies: v.optional(v.nullable(integerFrom(1)), null),
});
