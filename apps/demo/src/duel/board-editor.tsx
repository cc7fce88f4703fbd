import type { Board, Cell } from '@games/grid-duel';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Check, Choices, NumberField } from '../ui/fields';
import { Card } from '../ui/sections';
import { messageOf } from '../ui/words';
import { BoardView } from './board-view';
import { boardOf, MAX_SIDE, painted, resized, sameCell, type Tool } from './boards';

const SUGGESTED_LIMIT = 40;

interface BoardEditorProps {
  readonly initial: Board;
  readonly onPlay: (board: Board) => void;
  readonly onCancel: () => void;
}

/** Edits a draft, so that the duel in progress stays as it is until the new one starts. */
export function BoardEditor({ initial, onPlay, onCancel }: BoardEditorProps): VNode {
  const [board, setBoard] = useState(initial);
  const [tool, setTool] = useState<Tool>('wall');
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const [fault, setFault] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const { width, height, maxPlies } = board;
  const inside = ([x, y]: Cell): Cell => [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];
  const [x, y] = inside(cursor);

  useLayoutEffect(() => root.current?.querySelector('input')?.focus(), []);

  function change(edit: () => Board, explanation?: string): void {
    try {
      setBoard(edit());
      setFault('');
    } catch (error) {
      setFault(explanation ?? `That board is not possible. ${messageOf(error)}`);
    }
  }
  const set = (options: Partial<Board>): void => change(() => boardOf({ ...board, ...options }));

  function paint(cell: Cell): void {
    const taken = board.starts.some((start) => sameCell(start, cell));
    setCursor(cell);
    change(() => painted(board, cell, tool), taken ? 'A player starts there. Move the player first.' : undefined);
  }

  return (
    <div class="with-sidebar" ref={root}>
      <Card title="Draw the board">
        <Choices<Tool>
          label="A click on a cell"
          value={tool}
          onChange={setTool}
          options={[
            ['wall', 'Draws or erases a wall'],
            [1, 'Places player 1'],
            [2, 'Places player 2'],
          ]}
        />
        <BoardView
          board={board}
          positions={board.starts}
          active={null}
          targets={[]}
          cursor={[x, y]}
          onCell={paint}
          onStep={([dx, dy]) => setCursor(inside([x + dx, y + dy]))}
        />
        <p class="duel-message" aria-live="polite">
          {fault ? (
            <strong>{fault}</strong>
          ) : (
            <span class="keyboard-only">On the board, the arrows pick a cell and Space clicks it.</span>
          )}
        </p>
      </Card>
      <Card title="Rules">
        <div class="fields">
          <NumberField
            label="Width"
            min={1}
            max={MAX_SIDE}
            value={width}
            onChange={(value) => change(() => resized(board, value, height))}
          />
          <NumberField
            label="Height (1 is a line)"
            min={1}
            max={MAX_SIDE}
            value={height}
            onChange={(value) => change(() => resized(board, width, value))}
          />
        </div>
        <Choices
          label="Stepping onto the opponent"
          value={board.contact}
          onChange={(contact) => set({ contact })}
          options={[
            ['capture', 'Captures'],
            ['block', 'Is blocked'],
          ]}
        />
        <div class="row">
          <Check label="Diagonal steps" value={board.diagonal} onChange={(diagonal) => set({ diagonal })} />
          <Check label="Staying put is a move" value={board.stay} onChange={(stay) => set({ stay })} />
          <Check
            label="Draw at a move limit"
            value={maxPlies !== null}
            onChange={(limited) => set({ maxPlies: limited ? SUGGESTED_LIMIT : null })}
          />
        </div>
        {maxPlies !== null && (
          <NumberField
            label="Moves, by both players"
            min={1}
            value={maxPlies}
            onChange={(value) => set({ maxPlies: value })}
          />
        )}
        <div class="row">
          <button class="primary" onClick={() => onPlay(board)}>
            Play on this board
          </button>
          <button onClick={onCancel}>Cancel</button>
        </div>
      </Card>
    </div>
  );
}
