import { check } from '@games/internal';
import { CosmoError } from '../error';
import { checkKeyCase, KEYS } from './keys';
import { checkCount, MAX_MAGNITUDE, MAX_OFFSETS, MAX_PIPES } from './limits';
import { individualPipeSchema, pipeSchema, pipesSchema } from './schemas';
import type { Pipe, Rules } from '../types';

const CODE = 'invalid-level';
export const PIPE_KEYS = Object.keys(pipeSchema.entries);

/** Checks and freezes a level's pipes. */
export function readPipes(input: unknown, rules: Rules): readonly Pipe[] {
  checkCount(input, MAX_PIPES, 'pipes', 'pipes');
  if (!Array.isArray(input) || input.length === 0) return check(CosmoError, pipesSchema, input, CODE, 'pipes');
  const readPipe = pipeReader(rules.pipes === 'individual');
  const pipes: Pipe[] = [];
  for (let index = 0; index < input.length; index++) {
    pipes.push(Object.freeze(plainPipe(input[index]) ?? readPipe(input[index], `pipes[${index}]`)));
  }
  return Object.freeze(pipes);
}

/** A copy of a valid pipe that has its three keys and no other. Most do, and this is several times as fast as the schema. */
function plainPipe(input: unknown): Pipe | undefined {
  if (typeof input !== 'object' || input === null) return undefined;
  for (const key in input) {
    if (key !== 'position' && key !== 'topHeight' && key !== 'gap') return undefined;
  }
  if ('width' in input || 'offsets' in input) return undefined;
  const { position, topHeight, gap } = input as Record<string, unknown>;
  return isInRange(position) && isInRange(topHeight) && isInRange(gap) && gap >= 0
    ? { position, topHeight, gap }
    : undefined;
}

function isInRange(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE;
}

/** Pipes often share one list of offsets, which is then checked and copied once. */
function pipeReader(areIndividual: boolean): (input: unknown, path: string) => Pipe {
  const lists = new Map<unknown, readonly number[]>();
  return (input, path) => {
    checkKeyCase(input, areIndividual ? KEYS.pipe : PIPE_KEYS, CODE, `${path}.`);
    const pipe = check(CosmoError, pipeSchema, input, CODE, path);
    if (!areIndividual) return pipe;
    const own = input as Record<string, unknown>;
    const width = check(CosmoError, individualPipeSchema.entries.width, own.width, CODE, `${path}.width`);
    let offsets = lists.get(own.offsets);
    if (!offsets) {
      checkCount(own.offsets, MAX_OFFSETS, `${path}.offsets`, 'offsets');
      offsets = check(CosmoError, individualPipeSchema.entries.offsets, own.offsets, CODE, `${path}.offsets`) ?? [];
      lists.set(own.offsets, Object.freeze(offsets));
    }
    return { ...pipe, ...(width != null && { width }), ...(offsets.length > 0 && { offsets }) };
  };
}
