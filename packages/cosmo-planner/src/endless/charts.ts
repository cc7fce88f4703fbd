import { Approach } from './approach';
import type { Opening, Outlook } from './outlook';
import type { States } from './states';

/** The most memory that a pilot keeps charts in. Past it they are worked out anew. */
const MAX_CHART_BYTES = 2 ** 26;
const BYTES_A_SET = 400;

/** Where a pilot with one view may be, by the frames left to the checkpoint. The last of each list holds beyond it. */
interface Chart {
  readonly corridor: readonly Opening[];
  readonly states: readonly States[];
  readonly isComplete: boolean;
}

/** The ways into the safe states of a proof, worked out when first needed. */
export class Charts {
  private readonly charts = new Map<number, Chart>();
  private readonly approach: Approach;
  private readonly farthest: number;
  private bytes = 0;

  constructor(
    private readonly outlook: Outlook,
    private readonly safe: readonly States[],
  ) {
    this.approach = new Approach(outlook.game);
    this.farthest = Math.max(outlook.timetable.first, outlook.strides.at(-1)!);
  }

  /** How far a state is inside those that are alive and can reach the safe states. Negative if it is outside. */
  depth(view: number, framesLeft: number, phase: number, y: number): number {
    let chart = this.charts.get(view);
    if (!chart || (framesLeft >= chart.states.length && !chart.isComplete)) chart = this.draw(view, framesLeft);
    const { corridor, states } = chart;
    const { low, high } = corridor[Math.min(framesLeft, corridor.length - 1)]!;
    return Math.min(y - low, high - y, states[Math.min(framesLeft, states.length - 1)]!.depth(phase, y));
  }

  private draw(view: number, framesLeft: number): Chart {
    const { approach, outlook, farthest } = this;
    if (this.bytes > MAX_CHART_BYTES) {
      this.charts.clear();
      this.bytes = 0;
    }
    const corridor = outlook.corridor(view);
    const longest = outlook.strides.at(-1)!;
    const frames = framesLeft <= longest ? longest : farthest;
    const states: States[] = [];
    approach.start(this.safe[view % outlook.queues]!, corridor);
    while (states.length <= frames && !approach.isSteady) {
      const copy = approach.backTo(states.length).copy();
      states.push(copy);
      this.bytes += BYTES_A_SET + copy.starts.byteLength + copy.bounds.byteLength;
    }
    const chart = { corridor, states, isComplete: approach.isSteady || frames === farthest };
    this.charts.set(view, chart);
    return chart;
  }
}
