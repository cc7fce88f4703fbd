import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Dice {
  readonly between: (least: number, most: number) => number;
  readonly oneOf: <const Value>(...values: Value[]) => Value;
}

export function diceFor(seed: number): Dice {
  const generator = mersenne(seed | 0);
  const between = (least: number, most: number): number => least + uniformFloat64(generator) * (most - least);
  return { between, oneOf: (...values) => values[Math.floor(between(0, values.length))]! };
}
