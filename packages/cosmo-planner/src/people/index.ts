export type { Audience, AudienceName } from './audience';
export { calibrate, type CalibrateOptions } from './calibrate';
export { type Forecast, forecast, type ForecastOptions } from './forecast';
export type { PlayerOptions } from './options';
export { type PassChance, passChance } from './pass-chance';
export { createPlayer, type Player } from './player';
export { type MissedTuning, tune, type TuneOptions, type Tuning } from './tune';
