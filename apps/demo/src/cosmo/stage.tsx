import type { Pipe } from '@games/cosmo-physics';
import type { HeightRange } from '@games/cosmo-planner';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useWidth } from '../ui/use-width';
import { dragged, endOf, type Grip } from './levels';
import { Character, FlightPath, type Marker, MarkerView, type Overlays, SafeHeights } from './overlays';
import { PipeLayer, type View } from './pipe-layer';
import type { Playback } from './playback';

/** A pipe picked for editing. One that was picked by its number is brought into view. */
export interface Selection {
  readonly index: number;
  readonly reveal: boolean;
}

interface StageProps {
  readonly playback: Playback;
  readonly overlays: Overlays;
  readonly heights: HeightRange[][] | undefined;
  readonly markers: readonly Marker[];
  readonly blocked: number | null;
  readonly selection: Selection | null;
  readonly onSelect: (selection: Selection) => void;
  readonly onPipe: (index: number, pipe: Pipe) => void;
}

/** The picture of the level. While a person flies, a tap bounces; otherwise a drag moves a pipe or the view. */
export function Stage({
  playback,
  overlays,
  heights,
  markers,
  blocked,
  selection,
  onSelect,
  onPipe,
}: StageProps): VNode {
  const { level, state } = playback;
  const element = useRef<HTMLDivElement>(null);
  const width = useWidth(element);
  const drag = useRef<((event: PointerEvent) => void) | null>(null);
  /** Where the view was put by hand. It follows Cosmo again once the flight is played or sought. */
  const [held, setHeld] = useState<{ playback: Playback; moves: number; left: number }>();

  const height = Math.max(250, Math.min(350, width * 0.36));
  const top =
    level.rules.ceiling === 'open'
      ? -level.canvasHeight / 5
      : level.rules.ceiling === 'fatal'
        ? -level.canvasHeight / 50
        : 0;
  const scale = height / (level.canvasHeight - top);
  const span = width / scale;
  const end = useMemo(() => endOf(level), [level]);
  const within = (x: number): number => Math.max(level.cosmo.x - span / 20, Math.min(x, end - span * 0.8));
  const left = held?.playback === playback && held.moves === playback.moves ? held.left : within(state.x - span / 3);
  const hold = (x: number): void => setHeld({ playback, moves: playback.moves, left: x });
  const view: View = { left, right: left + span, top, scale };

  useLayoutEffect(() => {
    const pipe = selection?.reveal ? level.pipes[selection.index] : undefined;
    if (!pipe) return;
    playback.pause();
    hold(within(pipe.position - span / 2));
  }, [selection]);

  // The layers that do not move with Cosmo are drawn for two screens at a time, not for each frame.
  const page = Math.floor(left / span);
  const selected = selection?.index ?? null;
  const scenery = useMemo(() => {
    const pages = { left: (page - 0.1) * span, right: (page + 2.1) * span, top, scale };
    return (
      <>
        {heights && <SafeHeights level={level} view={pages} heights={heights} />}
        <PipeLayer level={level} view={pages} selected={selected} blocked={blocked} />
      </>
    );
  }, [level, heights, page, span, top, scale, selected, blocked]);

  const steering = playback.pilot === 'person' && state.status === 'flying';

  function onPointerDown(down: PointerEvent): void {
    if (down.button !== 0) return;
    if (steering) {
      playback.bounce();
      return;
    }
    const target = down.target as SVGElement;
    const index = Number(target.parentElement?.dataset.pipe);
    const pipe = level.pipes[index];
    element.current?.setPointerCapture(down.pointerId);
    playback.pause();
    hold(left);
    if (pipe) onSelect({ index, reveal: false });
    drag.current = ({ clientX, clientY }) => {
      const [dx, dy] = [(clientX - down.clientX) / scale, (clientY - down.clientY) / scale];
      if (pipe) onPipe(index, dragged(pipe, target.dataset.grip as Grip, dx, dy));
      else hold(within(left - dx));
    };
  }

  return (
    <div
      ref={element}
      class={`stage ${steering ? 'steering' : ''}`}
      role="application"
      aria-label="Flight view"
      aria-describedby="flight-keys"
      tabIndex={0}
      onKeyDown={(event) => onKey(event, playback)}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => drag.current?.(event)}
      onLostPointerCapture={(event) => {
        if (event.target === element.current) drag.current = null;
      }}
      // Browsers ignore `touch-action` on shapes inside an SVG, and would scroll the page instead of moving the pipe.
      onTouchStart={(event) => {
        if ((event.target as SVGElement).dataset.grip) event.preventDefault();
      }}
    >
      <svg height={height} viewBox={`${left} ${top} ${span} ${height / scale}`} aria-hidden="true">
        {scenery}
        <FlightPath playback={playback} view={view} overlays={overlays} />
        {markers.map((marker) => (
          <MarkerView key={marker.tone} marker={marker} view={view} height={level.canvasHeight} />
        ))}
        <Character level={level} state={state} />
      </svg>
      {steering && !playback.playing && <p class="prompt">Tap here or press Space to bounce</p>}
    </div>
  );
}

function onKey(event: KeyboardEvent, playback: Playback): void {
  const actions: Partial<Record<string, () => void>> = {
    ' ': () => playback.bounce(),
    arrowup: () => playback.bounce(),
    arrowleft: () => playback.seek(playback.frame - 1),
    arrowright: () => playback.stepForward(),
    p: () => (playback.playing ? playback.pause() : playback.play()),
    a: () => playback.handOver(),
    r: () => playback.seek(0),
  };
  const action = actions[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}
