// An entry of its own, since a build puts all that one index leads to into the chunk that every entry point loads.
export { openDevice } from './device';
export { openHost } from './host';
export type { GameKind } from './kind';
export type * from './types';
