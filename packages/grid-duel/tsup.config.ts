import { library } from '../../tsup.base';

export default library({
  index: 'src/index.ts',
  solver: 'src/solver/index.ts',
  shared: 'src/shared/index.ts',
  sync: 'src/sync.ts',
});
