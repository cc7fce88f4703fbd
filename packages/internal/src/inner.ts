// A public class keeps its workings here, since a private field throws when a framework wraps the object in a proxy, and
// keeps the types of two copies from mixing. They lie behind a function, which no framework wraps or looks into.

// Registered, so that a host from the copy that `import` loads can take a game from the one that `require` loads.
const INNER = /* @__PURE__ */ Symbol.for('@games/inner');

interface Owner {
  [INNER]: () => unknown;
}

export function keepInner(owner: object, inner: unknown): void {
  // V8 puts a function that is written straight into a property in its old generation. There it would keep a finished
  // game alive until the next full collection, which more than doubles the cost of a change.
  const getInner = (): unknown => inner;
  (owner as Owner)[INNER] = getInner;
}

/** Works on the owner and on any proxy of it. */
export function innerOf(owner: object): unknown {
  return (owner as Owner)[INNER]();
}

/** Writes the one field that every getter reads, so that a reactive proxy sees that the owner has changed. */
export function signalChange(proxy: object, inner: unknown): void {
  // This does not throw if the owner has been frozen.
  Reflect.set(proxy, INNER, () => inner);
}
