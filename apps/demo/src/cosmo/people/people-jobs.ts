import { CosmoError, type Game, type Level } from '@games/cosmo-physics';
import { sampleLevel } from '@games/cosmo-physics/games';
import type { SearchLimits } from '@games/cosmo-planner';
import {
  createPlayer,
  type Forecast,
  forecast,
  type MissedTuning,
  type PassChance,
  passChance,
  tune,
  type TuneOptions,
  type Tuning,
} from '@games/cosmo-planner/people';
import { renderSvg } from '@games/cosmo-planner/svg';
import type { Report } from '../../jobs/protocol';
import { flownScene, type Scene } from '../endless/scenes';
import { viewableLevel } from '../levels';
import { AVERAGE, type Control, PLAYERS, timed } from './players';

/** About a minute of watching. */
const WATCHED_PIPES = 40;

interface OfGame {
  readonly game: Game;
  readonly control: Control;
}

export interface OfLevel {
  readonly level: Level;
  readonly control: Control;
}

export type Goal = OfGame & Pick<TuneOptions, 'vary' | 'medianScore'>;

/** These searches start over with each sampled level, so only their time says how they get on. */
function ticking(report: Report): SearchLimits {
  const start = performance.now();
  return { onProgress: () => report(`${Math.floor((performance.now() - start) / 1000)} s`) };
}

function score({ game, control }: OfGame, report: Report): Forecast {
  return forecast(timed(game), { precisionMs: AVERAGE.precisionMs, control, ...ticking(report) });
}

/** One for each of `PLAYERS`. */
function scores({ game, control }: OfGame, report: Report): Forecast[] {
  const limits = ticking(report);
  return PLAYERS.map(({ precisionMs }) => forecast(timed(game), { precisionMs, control, ...limits }));
}

function tuning({ game, ...goal }: Goal, report: Report): Tuning & { readonly isReached: boolean } {
  try {
    return { ...tune(timed(game), { ...goal, precisionMs: AVERAGE.precisionMs, ...ticking(report) }), isReached: true };
  } catch (error) {
    if (!(error instanceof CosmoError) || error.code !== 'out-of-reach') throw error;
    const { nearest } = error as MissedTuning;
    if (!nearest) throw error;
    return { ...nearest, isReached: false };
  }
}

function attempt({ game, seed, ...player }: OfGame & { precisionMs: number; seed: number }, report: Report): Scene {
  const level = viewableLevel(sampleLevel(timed(game), { seed, pipes: WATCHED_PIPES }));
  return flownScene(level, createPlayer(level, { ...player, ...ticking(report) })(seed));
}

function chance({ level, control }: OfLevel, report: Report): PassChance {
  return passChance(timed(level), { precisionMs: AVERAGE.precisionMs, control, ...ticking(report) });
}

function deaths({ level, control }: OfLevel, report: Report): string {
  return renderSvg(timed(level), { deaths: { precisionMs: AVERAGE.precisionMs, control }, ...ticking(report) });
}

export const peopleJobs = { score, scores, tuning, attempt, chance, deaths };
