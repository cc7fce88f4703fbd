export type { Cure } from '../endless/cures';
export { checkGame, type CheckOptions, type Report } from './check-game';
