import { Flyer } from '../src/model/flight/flyer';
import { NONE } from '../src/model/motion/motion';

/** The states that flights can be in before each frame: all of them at first, and then a spread of `most`. */
export function statesOf(corridor, frames, most) {
  const layers = [[new Flyer(corridor.course)]];
  for (let frame = 0; frame < frames; frame++) {
    const next = layers[frame].flatMap((state) =>
      [undefined, state.launch].flatMap((phase) => {
        const flyer = new Flyer(corridor.course, frame, state.y, state.phase);
        return phase !== NONE && flyer.advanceIn(corridor, phase) ? [flyer] : [];
      }),
    );
    const distinct = [...new Map(next.map((state) => [`${state.y} ${state.phase}`, state])).values()];
    distinct.sort((a, b) => a.y - b.y);
    layers.push(distinct.filter((_, index) => index % Math.ceil(distinct.length / most) === 0));
  }
  return layers;
}
