// The games that a file with `rules.unsure` stands for. Safety is shown for the strictest, whose flights are flights of
// all. No one game is the most lenient, since ceilings and orders of testing cannot be ranked, so each needs a killing run.
import type { Game, Rules, Unsure } from '@games/cosmo-physics';

/** The share of the box's width and height that every shape covers. A circle covers the middle 70.7%. */
export const CORE_SHARE = 0.7;

/**
 * A flight that never meets the ceiling is the same under all four, and one that never meets the floor is the same for
 * every shape. `pipeTest` stays unsure, for the timetable to cover.
 */
export function strictestOf(game: Game): Game {
  const { unsure } = game.rules;
  if (!unsure) return game;
  const rules: Rules = {
    ...game.rules,
    ...(unsure.includes('ceiling') && { ceiling: 'fatal' }),
    ...(unsure.includes('touching') && { touching: 'fatal' }),
    ...(unsure.includes('shape') && { floor: 'fatal' }),
  };
  return { ...game, rules };
}

/** Settled games, such that every reading is one of them or stricter than one. The first is no stricter than the file. */
export function lenientReadingsOf(game: Game): Game[] {
  const { unsure, ...written } = game.rules;
  if (!unsure) return [game];
  const ceilings = ['open', 'stop', 'slide'] as const;
  const orders = ['last', 'before-pipes-move', 'before-cosmo-moves'] as const;
  const ceiling = written.ceiling === 'fatal' && unsure.includes('ceiling') ? 'open' : written.ceiling;
  const touching = unsure.includes('touching') ? 'safe' : written.touching;
  const readings = [...new Set([ceiling, ...(unsure.includes('ceiling') ? ceilings : [])])].flatMap((ceiling) =>
    [...new Set([written.pipeTest ?? 'last', ...(unsure.includes('pipeTest') ? orders : [])])].map(
      (pipeTest): Game => ({ ...game, rules: { ...written, ceiling, touching, pipeTest } }),
    ),
  );
  return unsure.includes('shape') ? readings.map(withCore) : readings;
}

/** The game with the middle of its box for a hitbox. */
function withCore(game: Game): Game {
  const { cosmo, rules } = game;
  const { x, y } = rules.hitboxOffset ?? { x: 0, y: 0 };
  const rim = (1 - CORE_SHARE) / 2;
  return {
    ...game,
    cosmo: { ...cosmo, width: CORE_SHARE * cosmo.width, height: CORE_SHARE * cosmo.height },
    rules: { ...rules, hitboxOffset: { x: x + rim * cosmo.width, y: y + rim * cosmo.height } },
  };
}

/** The game with only these rules unsure, and the others as they are written. */
export function doubting(game: Game, names: readonly Unsure[]): Game {
  return { ...game, rules: { ...game.rules, unsure: names.length > 0 ? names : undefined } };
}
