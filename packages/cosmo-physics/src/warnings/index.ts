import { isPlainObject } from '@games/internal';
import { readGame } from '../input/game';
import { type Stray, withKnownKeys } from '../input/keys';
import { parseLevel, readLevel } from '../input/level';
import { readJson } from '../input/read-json';
import type { LevelWarning } from '../types';
import { constantWarnings, jumpWarnings, startWarnings } from './settings';
import { doubtfulTags } from './tags';
import { runWarnings } from './run';

const MOST_KEYS = 20;

/**
 * What is probably not meant in a level or a game, such as a key that has no effect where it stands. Give it the input
 * itself. It lists the keys and units that parsing would refuse, and throws only for values that are not valid.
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
  const isGame = isPlainObject(value) && value.pipes == null && value.endless != null;
  const strays: Stray[] = [];
  const settings = isGame
    ? readGame(withKnownKeys(value, (stray) => strays.push(stray)))
    : (isPlainObject(value) ? readLevel : parseLevel)(value as Record<string, unknown>);
  if (!isGame) strays.push(...doubtfulTags(value as Record<string, unknown>, settings));
  return [
    ...strays.slice(0, MOST_KEYS).map(({ path, advice }) => ({ path, message: `${path} has no effect: ${advice}` })),
    ...constantWarnings(settings),
    ...startWarnings(settings),
    ...('pipes' in settings ? runWarnings(settings) : jumpWarnings(settings.endless)),
  ];
}
