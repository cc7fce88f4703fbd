import type { Pipe } from '@games/cosmo-physics';
import type { HeightRange } from '@games/cosmo-planner';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useSize } from '../../ui/use-size';
import type { Hint } from '../planner/fairness-jobs';
import { endOf, fitOf, leftOfView } from './geometry';
import { HintBadge, HintDots } from './hint-layer';
import { onStageKey } from '../flight/keys';
import { dragged, type Grip } from '../levels';
import { Character, FlightPath, type Marker, MarkerView, type Overlays, SafeHeights } from './overlays';
import { PipeLayer, type View } from './pipe-layer';
import type { Playback } from '../flight/playback';
import { type Gesture, useDrag } from '../../ui/use-drag';
import { useLateFlaps } from './use-late-flaps';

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
  /** Advice from the present frame on, or null if none is wanted. */
  readonly hints: readonly Hint[] | null;
  readonly blocked: number | null;
  readonly selection: Selection | null;
  /** Whether a finger moves pipes. Otherwise it only picks one, looks around or scrolls the page. */
  readonly touchEdits: boolean;
  readonly onSelect: (selection: Selection) => void;
  readonly onPipe: (index: number, pipe: Pipe, gesture: object) => void;
  readonly onDragging: (dragging: boolean) => void;
}

/** The picture of the level. While a person flies, a tap bounces; otherwise a drag moves a pipe or the view. */
export function Stage({
  playback,
  overlays,
  heights,
  markers,
  hints,
  blocked,
  selection,
  touchEdits,
  onSelect,
  onPipe,
  onDragging,
}: StageProps): VNode {
  const { level, state, steering } = playback;
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  /** Where the view was put by hand. It follows Cosmo again once the flight is played or sought. */
  const [held, setHeld] = useState<{ playback: Playback; moves: number; left: number }>();

  const { top, bottom, span, scale } = fitOf(level, size);
  const end = useMemo(() => endOf(level), [level]);
  const within = (x: number): number => leftOfView(level, end, span, x);
  const left = held?.playback === playback && held.moves === playback.moves ? held.left : within(state.x - span / 3);
  const hold = (x: number): void => setHeld({ playback, moves: playback.moves, left: x });
  const view: View = { left, right: left + span, top, bottom, scale };

  useLayoutEffect(() => {
    const pipe = selection?.reveal ? level.pipes[selection.index] : undefined;
    if (!pipe) return;
    playback.pause();
    hold(within(pipe.position - span / 2));
  }, [selection]);

  // The layers that do not move with Cosmo are drawn for two screens at a time, not for each frame.
  const page = Math.floor(left / span);
  const selected = selection?.index ?? null;
  // A state was tested against the pipes of the frame before it.
  const pipeFrame = level.pipes.some(({ offsets }) => offsets) ? Math.max(0, playback.frame - 1) : 0;
  const pages = useMemo(
    () => ({ left: (page - 0.1) * span, right: (page + 2.1) * span, top, bottom, scale }),
    [page, span, top, bottom, scale],
  );
  const shade = useMemo(
    () => heights && <SafeHeights level={level} view={pages} heights={heights} />,
    [level, heights, pages],
  );
  const pipes = useMemo(
    () => <PipeLayer level={level} view={pages} frame={pipeFrame} selected={selected} blocked={blocked} />,
    [level, pages, pipeFrame, selected, blocked],
  );

  const isLateFlap = useLateFlaps(playback);
  const pointerHandlers = useDrag((down): Gesture | null => {
    if (steering) {
      playback.bounce();
      return null;
    }
    if (isLateFlap(down)) return null;
    const target = down.target as SVGElement;
    const index = Number(target.parentElement?.dataset.pipe);
    // Not `level`: the press may just have entered a typed number.
    const pipe = playback.level.pipes[index];
    const moved = down.pointerType === 'mouse' || touchEdits ? pipe : undefined;
    const stop = (picks: boolean): void => {
      playback.pause();
      hold(left);
      if (picks) onSelect({ index, reveal: false });
    };
    // A mouse cannot be scrolling, so the flight stops under it at once.
    if (down.pointerType === 'mouse') stop(false);
    return {
      sidewaysOnly: !moved,
      onTap: () => stop(!!pipe),
      onStart: () => {
        stop(!!moved);
        onDragging(true);
      },
      onMove: (dx, dy) => {
        if (moved) onPipe(index, dragged(moved, target.dataset.grip as Grip, dx / scale, dy / scale), down);
        else hold(within(left - dx / scale));
      },
      onEnd: () => onDragging(false),
    };
  });

  return (
    <div
      ref={element}
      class={`stage ${steering ? 'steering' : ''} ${playback.awaitedFrom ? 'awaiting' : ''}`}
      style={{ '--level-height': `${level.canvasHeight - top}px` }}
      role="application"
      aria-label="Flight view"
      aria-describedby="flight-keys"
      tabIndex={0}
      onKeyDown={(event) => onStageKey(event, playback)}
      {...pointerHandlers}
      // Browsers ignore `touch-action` on shapes inside an SVG, and would scroll the page instead of moving the pipe.
      onTouchStart={(event) => {
        if (touchEdits && (event.target as SVGElement).dataset.grip) event.preventDefault();
      }}
    >
      <svg viewBox={`${left} ${top} ${span} ${bottom - top}`} aria-hidden="true">
        {shade}
        {pipes}
        <FlightPath playback={playback} view={view} overlays={overlays} />
        {markers.map((marker) => (
          <MarkerView key={marker.label} marker={marker} view={view} />
        ))}
        {hints && <HintDots level={level} hints={hints} scale={scale} />}
        <Character playback={playback} />
      </svg>
      {hints && <HintBadge hint={hints[0]} />}
      {steering && !playback.playing && <p class="prompt">Tap here or press Space to bounce</p>}
    </div>
  );
}
