/**
 * The quickest simple planner, and this benchmark's baseline: a depth-first search that waits before it bounces, and visits
 * each whole pixel of height and velocity once a frame. It knows the default rules only, and gives the frames to bounce in.
 * Its rounding makes it lose narrow levels, and then it gives null.
 */
export function gridSearch(level) {
  const { gravity, bouncePower, height } = level.cosmo;
  const { tops, bottoms } = boundsOf(level);
  const visited = new Set();
  const bounces = [];

  const goesOn = (frame, y, velocity) =>
    visited.size < visited.add((frame * 512 + Math.round(y)) * 128 + Math.round(velocity) + 64).size &&
    flies(frame + 1, y, velocity);
  function flies(frame, before, speed) {
    const isStopped = before + (speed + gravity) < 0;
    const velocity = isStopped ? 0 : speed + gravity;
    const y = isStopped ? 0 : before + velocity;
    if (y < tops[frame] || y + height > bottoms[frame]) return false;
    if (frame + 1 === tops.length || goesOn(frame, y, velocity)) return true;
    return goesOn(frame, y, bouncePower) && bounces.push(frame) > 0;
  }
  return flies(0, level.cosmo.y, level.cosmo.velocity) ? bounces.reverse() : null;
}

/** The edges of each frame, for pipes that are in order and do not overlap. */
function boundsOf({ cosmo, pipes, pipeSpeed, pipeWidth, canvasHeight, groundHeight }) {
  const ground = canvasHeight - groundHeight;
  const [tops, bottoms] = [[], []];
  for (let x = cosmo.x, next = 0; x <= pipes.at(-1).position + pipeWidth;) {
    x += pipeSpeed;
    while (next < pipes.length && pipes[next].position + pipeWidth <= x) next++;
    const pipe = x + cosmo.width > pipes[next]?.position ? pipes[next] : undefined;
    tops.push(pipe ? pipe.topHeight : -Infinity);
    bottoms.push(pipe ? Math.min(ground, pipe.topHeight + pipe.gap) : ground);
  }
  return { tops, bottoms };
}
