import type { Board, Player } from '@games/grid-duel';
import type { VNode } from 'preact';
import { NumberField } from '../ui/entered-fields';
import { Check, Choices } from '../ui/fields';

const SUGGESTED_LIMIT = 40;
/** As in chess. */
const SUGGESTED_REPETITIONS = 3;

export function RuleFields({
  board,
  onChange: set,
}: {
  board: Board;
  onChange: (rules: Partial<Board>) => void;
}): VNode {
  const { maxPlies, firstPlayer = 1, repetitions = null } = board;
  return (
    <>
      <Choices<Player>
        label="First to move"
        value={firstPlayer}
        onChange={(player) => set({ firstPlayer: player })}
        options={[
          [1, 'Player 1'],
          [2, 'Player 2'],
        ]}
      />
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
          onChange={(wanted) => set({ maxPlies: wanted ? SUGGESTED_LIMIT : null })}
        />
        <Check
          label="Draw by repetition"
          value={repetitions !== null}
          onChange={(wanted) => set({ repetitions: wanted ? SUGGESTED_REPETITIONS : null })}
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
      {repetitions !== null && (
        <NumberField
          label="Times that a position stands"
          min={2}
          value={repetitions}
          onChange={(value) => set({ repetitions: value })}
        />
      )}
    </>
  );
}
