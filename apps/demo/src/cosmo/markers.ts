import { xAt } from './levels';
import { centreOf, type Marker, type Overlays, placeOf } from './overlays';
import type { Verdict } from './planner-jobs';
import type { Playback } from './playback';
import type { FlightJobs } from './use-flight';
import { pixels } from './wording';

/** The tightest or blocked spot, and after a crash the last chance. */
export function markersOf(
  playback: Playback,
  verdict: Verdict | undefined,
  { plan, lastChance }: FlightJobs,
  overlays: Overlays,
): Marker[] {
  const { level, states } = playback;
  const savable = states[lastChance.result ?? -1];
  const markers: Marker[] = [];
  if (verdict?.passable === false) {
    const { pipeIndex, blockedFrame, shortfall } = verdict;
    const pipe = level.pipes[pipeIndex ?? -1];
    markers.push({
      x: pipe?.position ?? xAt(level, blockedFrame + 1),
      y: pipe ? pipe.topHeight + pipe.gap / 2 : level.canvasHeight / 2,
      label: shortfall === null ? 'Blocked' : `Blocked: ${pixels(shortfall)} short`,
      below: true,
      tone: 'bad',
    });
  } else if (overlays.tightest && plan?.tightest) {
    markers.push({ ...placeOf(level, plan.tightest), label: `Plan’s tightest: ${pixels(plan.margin)}`, tone: 'warn' });
  } else if (overlays.tightest && verdict && !savable) {
    markers.push({ ...placeOf(level, verdict.tightest), label: `At best ${pixels(verdict.margin)}`, tone: 'warn' });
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
