import { games } from '@games/cosmo-physics/games';
import { cosmoEndlessCases } from '@games/testkit';
import fc from 'fast-check';
import { judgeEndless } from '../src/endless';

export const withEndless = (game, changes) => ({ ...game, endless: { ...game.endless, ...changes } });
export const withRules = (game, changes) => ({ ...game, rules: { ...game.rules, ...changes } });
export const withCosmo = (game, changes) => ({ ...game, cosmo: { ...game.cosmo, ...changes } });

/** Safe with a sight of 1, and with 2 if the gap is a pixel less. */
export const zigzag = cosmoEndlessCases[0].game;

/** The same game with every length multiplied by `factor`, so that its sums round. */
export function scaled(game, factor) {
  const KEPT = ['fall', 'bounce', 'stop', 'phase'];
  return JSON.parse(JSON.stringify(game), (key, value) =>
    typeof value === 'number' && !KEPT.includes(key) ? value * factor : value,
  );
}

/** A game with a limit on jumps, whose gap narrows and whose speed doubles. */
export const ramp = withRules(
  withEndless(zigzag, { topHeight: [4, 10, 16], maxJump: 6, gap: 18, stages: [{ after: 2, gap: 17 }] }),
  { speeds: [{ after: 1, pipeSpeed: 4 }] },
);

/** The Gymnasium game at 60 frames a second, where a hop takes about as long as the way from pipe to pipe. */
export function resonant(gap) {
  const game = withEndless({ ...games['flappy-bird-gymnasium'], pipeSpeed: 200 / 60 }, { gap });
  const cosmo = { velocity: -350 / 60, gravity: 1000 / 3600, bouncePower: -350 / 60 };
  return withRules(withCosmo(game, cosmo), { maxFallSpeed: 5 });
}

export const widened = (game, pixels) =>
  withEndless(game, {
    gap: game.endless.gap + pixels,
    stages: game.endless.stages?.map((stage) => (stage.gap ? { ...stage, gap: stage.gap + pixels } : stage)),
  });

/** A game with its gaps as narrow as a proof allows. */
export function tightest(drawn, options = {}) {
  const game = withEndless(drawn, { firstPosition: drawn.endless.firstPosition + 12 });
  let found;
  for (let [least, most] = [-6, 14]; least <= most;) {
    const pixels = Math.floor((least + most) / 2);
    const judgement = judgeEndless(widened(game, pixels), { maxSight: 2, ...options });
    if (judgement.verdict === 'safe') [found, most] = [{ game: widened(game, pixels), ...judgement }, pixels - 1];
    else least = pixels + 1;
  }
  fc.pre(found !== undefined);
  return found;
}
