import type * as v from 'valibot';
import { check } from '../check';
import type { ErrorClass } from '../error';
import { frozenJson, MAX_DATA_LENGTH } from '../json';
import { fields, filledText, integerFrom, oneOf, onlyFields, optional, text } from '../schemas';
import { time, timeOf } from './time';

/**
 * A reader of commands and events, from the fields that each type has besides those of every change. It gives a copy with
 * the fields that are set in a fixed order, and a place for `seq` and `at` at the end.
 */
export function commandReader(
  Fault: ErrorClass,
  entriesByType: Record<string, v.ObjectEntries>,
): (input: unknown, code: string, root?: string) => Record<string, unknown> {
  const typeSchema = fields({ type: oneOf(...Object.keys(entriesByType)) });
  const schemas: Record<string, v.GenericSchema<unknown, Record<string, unknown>>> = {};
  for (const type in entriesByType) {
    // Strict, because a misspelt `eventId` that was passed over would let a retry count twice.
    schemas[type] = onlyFields({
      type: text,
      ...entriesByType[type],
      note: optional(text),
      eventId: optional(filledText),
      seq: optional(integerFrom(1)),
      at: optional(time),
    });
  }
  return (input, code, root) => {
    const checked = check(Fault, schemas[check(Fault, typeSchema, input, code, root).type]!, input, code, root);
    const command: Record<string, unknown> = {};
    for (const key in checked) if (checked[key] != null && key !== 'seq' && key !== 'at') command[key] = checked[key];
    command.seq = checked.seq ?? undefined;
    command.at = timeOf(checked.at ?? undefined);
    if ('data' in command)
      command.data = frozenJson(Fault, command.data, code, root ? `${root}.data` : 'data', MAX_DATA_LENGTH);
    return command;
  };
}
