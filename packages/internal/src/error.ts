import { identify } from './identify';

/** Thrown for malformed input. Its message reads `path: expected ..., found ...`. */
export abstract class InputError<Code extends string = string> extends Error {
  constructor(
    /** The kind of fault. Later releases may add codes. */
    readonly code: Code,
    /** The field at fault, such as `list[2].name`; empty for the whole input. */
    readonly path: string,
    /** What would have been right, in words. */
    readonly expected: string,
    /** What was there, in words. */
    readonly found: string,
  ) {
    super(`${path && `${path}: `}expected ${expected}, found ${found}`);
  }
}

/** A library's own error class. */
export type ErrorClass = new (code: string, path: string, expected: string, found: string) => InputError;

/** Makes the copies of an error class that `import` and `require` load behave as one. Call it from a static block. */
export function identifyError(Class: ErrorClass, name: string): void {
  identify(Class, name);
  // A stack trace takes its heading from the prototype, before the instance has any field.
  Object.defineProperty(Class.prototype, 'name', { value: name, writable: true });
}
