import { shorten } from '@games/internal';
import { parseGame } from '../input/game';
import { parseLevel } from '../input/level';
import { readJson } from '../input/read-json';
import { isRecord } from '../input/settings';
import type { LevelWarning } from '../types';
import { constantWarnings } from './constants';
import { keyWarnings } from './keys';
import { runWarnings } from './run';
import { jumpWarnings, startWarnings } from './start';

/**
 * What is valid in a level or a game but probably not meant, such as a key that has no effect where it stands. Give it
 * the input itself, since parsing drops such keys. Throws for input that is not valid.
 *
 * @example
 * ```ts
 * import { levelWarnings } from '@games/cosmo-physics';
 * import { games } from '@games/cosmo-physics/games';
 *
 * const [warning] = levelWarnings({ ...games['flappy-learning'], maxFallSpeed: 8 });
 * console.log(warning?.message); // maxFallSpeed has no effect: it belongs in rules
 * ```
 */
export function levelWarnings(input: unknown): LevelWarning[] {
  const value = readJson(input);
  const isGame = isRecord(value) && value.pipes == null && value.endless != null;
  const settings = isGame ? parseGame(value) : parseLevel(value);
  return [
    ...placeholderWarnings(value as Record<string, unknown>),
    ...keyWarnings(value as Record<string, unknown>, settings),
    ...constantWarnings(settings),
    ...startWarnings(settings),
    ...('pipes' in settings ? runWarnings(settings) : jumpWarnings(settings.endless)),
  ];
}

/** `cosmo fit` makes up what a recording cannot show, and no verdict on those numbers may pass for one on the game. */
function placeholderWarnings({ toFillIn }: Record<string, unknown>): LevelWarning[] {
  if (!Array.isArray(toFillIn) || toFillIn.length === 0) return [];
  const message = `this is not your game yet: fill in what toFillIn lists, from ${shorten(String(toFillIn[0]))} on, and delete the list`;
  return [{ path: 'toFillIn', message }];
}
