import type { Board, Cell, Player, Step } from '@games/grid-duel';
import type { Evaluation } from '@games/grid-duel/solver';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFreeKey } from '../ui/gestures';
import { isOnScreen, scrollWithin } from '../ui/scrolling';
import { useWindowEvent } from '../ui/use-window-event';
import { sameCell } from './boards';
import { cellName, columnName, describeValue } from './wording';

// By position on the keyboard, so that the letters form the same cluster in every layout.
const STEP_BY_KEY: Partial<Record<string, Step>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
};

/** A cell that the player to move may enter. */
export interface Target {
  readonly cell: Cell;
  readonly value?: Evaluation;
}

interface BoardViewProps {
  readonly board: Board;
  readonly positions: readonly [Cell, Cell];
  /** The player to move, or the winner: drawn on top, and the colour of the targets. */
  readonly active: Player | null;
  readonly targets: readonly Target[];
  /** The one cell that the Tab key stops at. The focus follows it, and Space clicks it. */
  readonly cursor: Cell;
  /** The cells that a board which scrolls keeps in view: all if they fit, or else the first. */
  readonly watched: readonly Cell[];
  /** Whether a key that is held down goes on stepping. */
  readonly repeats?: boolean;
  readonly onCell: (cell: Cell) => void;
  readonly onStep: (step: Step) => void;
}

export function BoardView({
  board,
  positions,
  active,
  targets,
  cursor,
  watched,
  repeats,
  onCell,
  onStep,
}: BoardViewProps): VNode {
  const { width, height } = board;
  const grid = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const walls = new Set(board.walls.map(([x, y]) => y * width + x));
  const cellAt = ([x, y]: Cell): HTMLElement => grid.current!.children[y * width + x] as HTMLElement;

  useLayoutEffect(() => {
    if (grid.current!.contains(document.activeElement)) cellAt(cursor).focus({ preventScroll: true });
    scrollWithin(scroller.current!, watched.map(cellAt));
  }, [cursor, watched.join(' ')]);

  useWindowEvent('keydown', (event) => {
    const step = STEP_BY_KEY[event.code];
    if (!(step || event.key === ' ') || event.ctrlKey || event.metaKey || event.altKey) return;
    // Where the board cannot be seen, the keys scroll the page.
    const focused = grid.current!.contains(event.target as Node);
    if (!focused && !(isFreeKey(event) && isOnScreen(scroller.current!))) return;
    event.preventDefault();
    cellAt(cursor).focus({ preventScroll: true });
    if (event.repeat && !(step && repeats)) return;
    if (step) onStep(step);
    else onCell(cursor);
  });

  function drawCell(index: number): VNode {
    const cell: Cell = [index % width, Math.floor(index / width)];
    const target = targets.find((candidate) => sameCell(candidate.cell, cell));
    const value = target?.value;
    const taken = positions.some((position) => sameCell(position, cell));
    const facts = [
      cellName(cell),
      walls.has(index) && 'wall',
      ...positions.map((position, side) => sameCell(position, cell) && `player ${side + 1}`),
      target && 'legal move',
      value && describeValue(value),
    ];
    return (
      <button
        key={index}
        class={`cell ${walls.has(index) ? 'wall' : ''} ${target ? 'target' : ''} ${taken ? 'taken' : ''}`}
        aria-label={facts.filter(Boolean).join(', ')}
        tabIndex={sameCell(cell, cursor) ? 0 : -1}
        onClick={() => onCell(cell)}
      >
        {value && (
          <span class={`value ${value.result}`}>
            {value.result} {value.plies}
          </span>
        )}
      </button>
    );
  }

  return (
    <div class="board-scroller" ref={scroller}>
      <div class="board-frame" style={{ '--columns': width, '--rows': height }}>
        <div class="ruler across" aria-hidden="true">
          {Array.from({ length: width }, (_, x) => (
            <span key={x}>{columnName(x)}</span>
          ))}
        </div>
        <div class="ruler down" aria-hidden="true">
          {Array.from({ length: height }, (_, y) => (
            <span key={y}>{y + 1}</span>
          ))}
        </div>
        <div ref={grid} class={`board side-${active ?? 1}`} role="group" aria-label="Board">
          {Array.from({ length: width * height }, (_, index) => drawCell(index))}
          {positions.map(([x, y], side) => (
            <div
              key={`piece-${side}`}
              class={`piece side-${side + 1} ${active === side + 1 ? 'active' : ''}`}
              style={{ translate: `${x * 100}% ${y * 100}%` }}
              aria-hidden="true"
            >
              <span>{side + 1}</span>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
