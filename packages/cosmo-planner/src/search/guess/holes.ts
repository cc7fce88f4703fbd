import { withRoom } from '../../input/budget';
import { type Arc, arcOf } from '../../model/motion/arc';
import type { Corridor } from '../../model/corridor';
import type { Guide } from './guide';
import { Pieces } from './pieces';

const MOST_PIECES = 24;

/**
 * The heights within an envelope from which a launch is lost after all. On a coarse lattice there are few of them, and
 * they are what keeps a dive from a narrow gap. An arc that comes to a stop is assumed to end well.
 */
export class Holes {
  private readonly arc: Arc;
  private readonly pieces: Pieces;
  /** The pieces of the frames that have more than one. Those of frame `f` run from `spans[2f]` to `spans[2f + 1]`. */
  private stored = new Float64Array(1024);
  private size = 0;
  private readonly spans: Int32Array;

  /** @param narrowest No hole is kept that is narrower than this. */
  constructor(
    private readonly corridor: Corridor,
    private readonly envelope: Guide,
    narrowest: number,
  ) {
    this.arc = arcOf(corridor.course);
    this.pieces = new Pieces(MOST_PIECES, narrowest);
    this.spans = new Int32Array(2 * corridor.horizon);
  }

  contain(frame: number, y: number): boolean {
    const { stored, spans } = this;
    for (let index = spans[2 * frame]! + 1, end = spans[2 * frame + 1]! - 1; index < end; index += 2) {
      if (y < stored[index + 1]!) return y > stored[index]!;
    }
    return false;
  }

  forget(from: number, to: number): void {
    this.spans.fill(0, 2 * from, 2 * to);
  }

  /** Finds those of one frame from those of later ones, and takes any at its ends off the envelope. Returns the work done. */
  carve(frame: number): number {
    const { envelope, pieces, spans } = this;
    const work = this.gather(frame);
    const { bounds, size } = pieces;
    envelope.low[frame] = size > 0 ? bounds[0]! : Infinity;
    envelope.high[frame] = size > 0 ? bounds[size - 1]! : -Infinity;
    if (size <= 2) return work;
    const stored = (this.stored = withRoom(this.stored, this.size + size));
    spans[2 * frame] = this.size;
    for (let index = 0; index < size; index++) stored[this.size++] = bounds[index]!;
    spans[2 * frame + 1] = this.size;
    return work;
  }

  private gather(frame: number): number {
    const { course, horizon, low, high } = this.corridor;
    const { ceiling, floor } = course.stops;
    const { drops, shortest } = this.arc;
    const { envelope, pieces, spans, stored } = this;
    const length = Math.min(drops.length, horizon - frame);
    let from = envelope.low[frame]!;
    let to = envelope.high[frame]!;
    let work = 0;
    pieces.size = 0;
    for (let played = 1; from <= to && !pieces.cover(from, to); played++, work++) {
      const drop = drops[played - 1]!;
      const next = frame + played;
      if (low[next - 1]! - drop > from) from = low[next - 1]! - drop;
      if (high[next - 1]! - drop < to) to = high[next - 1]! - drop;
      if (from + drop < ceiling) {
        pieces.add(from, Math.min(to, ceiling - drop));
        from = ceiling - drop;
      }
      if (to + drop > floor) {
        pieces.add(Math.max(from, floor - drop), to);
        to = floor - drop;
      }
      if (played === length) {
        pieces.add(from, to);
        break;
      }
      const first = Math.max(from, envelope.low[next]! - drop);
      const last = Math.min(to, envelope.high[next]! - drop);
      if (played < shortest || first > last || pieces.cover(first, last)) continue;
      const end = spans[2 * next + 1]!;
      if (end === 0) pieces.add(first, last);
      for (let index = spans[2 * next]!; index < end; index += 2, work++) {
        pieces.add(Math.max(first, stored[index]! - drop), Math.min(last, stored[index + 1]! - drop));
      }
    }
    return work;
  }
}
