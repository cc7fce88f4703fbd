import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';

/** The part of a level that is drawn, in its own pixels, and how many screen pixels each takes. */
export interface View {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly scale: number;
}

/** Sizes on the screen. */
const [LIP, GRIP] = [5, 22];

interface PipeLayerProps {
  readonly level: Level;
  readonly view: View;
  readonly selected: number | null;
  readonly blocked: number | null;
}

/** The pipes and the ground. What can be dragged carries `data-pipe` and `data-grip`. */
export function PipeLayer({ level, view, selected, blocked }: PipeLayerProps): VNode {
  const { pipes, pipeWidth: width, canvasHeight, groundHeight } = level;
  const { left, right, top, scale } = view;
  const floor = canvasHeight - groundHeight;
  const [lip, grip] = [LIP / scale, GRIP / scale];
  return (
    <g>
      {pipes.map(({ position: x, topHeight, gap }, index) => {
        if (x + width < left || x > right) return null;
        const bottom = topHeight + gap;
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
            <rect data-grip="body" {...reach} y={top} height={canvasHeight - top} />
            <rect data-grip="top" {...reach} y={topHeight - grip * 0.7} height={grip} />
            <rect data-grip="bottom" {...reach} y={bottom - grip * 0.3} height={grip} />
          </g>
        );
      })}
      <rect class="ground" x={left} y={floor} width={right - left} height={groundHeight + lip} />
      {level.rules.ceiling !== 'open' && top < 0 && (
        <rect class="ground" x={left} y={top} width={right - left} height={-top} />
      )}
      {pipes.map(
        ({ position }, index) =>
          position > left &&
          position < right && (
            <text
              key={index}
              class="pipe-number"
              x={position + width / 2}
              y={canvasHeight - 7 / scale}
              font-size={12 / scale}
            >
              {index + 1}
            </text>
          ),
      )}
    </g>
  );
}
