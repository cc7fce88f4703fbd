export type { PlayerOptions } from './options';
export { type PassChance, passChance } from './pass-chance';
export { createPlayer, type Player } from './player';
