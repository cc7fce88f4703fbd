import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { ceilingOf, floorOf, gapTopOf, widthOf } from './geometry';

/** The part of a level that is drawn, in its own pixels, and how many screen pixels each takes. */
export interface View {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly scale: number;
}

/** Sizes on the screen. */
const [LIP, GRIP] = [5, 22];

interface PipeLayerProps {
  readonly level: Level;
  readonly view: View;
  /** The frame whose offsets the pipes are drawn at. */
  readonly frame: number;
  readonly selected: number | null;
  readonly blocked: number | null;
  /** The number under the first pipe. */
  readonly firstNumber?: number;
}

/** The pipes and the ground. What can be dragged carries `data-pipe` and `data-grip`. */
export function PipeLayer({ level, view, frame, selected, blocked, firstNumber = 1 }: PipeLayerProps): VNode {
  const { pipes } = level;
  const { left, right, top, scale } = view;
  const [floor, ceiling] = [floorOf(level), ceilingOf(level)];
  const [lip, grip] = [LIP / scale, GRIP / scale];
  return (
    <g>
      {pipes.map((pipe, index) => {
        const [x, width, topHeight] = [pipe.position, widthOf(level, pipe), gapTopOf(pipe, frame)];
        if (x + width < left || x > right) return null;
        const bottom = topHeight + pipe.gap;
        const reach = { x: x - grip / 3, width: width + (2 * grip) / 3 };
        return (
          <g
            key={index}
            data-pipe={index}
            class={`pipe ${index === selected ? 'selected' : ''} ${index === blocked ? 'blocked' : ''}`}
          >
            <path
              class="body"
              d={`M${x} ${Math.min(top, topHeight)}h${width}V${topHeight}H${x}zM${x} ${bottom}h${width}V${Math.max(floor, bottom)}H${x}z`}
            />
            <path class="lip" d={`M${x} ${topHeight}h${width}v${-lip}H${x}zM${x} ${bottom}h${width}v${lip}H${x}z`} />
            <rect data-grip="body" {...reach} y={top} height={view.bottom - top} />
            <rect data-grip="top" {...reach} y={topHeight - grip * 0.7} height={grip} />
            <rect data-grip="bottom" {...reach} y={bottom - grip * 0.3} height={grip} />
          </g>
        );
      })}
      <rect class="ground" x={left} y={floor} width={right - left} height={view.bottom - floor + lip} />
      {level.rules.ceiling !== 'open' && top < ceiling && (
        <rect class="ground" x={left} y={top} width={right - left} height={ceiling - top} />
      )}
      {pipes.map(
        (pipe, index) =>
          pipe.position > left &&
          pipe.position < right && (
            <text
              key={index}
              class="pipe-number"
              x={pipe.position + widthOf(level, pipe) / 2}
              y={view.bottom - 7 / scale}
              font-size={12 / scale}
            >
              {firstNumber + index}
            </text>
          ),
      )}
    </g>
  );
}
