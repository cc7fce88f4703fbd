import * as v from 'valibot';
import { CosmoError } from './error';

/** Runs a schema whose messages say what was expected, and throws its first issue under `code`. */
export function checkWith<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  code: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path ?? [];
  const path = steps
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
  if (steps.at(-1)?.origin !== 'key') throw CosmoError.forValue(code, path, issue.message, issue.input);
  // An issue about a key means that it is missing or, in a strict object, unknown.
  if (issue.expected === 'never') throw new CosmoError(code, path, issue.message, 'an unknown key');
  throw new CosmoError(code, path, 'a value', 'nothing');
}
