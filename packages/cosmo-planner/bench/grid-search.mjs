/**
 * The usual way to plan such a game, and this benchmark's baseline: a breadth-first search that keeps the first state to
 * reach each whole pixel of height and of velocity. It knows the default rules only, tests the pipes once a frame, and
 * gives the frames to bounce in. Its rounding makes it lose narrow levels, and then it gives null.
 */
export function gridSearch({ cosmo, pipes, pipeSpeed, pipeWidth, canvasHeight, groundHeight }) {
  const { gravity, bouncePower, width, height } = cosmo;
  const finish = Math.max(...pipes.map(({ position }) => position + pipeWidth));
  const ground = canvasHeight - groundHeight;
  let states = [{ y: cosmo.y, velocity: cosmo.velocity, bounces: null }];

  for (let frame = 0, x = cosmo.x + pipeSpeed; states.length > 0; frame++, x += pipeSpeed) {
    const beside = pipes.filter(({ position }) => x + width > position && position + pipeWidth > x);
    const top = Math.max(...beside.map(({ topHeight }) => topHeight));
    const bottom = Math.min(ground, ...beside.map(({ topHeight, gap }) => topHeight + gap));
    const cells = new Set();
    const next = [];
    const isNew = (y, velocity) => cells.size < cells.add(Math.round(y) * 1024 + Math.round(velocity)).size;
    for (const state of states) {
      let velocity = state.velocity + gravity;
      let y = state.y + velocity;
      if (y < 0) y = velocity = 0;
      if (y < top || y + height > bottom) continue;
      if (x > finish) return listOf(state.bounces);
      if (isNew(y, velocity)) next.push({ y, velocity, bounces: state.bounces });
      if (isNew(y, bouncePower)) next.push({ y, velocity: bouncePower, bounces: { frame, before: state.bounces } });
    }
    states = next;
  }
  return null;
}

function listOf(last) {
  const frames = [];
  for (let bounce = last; bounce; bounce = bounce.before) frames.push(bounce.frame);
  return frames.reverse();
}
