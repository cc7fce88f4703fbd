import { CosmoError, type GameInput, type Level } from '@games/cosmo-physics';
import { sampleLevel } from '@games/cosmo-physics/games';
import type { SearchLimits } from '@games/cosmo-planner';
import {
  type Audience,
  calibrate,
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
import { checkGame, type Report as GameReport } from '@games/cosmo-planner/report';
import { renderSvg } from '@games/cosmo-planner/svg';
import type { Report } from '../../jobs/protocol';
import { flownScene, type Scene } from '../endless/scenes';
import { viewableLevel } from '../levels';
import { type Control, type Players, timed } from './players';
import type { Playtest } from './playtest';

/** About a minute of watching. */
const WATCHED_PIPES = 40;

interface OfGame {
  readonly game: GameInput;
  readonly control: Control;
  readonly audience?: Players['audience'] | undefined;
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

function check({ game, ...options }: OfGame, report: Report): GameReport {
  return checkGame(timed(game), { ...options, ...ticking(report) });
}

function audience({ game, scores, control }: Playtest, report: Report): Audience {
  return calibrate(timed(game), scores, { control, ...ticking(report) });
}

function score({ game, ...options }: OfGame, report: Report): Forecast {
  return forecast(timed(game), { ...options, ...ticking(report) });
}

function tuning({ game, ...goal }: Goal, report: Report): Tuning & { readonly isReached: boolean } {
  try {
    return { ...tune(timed(game), { ...goal, ...ticking(report) }), isReached: true };
  } catch (error) {
    if (!(error instanceof CosmoError) || error.code !== 'out-of-reach') throw error;
    const { nearest } = error as MissedTuning;
    if (!nearest) throw error;
    return { ...nearest, isReached: false };
  }
}

function attempt({ game, seed, ...player }: OfGame & { seed: number }, report: Report): Scene {
  const level = viewableLevel(sampleLevel(timed(game), { seed, pipes: WATCHED_PIPES }));
  return flownScene(level, createPlayer(level, { ...player, ...ticking(report) })(seed));
}

function chance({ level, control }: OfLevel, report: Report): PassChance {
  return passChance(timed(level), { control, ...ticking(report) });
}

function deaths({ level, control }: OfLevel, report: Report): string {
  return renderSvg(timed(level), { deaths: { control }, ...ticking(report) });
}

export const peopleJobs = { check, audience, score, tuning, attempt, chance, deaths };
