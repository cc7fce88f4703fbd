import { library } from '../../tsup.base';

export default library({ index: 'src/index.ts', svg: 'src/svg/index.ts' });
