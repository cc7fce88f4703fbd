import * as v from 'valibot';
import { MAX_MAGNITUDE, MAX_PIPES } from './limits';

const IN_RANGE = `a finite number within ±${MAX_MAGNITUDE}`;
const number = v.number('a number');
const notTooLow = v.minValue<number, number, string>(-MAX_MAGNITUDE, IN_RANGE);
const notTooHigh = v.maxValue<number, number, string>(MAX_MAGNITUDE, IN_RANGE);

const anyNumber = v.pipe(number, notTooLow, notTooHigh);
const size = v.pipe(number, v.minValue(0, 'a number that is not negative'), notTooHigh);
const positive = v.pipe(number, v.gtValue(0, 'a positive number'), notTooHigh);
const negative = v.pipe(number, v.ltValue(0, 'a negative number, since y points down'), notTooLow);

/** One of `values`, the first by default. */
function choice<const Values extends readonly [string, ...string[]]>(
  values: Values,
): v.OptionalSchema<v.PicklistSchema<Values, string>, Values[0]> {
  return v.optional(v.picklist(values, `one of ${values.join(', ')}`), values[0]);
}

export const cosmoSchema = v.object(
  {
    x: anyNumber,
    y: anyNumber,
    velocity: anyNumber,
    gravity: positive,
    bouncePower: negative,
    width: size,
    height: size,
  },
  'an object',
);

export const pipeSchema = v.object({ position: anyNumber, topHeight: anyNumber, gap: size }, 'an object');

const rulesSchema = v.strictObject(
  {
    bounce: choice(['delayed', 'immediate']),
    ceiling: choice(['stop', 'slide', 'fatal', 'open']),
    touching: choice(['safe', 'fatal']),
    maxFallSpeed: v.nullish(positive),
  },
  'an object with no keys but bounce, ceiling, touching and maxFallSpeed',
);

/** The map format. Optional fields may be null, as other languages write a missing value. */
export const levelSchema = v.object(
  {
    mapName: v.nullish(v.string('text')),
    cosmo: cosmoSchema,
    pipes: v.pipe(v.array(pipeSchema, 'a list'), v.minLength(1, 'at least one pipe'), v.maxLength(MAX_PIPES)),
    pipeSpeed: positive,
    pipeWidth: size,
    canvasWidth: v.nullish(positive),
    canvasHeight: positive,
    groundHeight: size,
    frameTime: v.nullish(positive),
    rules: v.nullish(rulesSchema, {}),
  },
  'a level object',
);

/** A state that a run may start in. */
export const stateSchema = v.object(
  {
    frameNumber: v.pipe(number, v.safeInteger('a whole number'), v.minValue(0, 'a frame from 0 up')),
    x: anyNumber,
    y: anyNumber,
    velocity: anyNumber,
    status: v.picklist(['flying', 'passed', 'crashed'], 'one of flying, passed, crashed'),
  },
  'a state object',
);
