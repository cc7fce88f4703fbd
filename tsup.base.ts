import type { Options } from 'tsup';

/** The build that every published package shares: ESM, CommonJS and types for each entry point. */
export function library(entry: Record<string, string>): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // The bundled @exodus/bytes then leaves decoding to the runtime, and brings no tables of its own.
    esbuildOptions: (options) => void (options.conditions = ['browser']),
    clean: true,
    // Without splitting, each CommonJS subpath would hold its own copy of the error class.
    splitting: true,
    dts: {
      compilerOptions: {
        // tsup sets `baseUrl`, which TypeScript 6 deprecates.
        ignoreDeprecations: '6.0',
        // Type errors are for `typecheck` to find. Declarations need no check, and must not need Node's types.
        noCheck: true,
        types: [],
        // A sibling's types come from its source, so that packing one package never needs or rebuilds another's `dist`.
        // Changesets packs them all at once.
        paths: { '@games/*': ['../*/src/index.ts'], '@games/internal/sync': ['../internal/src/sync/index.ts'] },
      },
    },
  };
}
