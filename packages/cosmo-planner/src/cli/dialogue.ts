// What `cosmo pilot` and `cosmo label` share: a line of JSON in, and a line out.
import { CosmoError, readJson } from '@games/cosmo-physics';
import { inFrames, isPlainObject, withoutNulls } from '@games/internal';
import type { Reading } from '../pilot/reading';
import type { Constants } from './entries';
import { inputLines, type Io, jsonLine, print } from './io';

type Fields = Record<string, unknown>;

/** Answers each line of standard input, a bad one with its error, of which `onFault` hears too. */
export async function answerLines(
  io: Io,
  reply: (line: unknown) => object,
  onFault?: (error: CosmoError, lineNumber: number) => void,
): Promise<void> {
  let lineNumber = 0;
  const replyTo = (line: string): object => {
    lineNumber++;
    try {
      // Params may be JSON text themselves, as they may for the library's pilot.
      const value = readJson(readJson(line));
      return reply(io.rate ? inFrames(value, io.rate.fps) : value);
    } catch (error) {
      if (!(error instanceof CosmoError)) throw error;
      onFault?.(error, lineNumber);
      return { error: error.message };
    }
  };
  for await (const line of inputLines(io)) if (!(await print(io, jsonLine(replyTo(line))))) break;
}

/** A line about a game. Its state may be under `cosmo` or beside `pipes`, which a writer may drop when it is empty. */
export function readingOf(line: unknown, game: Constants): Reading & Fields {
  const { x, y, velocity, phase, cosmo = {}, rules, ...rest } = fieldsOf(line, '');
  return {
    pipes: [],
    ...rest,
    cosmo: { ...withoutNulls({ x, y, velocity, phase }), ...fieldsOf(cosmo, 'cosmo') } as Reading['cosmo'],
    ...(rules !== undefined && { rules: { ...game.rules, ...fieldsOf(rules, 'rules') } }),
  };
}

function fieldsOf(value: unknown, path: string): Fields {
  if (isPlainObject(value)) return withoutNulls(value);
  throw CosmoError.forValue('invalid-level', path, 'an object', value);
}
