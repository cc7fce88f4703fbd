// Turns a release's API report into a program that compiles only while today's declarations keep its promise.

/**
 * Constants may change and sets of strings may grow, so in what a program reads a literal counts as
 * its primitive. What a program writes, such as an argument, stays as it was, but for what its callbacks read.
 */
const VIEWS = `
type Members<T> = { readonly [K in keyof T]: Readable<T[K]> };
type Readable<T> = T extends string ? string
  : T extends number ? number
  : T extends new (...args: infer A) => infer R ? (new (...args: Each<A>) => Readable<R>) & Members<T>
  : T extends (...args: infer A) => infer R ? (...args: Each<A>) => Readable<R>
  : T extends readonly (infer E)[] ? number extends T['length'] ? readonly Readable<E>[] : Members<T>
  : T extends object ? Members<T>
  : T;
type Each<T> = { [K in keyof T]: Written<T[K]> };
type Written<T> = T extends string | readonly unknown[] | Iterable<unknown> | ArrayBufferLike | ArrayBufferView ? T
  : T extends (...args: infer A) => infer R ? (...args: { [K in keyof A]: Readable<A[K]> }) => R
  : T extends object ? Each<T>
  : T;
`;

/** The report as a declaration file. A class grows, and programs never build one's instances themselves, so its name means today's. */
function declarations(report: string, specifier: string): string {
  const packageName = specifier.split('/').slice(0, 2).join('/');
  return (
    /```ts\n(.*)```/s
      .exec(report)[1]
      .replace(/^abstract class/gm, 'declare $&')
      // A report leaves out a private constructor.
      .replace(/^export class \w+ \{(?![^}]*constructor)/gm, '$& private constructor();')
      .replace(/^(export )?class (\w+)/gm, (_all, exported, name) => {
        return `import { ${name} } from '${exported ? specifier : packageName}';\nexport class Released${name}`;
      })
  );
}

/** One line for each way in which a program may rely on an export. A compiler's error quotes the line. */
function checks(report: string): string[] {
  return [...report.matchAll(/^export (?:(\w+) (\w+)(<)?|\{ (\w+) \})/gm)].flatMap(
    ([, kind, name, generic, passedOn]) => {
      if (passedOn) return `void today.${passedOn};`;
      if (kind !== 'type' && kind !== 'interface') {
        return `today.${name} satisfies Readable<typeof released.${kind === 'class' ? 'Released' : ''}${name}>;`;
      }
      const type = generic ? `${name}<number>` : name;
      return [
        `(written: Written<released.${type}>): today.${type} => written;`,
        `(read: today.${type}): Readable<released.${type}> => read;`,
      ];
    },
  );
}

/** The files of the program, by name. The one to compile is `STEM.mts`. */
export function promiseProgram(report: string, specifier: string, stem: string): Record<string, string> {
  const imports = `import * as today from '${specifier}';\nimport type * as released from './${stem}.report.mjs';`;
  return {
    [`${stem}.report.d.mts`]: declarations(report, specifier),
    [`${stem}.mts`]: [imports, VIEWS, ...checks(report)].join('\n'),
  };
}
