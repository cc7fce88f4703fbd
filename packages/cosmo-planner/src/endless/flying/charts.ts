import { type Opening, skyOf } from '../../model/endless/endless-game';
import { stageAt } from '../../model/endless/stages';
import type { Flyer } from '../../model/flight/flyer';
import type { Look, NumberedBand } from '../outlook';
import { type BlindLeg, type Leg, nameOf, type Situations } from '../situations';
import type { States } from '../states';
import { BackwardWalk, type Gate, openingAt } from '../backward-walk';
import type { PipeTracker, Tracked } from './pipe-tracker';

/** The most memory that the charts for one margin are kept in. Past it they are worked out anew. */
const MAX_CHART_BYTES = 2 ** 25;
const BYTES_A_SET = 400;

/**
 * Where a pilot with one view may be, by the frames left to the checkpoint. Every state on a chart has a move that stays on
 * it, and each chart ends in safe states, which are on the next chart whatever comes into sight.
 */
interface Chart {
  readonly gates: readonly Gate[];
  readonly frames: readonly { readonly states: States; readonly opening: Opening }[];
  /** Whether the last of `frames` holds for all beyond it. */
  readonly isSteady: boolean;
}

/** The ways into the safe states of a game, worked out when first needed. Many flights can share them. */
export class Charts {
  private readonly charts = new Map<unknown, Chart>();
  private readonly walk: BackwardWalk;
  private bytes = 0;

  constructor(readonly situations: Situations) {
    this.walk = new BackwardWalk(situations.outlook.game);
  }

  /** Undefined for a view that the game cannot deal. */
  chartOf(pipe: number, view: readonly Look[], framesLeft: number): Chart | undefined {
    const { situations } = this;
    const goal = situations.goalOf(pipe, view);
    if (!goal) return undefined;
    const gates = situations.outlook.gatesOf(pipe, view);
    const key = `${pipe === 0} ${goal.pipe} ${goal.known.join()} ${nameOf(gates)}`;
    const length = Math.max(framesLeft + 1, situations.outlook.game.timetable.stridesAt(pipe).at(-1)!.frames);
    return this.chartTo(key, { goal, gates }, pipe, length);
  }

  chartOfBlind(pipe: number, leg: BlindLeg): Chart {
    return this.chartTo(leg, leg, pipe, leg.origins[0]!.frames);
  }

  private chartTo(key: unknown, { goal, gates }: Omit<Leg, 'origins'>, pipe: number, length: number): Chart {
    const { walk } = this;
    const { game } = this.situations.outlook;
    const kept = this.charts.get(key);
    if (kept && (kept.isSteady || length <= kept.frames.length)) return kept;

    if (this.bytes > MAX_CHART_BYTES) {
      this.charts.clear();
      this.bytes = 0;
    }
    const sky = skyOf(game);
    const frames: Chart['frames'][number][] = [];
    walk.start(goal.safe, gates, pipe === 0);
    while (frames.length < length && !walk.isSteady) {
      const states = walk.backTo(frames.length).copy();
      frames.push({ states, opening: openingAt(gates, frames.length, sky) });
      this.bytes += BYTES_A_SET + states.starts.byteLength + states.bounds.byteLength;
    }
    const chart = { gates, frames, isSteady: walk.isSteady };
    this.charts.set(key, chart);
    return chart;
  }
}

/** Keeps the charts open that one flight needs. */
export class ChartReader {
  /** One for the pipes in sight. If they are too few, one for high pipes after them and one for low. None for strange pipes. */
  private open: Chart[] = [];
  private ahead: readonly Tracked[] | undefined;
  /** How far off the pipe is taken to be while none is in sight. */
  private distance = 0;
  /** The leg that is being flown while the next pipe is off the screen. */
  private blind: BlindLeg | undefined;

  constructor(
    readonly charts: Charts,
    private readonly pipes: PipeTracker,
    private readonly tolerance: number,
  ) {}

