export { SharedDuel, type WaitOptions } from './shared-duel';
export type { SharedDuelHandle } from './handle-schema';
export { MAX_SHARED_PLIES } from './state-word';
