/**
 * Makes the copies of a class that `import` and `require` load behave as one: `instanceof` holds across them, and they
 * have one name. The name is spelt out because builds rename classes.
 */
export function identify(Class: { readonly prototype: object }, name: string): symbol {
  const brand = Symbol.for(`@games/${name}`);
  Object.defineProperty(Class.prototype, brand, { value: true });
  Object.defineProperties(Class, {
    name: { value: name },
    [Symbol.hasInstance]: {
      value(this: unknown, value: unknown): boolean {
        // A user's subclass inherits this test, and must not claim every instance of the class.
        return this === Class ? brand in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
      },
    },
  });
  return brand;
}
