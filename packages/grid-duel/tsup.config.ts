import { library } from '../../tsup.base';

export default library({ index: 'src/index.ts', solver: 'src/solver.ts', shared: 'src/shared.ts' });
