import type { Level } from '@games/cosmo-physics';
import type { Impassable } from '@games/cosmo-planner';
import { centreOf, gapTopOf, widthOf } from './geometry';
import { type Marker, type Overlays, placeOf } from './overlays';
import type { Plan, Verdict } from '../planner/planner-jobs';
import type { Playback } from '../flight/playback';
import type { Found } from '../planner/searching';
import type { FlightJobs } from '../flight/use-flight';
import { pixels } from '../wording';
import { xAt } from './scroll';

/** The pipe that limits or blocks the level, a plan's tighter spot, and after a crash the last chance. */
export function markersOf(
  { level, states }: Playback,
  verdict: Verdict | undefined,
  { plan, lastChance }: FlightJobs,
  overlays: Overlays,
): Marker[] {
  const savable = states[lastChance.result ?? -1];
  const markers: Marker[] = [];
  if (verdict?.passable === false) {
    const { shortfall } = verdict;
    markers.push(blockedMarker(level, verdict, shortfall === null ? 'Blocked' : `Blocked: ${pixels(shortfall)} short`));
  } else if (overlays.tightest && !savable) {
    markers.push(...tightMarkers(level, verdict, plan));
  }
  if (savable)
    markers.push({
      ...centreOf(level, savable),
      label: `Last chance: frame ${savable.frameNumber}`,
      below: false,
      tone: 'good',
    });
  return markers;
}

export function blockedMarker(level: Level, { pipeIndex, blockedFrame }: Impassable, label: string): Marker {
  const pipe = level.pipes[pipeIndex ?? -1];
  return {
    x: pipe?.position ?? xAt(level, blockedFrame + 1),
    y: pipe ? gapTopOf(pipe, blockedFrame) + pipe.gap / 2 : level.canvasHeight / 2,
    label,
    below: true,
    tone: 'bad',
  };
}

function tightMarkers(level: Level, verdict: Found | undefined, plan: Plan | undefined): Marker[] {
  const pipe = level.pipes[verdict?.limitedBy ?? -1];
  const limit = pipe && verdict && pixels(verdict.margin);
  const markers: Marker[] = [];
  // A flight that keeps the best margin may come as close to an easy pipe, which says nothing.
  if (plan?.tightest && pixels(plan.margin) !== limit) {
    markers.push({ ...placeOf(level, plan.tightest), label: `Plan’s tightest: ${pixels(plan.margin)}`, tone: 'warn' });
  }
  if (pipe) {
    const below = markers[0]?.below === false;
    const [x, y] = [pipe.position + widthOf(level, pipe) / 2, pipe.topHeight + (below ? pipe.gap : 0)];
    markers.push({ x, y, below, label: `The limit: ${limit}`, tone: 'warn' });
  }
  return markers;
}
