import type { Board, Cell } from '@games/grid-duel';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Draft } from '../storage/draft';
import { EarlierGames, WayBack } from '../storage/earlier-games';
import type { GameStore } from '../storage/game-store';
import { NumberField } from '../ui/entered-fields';
import { Choices } from '../ui/fields';
import { Card } from '../ui/sections';
import { UndoRedo } from '../ui/undo-redo';
import { messageOf } from '../ui/words';
import { BoardMessage } from './board-message';
import { BoardView } from './board-view';
import { boardOf, MAX_SIDE, painted, resized, sameCell, type Tool } from './boards';
import { RuleFields } from './rule-fields';
import { describeEarlyEnd } from './wording';

interface BoardEditorProps {
  readonly store: GameStore<Draft<Board>>;
  readonly onPlay: (board: Board) => void;
  readonly onClose: () => void;
}

/** Edits a draft, so that the duel in progress stays as it is until the new one starts. */
export function BoardEditor({ store, onPlay, onClose }: BoardEditorProps): VNode {
  const draft = store.game;
  const board = draft.value;
  const [tool, setTool] = useState<Tool>('wall');
  const [picked, setCursor] = useState<Cell>([0, 0]);
  const [fault, setFault] = useState<{ board: Board; text: string }>();
  const root = useRef<HTMLDivElement>(null);
  const { width, height } = board;
  const inside = ([x, y]: Cell): Cell => [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];
  const [x, y] = inside(picked);
  const cursor = useMemo((): Cell => [x, y], [x, y]);
  const earlyEnd = useMemo(() => describeEarlyEnd(board), [board]);

  useLayoutEffect(() => {
    root.current?.querySelector('input')?.focus({ preventScroll: true });
  }, []);

  function change(edit: () => Board, explanation?: string): void {
    try {
      draft.change(edit());
    } catch (error) {
      setFault({ board, text: explanation ?? `That board is not possible. ${messageOf(error)}` });
    }
  }
  const set = (options: Partial<Board>): void => change(() => boardOf({ ...board, ...options }));
  const resize = (across: number, down: number): void =>
    change(() => resized(board, across, down), across * down < 2 ? 'A board needs a cell for each player.' : undefined);

  function paint(cell: Cell): void {
    const taken = board.starts.some((start) => sameCell(start, cell));
    setCursor(cell);
    change(() => painted(board, cell, tool), taken ? 'A player starts there. Move the player first.' : undefined);
  }

  return (
    <div class="with-sidebar board-editor" ref={root}>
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
          cursor={cursor}
          watched={[cursor]}
          repeats
          onCell={paint}
          onStep={([dx, dy]) => setCursor(inside([x + dx, y + dy]))}
        />
        <BoardMessage refusal={fault?.board === board ? fault : undefined}>
          {earlyEnd ?? <span class="keyboard-only">The arrows pick a cell, and Space clicks it.</span>}
        </BoardMessage>
        <div class="row">
          <UndoRedo of={draft} />
        </div>
        <WayBack store={store} />
      </Card>
      <div class="stack">
        <Card title="Rules">
          <div class="fields">
            <NumberField
              label="Width"
              min={1}
              max={MAX_SIDE}
              value={width}
              onChange={(value) => resize(value, height)}
            />
            <NumberField
              label="Height (1 is a line)"
              min={1}
              max={MAX_SIDE}
              value={height}
              onChange={(value) => resize(width, value)}
            />
          </div>
          <RuleFields board={board} onChange={set} />
          {earlyEnd && (
            <p class="warnings" role="status">
              {earlyEnd}
            </p>
          )}
          <div class="row">
            <button class="primary" onClick={() => onPlay(board)}>
              Play on this board
            </button>
            <button onClick={onClose}>Back to the duel</button>
          </div>
        </Card>
        <EarlierGames store={store} />
      </div>
    </div>
  );
}
