import './plot.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useSize } from './use-size';

const HEIGHT = 220;
/** Room for the labels of the axes. */
const EDGE = { left: 44, right: 20, top: 10, bottom: 40 };
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export interface Line {
  readonly name: string;
  /** One for each whole x, from 0. */
  readonly values: readonly number[];
  readonly tone: 'one' | 'two' | 'good' | 'faint';
  readonly dashed?: boolean;
}

interface PlotProps {
  readonly label: string;
  readonly lines: readonly Line[];
  readonly x: { readonly name: string; readonly last: number };
  readonly y: { readonly top: number; readonly bottom: number; readonly write: (value: number) => string };
}

/** Several lines on the same axes, in the page's theme. */
export function Plot({ label, lines, x, y }: PlotProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const { width } = useSize(element);
  // So that every tick is a whole number.
  const last = 4 * Math.max(1, Math.ceil(x.last / 4));
  const across = (share: number): number => EDGE.left + share * Math.max(0, width - EDGE.left - EDGE.right);
  const down = (share: number): number => EDGE.top + share * (HEIGHT - EDGE.top - EDGE.bottom);
  const pointsOf = ({ values }: Line): string =>
    values
      .slice(0, last + 1)
      .map((value, index) => `${across(index / last)},${down((value - y.top) / (y.bottom - y.top || 1))}`)
      .join(' ');
  const classOf = ({ tone, dashed }: Line): string => `line ${tone} ${dashed ? 'dashed' : ''}`;
  return (
    <div class="plot" ref={element}>
      <svg height={HEIGHT} role="img" aria-label={label}>
        {TICKS.map((share) => (
          <g key={share}>
            <path class="grid" d={`M${across(0)} ${down(share)}H${across(1)}`} />
            <text x={EDGE.left - 6} y={down(share) + 4} text-anchor="end">
              {y.write(y.top + share * (y.bottom - y.top))}
            </text>
            <text x={across(share)} y={down(1) + 16} text-anchor="middle">
              {(share * last).toLocaleString('en')}
            </text>
          </g>
        ))}
        <text x={across(0.5)} y={HEIGHT - 6} text-anchor="middle">
          {x.name}
        </text>
        {lines.map((line) => (
          <polyline key={line.name} class={classOf(line)} points={pointsOf(line)} />
        ))}
      </svg>
      <p class="row hint">
        {lines.map((line) => (
          <span key={line.name}>
            <svg width="22" height="8" aria-hidden="true">
              <path class={classOf(line)} d="M0 4h22" />
            </svg>{' '}
            {line.name}
          </span>
        ))}
      </p>
    </div>
  );
}
