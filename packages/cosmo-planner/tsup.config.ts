import { library } from '../../tsup.base';

const entry = {
  index: 'src/index.ts',
  svg: 'src/svg/index.ts',
  endless: 'src/endless/index.ts',
  people: 'src/people/index.ts',
  report: 'src/report/index.ts',
};
const base = library(entry);

export default {
  ...base,
  // The command shares the library's chunks, and needs no types.
  entry: { ...entry, cli: 'src/cli/main.ts' },
  dts: { ...(base.dts as object), entry },
  external: [/^node:/],
  removeNodeProtocol: false,
};