  /** The nearest pipe's gate, if there is a chart. */
  get gate(): Gate | undefined {
    return this.open[0]?.gates[0];
  }

  /** The frames that are left to the chart's end after the coming one. */
  get framesLeft(): number {
    const { ahead, opening, sinceCheckpoint } = this.pipes;
    if (this.blind) return this.blind.until - sinceCheckpoint - 1;
    return (ahead[0]?.framesLeft ?? (opening > 0 ? opening : this.distance)) - 1;
  }

  /** How far a state after the coming frame is inside those that are safe. Negative if it is outside. */
  depthOf(flyer: Pick<Flyer, 'y' | 'phase'>, needs: 'all charts' | 'any chart' = 'all charts'): number {
    if (this.ahead !== this.pipes.ahead || (this.blind && this.framesLeft < 0)) this.turnPage();
    const { open, framesLeft } = this;
    if (open.length === 0) return -Infinity;
    const first = depthOn(open[0]!, framesLeft, flyer);
    if (open.length === 1) return first;
    return (needs === 'all charts' ? Math.min : Math.max)(first, depthOn(open[1]!, framesLeft, flyer));
  }

  private turnPage(): void {
    const { outlook } = this.charts.situations;
    const { ahead, next } = this.pipes;
    this.ahead = ahead;
    this.distance = outlook.game.timetable.stridesAt(Math.max(1, next)).at(-1)!.frames;
    const seen = ahead.flatMap((pipe) => {
      const band = this.bandOf(pipe);
      return band ? { band, stride: pipe.stride } : [];
    });
    this.blind = seen.length === ahead.length && seen.length < outlook.sight ? this.blindLegOf(seen) : undefined;
    if (this.blind) {
      this.open = [this.charts.chartOfBlind(next, this.blind)];
      return;
    }
    const filledWith = (end: 0 | -1): Look[] => {
      const view = [...seen];
      while (view.length < outlook.sight) {
        const looks = outlook.looksAt(next + view.length, view.at(-1)?.band);
        view.push({ band: looks.at(end)!.band, stride: looks[0]!.stride });
      }
      return view;
    };
    const views =
      seen.length < ahead.length ? [] : seen.length < outlook.sight ? [filledWith(0), filledWith(-1)] : [seen];
    const frames = ahead.length > 0 ? this.framesLeft : Math.max(this.framesLeft, this.distance);
    this.open = views.flatMap((view) => this.charts.chartOf(next, view, frames) ?? []);
  }

  private blindLegOf(seen: readonly Look[]): BlindLeg | undefined {
    const { situations } = this.charts;
    const { next, passed, sinceCheckpoint } = this.pipes;
    const band = passed && this.bandOf(passed);
    const from = band ? situations.goalOf(next - 1, [{ band, stride: passed.stride }, ...seen]) : situations.start;
    return from && (band || next === 0) ? situations.blindLegAt(from, seen, sinceCheckpoint) : undefined;
  }

  /** The band of the pipe's top, or else any whose opening lies within the pipe's. */
  private bandOf({ index, topHeight, gap }: Tracked): NumberedBand | undefined {
    const { outlook } = this.charts.situations;
    const narrowest = stageAt(outlook.game.stages, index).gap;
    const bands = outlook.bandsAt(index);
    const covering = (misread: number): NumberedBand | undefined =>
      bands.find(
        ({ least, greatest }) => greatest >= topHeight - misread && least + narrowest <= topHeight + gap + misread,
      );
    // Bands ascend, so the first that ends at or below the top is its own, if it has one.
    return covering(0) ?? covering(2 * this.tolerance);
  }
}

function depthOn({ frames }: Chart, framesLeft: number, { phase, y }: Pick<Flyer, 'y' | 'phase'>): number {
  const { states, opening } = frames[Math.min(framesLeft, frames.length - 1)]!;
  return Math.min(y - opening.low, opening.high - y, states.depth(phase, y));
}
