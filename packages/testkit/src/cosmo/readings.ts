import type { CosmoGame } from './draws';

const VALUES = {
  ceiling: ['stop', 'slide', 'fatal', 'open'],
  touching: ['safe', 'fatal'],
  pipeTest: ['last', 'before-pipes-move', 'before-cosmo-moves'],
};

/**
 * The settled games that one with `rules.unsure` stands for. Of all the shapes it has the two extremes: the box, and
 * the middle 70% of it.
 *
 * @example
 * ```ts
 * import { cosmoReadings, cosmoSmallGame } from '@games/testkit';
 *
 * const game = cosmoSmallGame(1);
 * console.log(cosmoReadings({ ...game, rules: { unsure: ['ceiling', 'touching'] } }).length); // 8
 * ```
 */
export function cosmoReadings(game: CosmoGame): CosmoGame[] {
  const { unsure: [name, ...others] = [], ...rules } = game.rules ?? {};
  if (!name) return [{ ...game, rules }];
  const rest = { ...rules, unsure: others };
  if (name !== 'shape')
    return VALUES[name].flatMap((value) => cosmoReadings({ ...game, rules: { ...rest, [name]: value } }));
  const { width, height } = game.cosmo;
  const { x, y } = rules.hitboxOffset ?? { x: 0, y: 0 };
  const core = {
    ...game,
    cosmo: { ...game.cosmo, width: 0.7 * width, height: 0.7 * height },
    rules: { ...rest, hitboxOffset: { x: x + 0.15 * width, y: y + 0.15 * height } },
  };
  return [{ ...game, rules: rest }, core].flatMap(cosmoReadings);
}
