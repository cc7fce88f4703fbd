import * as v from 'valibot';
import { describe, shorten } from './describe';
import type { ErrorClass } from './error';

const FIRST_ISSUE_ONLY = { abortEarly: true };

/**
 * Gives the checked input, or throws for its first fault. A schema's message is the error's `expected`.
 * `root` is where the input lies in a larger one, and `show` words what was found.
 */
export function check<Schema extends v.GenericSchema>(
  Fault: ErrorClass,
  schema: Schema,
  input: unknown,
  code: string,
  root = '',
  show: (value: unknown) => string = describe,
): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, input, FIRST_ISSUE_ONLY);
  if (!issues) return output;
  const [issue] = issues;
  let path = root;
  for (const { key } of issue.path ?? []) {
    path += typeof key === 'number' ? `[${key}]` : `${path && '.'}${shorten(key as string)}`;
  }
  const last = issue.path?.at(-1);
  // For a field that is not known, the culprit is its name.
  if (issue.expected === 'never') throw new Fault(code, path, issue.message, show(last?.key));
  if (last?.origin === 'key') throw new Fault(code, path, 'a value', 'nothing');
  throw new Fault(code, path, issue.message, show(issue.input));
}
