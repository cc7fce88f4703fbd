import type { Pipe } from '@games/cosmo-physics';
import type { EndlessGame } from '../../model/endless/endless-game';
import type { PilotOptions, PlanReport } from '../../pilot/options';
import { Planner } from '../../pilot/pilot';
import type { Reading } from '../../pilot/reading';
import type { Situations } from '../situations';
import { ChartReader, Charts } from './charts';
import { Navigator } from './navigator';

/** With no room to keep, the pilot stays this many pixels inside its charts, where a bounce helps with that. */
const COMFORT = 6;
/** Creep counts for so much of a hop at most, since a later tap can make up for the rest. */
const SHARE_OF_A_HOP = 0.75;

/** Flies by the charts with the widest margin that Cosmo is on. Off them all, it hands over to the ordinary pilot. */
export class Autopilot {
  private readonly game: EndlessGame;
  private readonly navigator: Navigator;
  /** The widest margin first. */
  private readonly readers: ChartReader[];
  private readonly narrowestGap: number;
  private hasDrifted = false;
  private ordinary: Planner | undefined;

  constructor(
    levels: readonly Situations[],
    private readonly options: Pick<PilotOptions, 'tolerance' | 'onPlan' | 'timeLimitMs'>,
  ) {
    const { tolerance = 0 } = options;
    const { game, sight } = levels.at(-1)!.outlook;
    this.game = game;
    this.navigator = new Navigator(game, sight, tolerance);
    this.readers = levels.map((situations) => new ChartReader(new Charts(situations), this.navigator.pipes, tolerance));
    this.narrowestGap = Math.min(...game.stages.map(({ gap }) => gap));
  }

  decide(reading: Reading): boolean {
    const { navigator } = this;
    const news = navigator.locate(reading);
    if (news) this.hasDrifted = news === 'drift' || (news === 'map' && this.hasDrifted);
    const isCovered = navigator.isSameGame && reading.pipes.every((pipe) => this.canBeDealt(pipe, reading));
    const bounces = isCovered ? this.byCharts(news) : undefined;
    if (bounces !== undefined) this.ordinary = undefined;
    else this.ordinary ??= this.ordinaryFor(isCovered ? (news ?? 'drift') : 'map');
    return navigator.answered(bounces ?? this.ordinary!.answer(navigator.paramsOf(reading)));
  }

  /** Whether a pipe leaves open all that some pipe of the game does. If not, it matters even while it is beyond the sight. */
  private canBeDealt(pipe: Pipe, reading: Reading): boolean {
    const { least, greatest } = this.game.tops;
    const misread = 2 * (this.options.tolerance ?? 0);
    const { topHeight, gap } = pipe;
    const fits =
      topHeight <= greatest + misread && topHeight + gap + misread >= Math.max(least, topHeight) + this.narrowestGap;
    return fits || this.navigator.pipes.distanceOf(reading, pipe) < 0;
  }

  private byCharts(news: PlanReport['cause'] | undefined): boolean | undefined {
    const { readers } = this;
    const { waiting, bouncing } = this.navigator.cosmo;
    /** How much nearer a bounce comes than waiting to the charts with the next wider margin. */
    let gain = 0;
    for (let level = 0; level <= readers.length; level++) {
      const reader = readers[level] ?? readers.at(-1)!;
      // Shown too few pipes, it cannot always be ready for both high and low ones.
      const needs = level < readers.length ? 'all charts' : 'any chart';
      const waited = reader.depthOf(waiting, needs);
      const bounced = reader.depthOf(bouncing, needs);
      if (waited < 0 && bounced < 0) {
        gain = bounced - waited;
        continue;
      }
      if (news)
        this.options.onPlan?.({ cause: news, passable: true, margin: reader.charts.situations.outlook.game.margin });
      const lean = this.hasDrifted ? this.leanAgainstCreep() : 0;
      if (lean) return lean > 0;
      if (waited < 0 || bounced < 0) return waited < 0;
      if (gain) return gain > 0;
      if (this.hasDrifted) return bounced > waited;
      const hasNoRoom = level >= readers.length - 1;
      return hasNoRoom && waited < COMFORT * this.game.course.pixel ? bounced > waited : this.shouldClimb(reader);
    }
    return undefined;
  }

  /**
   * How much safer a bounce is than waiting, once y has crept on until the pipe as it has so far. 0 if that is not to be
   * told, or if only one move is safe without creep.
   */
  private leanAgainstCreep(): number {
    const { waiting, bouncing, creep } = this.navigator.cosmo;
    const base = this.readers.at(-1)!;
    if (base.depthOf(waiting) < 0 || base.depthOf(bouncing) < 0) return 0;
    const crept =
      creep *
      Math.min(
        SHARE_OF_A_HOP * this.game.course.motion.arc.hop,
        Math.max(0, base.framesLeft - (base.gate?.farthest ?? 0) / 2),
      );
    for (const reader of this.readers) {
      const waited = reader.depthOf({ y: waiting.y + crept, phase: waiting.phase });
      const bounced = reader.depthOf({ y: bouncing.y + crept, phase: bouncing.phase });
      if (waited >= 0 || bounced >= 0) return bounced - waited;
    }
    return 0;
  }

  /** A climb that is put off until it is forced takes a burst of taps. Begun early, it takes a few, evenly spread. */
  private shouldClimb({ gate, framesLeft }: ChartReader): boolean {
    const { y, waiting } = this.navigator.cosmo;
    const { rise, climb } = this.game.course.motion.arc;
    if (!gate || rise === 0 || framesLeft <= gate.farthest || y - rise < gate.low) return false;
    const needed = (y - gate.high) / (framesLeft - gate.farthest);
    // Between two taps Cosmo climbs at the mean of its first speed and its last.
    return y - waiting.y <= Math.max(0, 2 * needed + climb);
  }

  /** @param cause What was found amiss, which is why it takes over. */
  private ordinaryFor(cause: PlanReport['cause']): Planner {
    const { onPlan } = this.options;
    return new Planner(this.navigator, {
      ...this.options,
      objective: 'safest',
      partialMap: true,
      minBounceInterval: this.game.interval,
      onPlan: onPlan && ((report) => onPlan(report.cause === 'start' ? { ...report, cause } : report)),
    });
  }
}
