import { library } from '../../tsup.base';

export default library({ index: 'src/index.ts', calls: 'src/calls.ts', odds: 'src/odds.ts', sync: 'src/sync.ts' });
