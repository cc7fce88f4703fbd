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

/** The edges of each frame. Only the frames near a pipe are tested against it. */
function boundsOf({ cosmo, pipes, pipeSpeed, pipeWidth, canvasHeight, groundHeight }) {
  const finish = Math.max(...pipes.map(({ position }) => position)) + pipeWidth;
  const xs = [];
  for (let x = cosmo.x; x <= finish;) xs.push((x += pipeSpeed));
  const [tops, bottoms] = [xs.map(() => -Infinity), xs.map(() => canvasHeight - groundHeight)];
  for (const { position, topHeight, gap } of pipes) {
    const near = Math.floor((position - cosmo.width - cosmo.x) / pipeSpeed) - 2;
    for (let frame = Math.max(0, near); xs[frame] < position + pipeWidth; frame++) {
      if (xs[frame] + cosmo.width <= position) continue;
      tops[frame] = Math.max(tops[frame], topHeight);
      bottoms[frame] = Math.min(bottoms[frame], topHeight + gap);
    }
  }
  return { tops, bottoms };
}
