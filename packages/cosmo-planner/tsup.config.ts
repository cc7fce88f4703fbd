import { library } from '../../tsup.base';

const entry = {
  index: 'src/index.ts',
  svg: 'src/svg/index.ts',
  endless: 'src/endless/index.ts',
  people: 'src/people/index.ts',
};
const base = library(entry);

export default {
  ...base,
  // The command shares the library's chunks, and needs no types.
  entry: { ...entry, cli: 'src/cli/main.ts' },
  dts: { ...(base.dts as object), entry },
  external: [/^node:/],
  removeNodeProtocol: false,
  // esbuild turns each top-level `const` into a `var`, which V8 cannot fold into a loop. That costs the searches a tenth.
  plugins: [
    {
      name: 'keep-constants',
      renderChunk: (code: string) => ({ code: code.replace(/^var (?=\[?[A-Z][A-Z_0-9, ]*\]? =)/gm, 'const ') }),
    },
  ],
};
