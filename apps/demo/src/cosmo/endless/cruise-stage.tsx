import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useSize } from '../../ui/use-size';
import { endOf, fitOf, leftOfView } from '../stage/geometry';
import { blockedMarker } from '../stage/markers';
import { Character, FlightPath, MarkerView } from '../stage/overlays';
import { PipeLayer, type View } from '../stage/pipe-layer';
import type { Cruise } from './cruise';

const OVERLAYS = { flight: true, bounces: true };

export function CruiseStage({ cruise }: { cruise: Cruise }): VNode {
  const { scene, level, state } = cruise;
  const element = useRef<HTMLDivElement>(null);
  const { top, bottom, span, scale } = fitOf(level, useSize(element));
  const end = useMemo(() => endOf(level), [level]);
  const left = leftOfView(level, end, span, state.x - span / 3);
  const view: View = { left, right: left + span, top, bottom, scale };

  const page = Math.floor(left / span);
  const pipes = useMemo(
    () => (
      <PipeLayer
        level={level}
        view={{ ...view, left: (page - 0.1) * span, right: (page + 2.1) * span }}
        frame={0}
        selected={null}
        blocked={scene.blocked?.pipeIndex ?? null}
        firstNumber={scene.pipesBefore + 1}
      />
    ),
    [scene, page, span, scale],
  );

  return (
    <div
      ref={element}
      class="stage watched"
      style={{ '--level-height': `${level.canvasHeight - top}px` }}
      role="img"
      aria-label="Flight view"
    >
      <svg viewBox={`${left} ${top} ${span} ${bottom - top}`} aria-hidden="true">
        {pipes}
        <FlightPath playback={cruise} view={view} overlays={OVERLAYS} />
        {scene.blocked && <MarkerView marker={blockedMarker(level, scene.blocked, 'Nobody gets past')} view={view} />}
        <Character playback={cruise} />
      </svg>
    </div>
  );
}
