// Optional fields may be null, as other languages write a missing value.
import { onlyFields } from '@games/internal';
import * as v from 'valibot';
import { MAX_MAGNITUDE, MAX_MOTION_ROWS, MAX_OFFSETS, MAX_PIPES, MAX_STAGES } from './limits';

const IN_RANGE = `a finite number within ±${MAX_MAGNITUDE}`;
const number = v.number('a number');
const notTooLow = v.minValue<number, number, string>(-MAX_MAGNITUDE, IN_RANGE);
const notTooHigh = v.maxValue<number, number, string>(MAX_MAGNITUDE, IN_RANGE);

export const anyNumber = v.pipe(number, notTooLow, notTooHigh);
export const size = v.pipe(number, v.minValue(0, 'a number that is not negative'), notTooHigh);
export const positive = v.pipe(number, v.gtValue(0, 'a positive number'), notTooHigh);
const negative = v.pipe(number, v.ltValue(0, 'a negative number, since y points down'), notTooLow);
const rowIndex = v.pipe(number, v.integer('the index of a row'), v.minValue(0, 'the index of a row'));

/** The values of the rules that are words, the default first. */
export const RULE_VALUES = {
  bounce: ['delayed', 'immediate', 'instant'],
  ceiling: ['stop', 'slide', 'fatal', 'open'],
  touching: ['safe', 'fatal'],
  floor: ['fatal', 'stop'],
  pipeTest: ['last', 'before-pipes-move', 'before-cosmo-moves'],
  pipes: ['uniform', 'individual'],
} as const;

export const UNSURE = ['ceiling', 'touching', 'pipeTest', 'shape'] as const;

/** One of `values`, the first by default. */
function oneOf<const Values extends readonly [string, ...string[]]>(
  values: Values,
): v.NullishSchema<v.PicklistSchema<Values, string>, Values[0]> {
  return v.nullish(v.picklist(values, `one of ${values.join(', ')}`), values[0]);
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

/** Cosmo under a motion table, which has no use for gravity or a bounce's power. */
export const tabledCosmoSchema = v.object(
  {
    ...cosmoSchema.entries,
    gravity: v.nullish(anyNumber, 0),
    bouncePower: v.nullish(anyNumber, 0),
    phase: v.nullish(rowIndex),
  },
  'an object',
);

export const pipeSchema = v.object({ position: anyNumber, topHeight: anyNumber, gap: size }, 'an object');

export const individualPipeSchema = v.object(
  {
    ...pipeSchema.entries,
    width: v.nullish(size),
    offsets: v.nullish(v.pipe(v.array(anyNumber, 'a list of numbers'), v.maxLength(MAX_OFFSETS))),
  },
  'an object',
);

export const pipesSchema = v.pipe(
  v.array(pipeSchema, 'a list'),
  v.minLength(1, 'at least one pipe'),
  v.maxLength(MAX_PIPES),
);

const motionRowSchema = onlyFields({
  velocity: anyNumber,
  fall: rowIndex,
  bounce: rowIndex,
  stop: v.nullish(rowIndex),
});

const PIPE_COUNT = 'a whole number of pipes from 1 up';
const pipeCount = v.pipe(number, v.integer(PIPE_COUNT), v.minValue(1, PIPE_COUNT), notTooHigh);

export const rulesSchema = onlyFields({
  bounce: oneOf(RULE_VALUES.bounce),
  ceiling: oneOf(RULE_VALUES.ceiling),
  touching: oneOf(RULE_VALUES.touching),
  maxFallSpeed: v.nullish(positive),
  ceilingY: v.nullish(anyNumber),
  noBounceAbove: v.nullish(anyNumber),
  floor: oneOf(RULE_VALUES.floor),
  hitboxOffset: v.nullish(onlyFields({ x: v.nullish(anyNumber, 0), y: v.nullish(anyNumber, 0) })),
  pipeTest: oneOf(RULE_VALUES.pipeTest),
  pipes: oneOf(RULE_VALUES.pipes),
  motion: v.nullish(
    v.pipe(
      v.array(motionRowSchema, 'a list of rows'),
      v.minLength(1, 'at least one row'),
      v.maxLength(MAX_MOTION_ROWS),
    ),
  ),
  speeds: v.nullish(
    v.pipe(
      v.array(onlyFields({ after: pipeCount, pipeSpeed: positive }), 'a list of { after, pipeSpeed }'),
      v.maxLength(MAX_STAGES),
    ),
  ),
  unsure: v.nullish(v.array(v.picklist(UNSURE, `one of ${UNSURE.join(', ')}`), 'a list of names')),
});

/** All of a level but its pipes. */
export const settingsSchema = v.object(
  {
    mapName: v.nullish(v.string('text')),
    cosmo: cosmoSchema,
    pipeSpeed: positive,
    pipeWidth: size,
    canvasWidth: v.nullish(positive),
    canvasHeight: positive,
    groundHeight: size,
    frameTime: v.nullish(positive),
    rules: v.nullish(rulesSchema),
  },
  'an object',
);

export const tabledSettingsSchema = v.object({ ...settingsSchema.entries, cosmo: tabledCosmoSchema }, 'an object');

/** A state that a run may start in. */
export const stateSchema = v.object(
  {
    frameNumber: v.pipe(number, v.safeInteger('a whole number'), v.minValue(0, 'a frame from 0 up')),
    x: anyNumber,
    y: anyNumber,
    velocity: anyNumber,
    status: oneOf(['flying', 'passed', 'crashed']),
  },
  'a state object',
);

/** The three forms of a `Choice` among values that meet `value`. */
export function choiceForms(value: v.GenericSchema<number>): Record<'number' | 'list' | 'range', v.GenericSchema> {
  return {
    number: value,
    list: v.pipe(v.array(value), v.minLength(1, 'at least one value'), v.maxLength(MAX_OFFSETS)),
    range: onlyFields({ min: value, max: value, step: v.nullish(positive) }),
  };
}

/** What a game may draw for each field of a pipe. */
export const DRAWN_VALUES = { spacing: positive, every: positive, topHeight: anyNumber, gap: size };

/** The schema of `endless`, given those of its choices. */
export function endlessSchemaOf(
  choice: (value: v.GenericSchema<number>) => v.GenericSchema,
): v.GenericSchema<unknown, UnreadEndless> & { readonly entries: v.ObjectEntries } {
  const spacing = v.nullish(choice(DRAWN_VALUES.spacing));
  const every = v.nullish(choice(DRAWN_VALUES.every));
  const topHeight = choice(DRAWN_VALUES.topHeight);
  const gap = choice(DRAWN_VALUES.gap);
  const maxJump = v.nullish(size);
  const stage = onlyFields({
    after: pipeCount,
    spacing,
    every,
    topHeight: v.nullish(topHeight),
    gap: v.nullish(gap),
    maxJump,
  });
  const stages = v.nullish(v.pipe(v.array(stage, 'a list of stages'), v.maxLength(MAX_STAGES)));
  return onlyFields({ firstPosition: anyNumber, spacing, every, topHeight, gap, maxJump, stages });
}

// A union would blame a choice as a whole, so the reader picks the form first.
export const endlessSchema = endlessSchemaOf(() => v.unknown());

/** Draws whose choices are still to be read. */
export interface UnreadDraws extends Partial<Record<keyof typeof DRAWN_VALUES, unknown>> {
  readonly maxJump?: number | null;
}

interface UnreadEndless extends UnreadDraws {
  readonly firstPosition: number;
  readonly stages?: readonly (UnreadDraws & { readonly after: number })[] | null;
}
