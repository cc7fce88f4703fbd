// A game loop as real ones run it: Cosmo keeps its x, the pipes scroll, and nothing is kept but the pipes in sight.
import { initialState, parseLevel, step } from '@games/cosmo-physics';

/**
 * Plays until `count` pipes are passed or Cosmo crashes, and returns how many were passed. `nextPipe(params)` gives each
 * pipe as it comes into sight. The physics moves Cosmo; the pipes are tested here, since a level's cannot scroll.
 */
export function fly({ endless, ...game }, pilot, { count, sight, nextPipe }) {
  const { cosmo, rules, pipeSpeed, pipeWidth } = game;
  const sky = parseLevel({ ...game, pipes: [{ position: cosmo.x + 1e4, topHeight: 0, gap: 0 }] });
  const offset = rules.hitboxOffset ?? { x: 0, y: 0 };
  const [back, front] = [cosmo.x + offset.x, cosmo.x + offset.x + cosmo.width];
  const exceeds = rules.touching === 'fatal' ? (a, b) => a >= b : (a, b) => a > b;
  const hits = ({ position, topHeight, gap }, y) =>
    exceeds(front, position) &&
    exceeds(position + pipeWidth, back) &&
    (exceeds(topHeight, y + offset.y) || exceeds(y + (offset.y + cosmo.height), topHeight + gap));

  let state = initialState(sky);
  const params = { cosmo: state, pipes: [] };
  const { pipes } = params;
  pipes.push(nextPipe(params, [endless.firstPosition]));
  for (let passed = 0, last = pipes[0]; ;) {
    while (pipes.length < sight) {
      const positions = [endless.spacing].flat().map((spacing) => last.position + spacing);
      pipes.push((last = nextPipe(params, positions)));
    }
    const before = state.y;
    params.cosmo = state = step(sky, state, pilot(params));
    state.x = cosmo.x;
    if (state.status === 'crashed') return passed;
    for (const pipe of pipes) {
      if (rules.pipeTest === 'before-pipes-move' && hits(pipe, state.y)) return passed;
      pipe.position -= pipeSpeed;
      if (rules.pipeTest === 'before-pipes-move') continue;
      if (hits(pipe, rules.pipeTest === 'before-cosmo-moves' ? before : state.y)) return passed;
    }
    if (pipes[0].position + pipeWidth >= back) continue;
    pipes.shift();
    if (++passed === count) return passed;
  }
}
