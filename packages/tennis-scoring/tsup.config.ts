import { library } from '../../tsup.base';

export default library({
  index: 'src/index.ts',
  match: 'src/match/index.ts',
  calls: 'src/calls.ts',
  odds: 'src/odds.ts',
  sync: 'src/sync.ts',
});
