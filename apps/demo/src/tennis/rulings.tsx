import type { TennisGame, TennisResult } from '@games/tennis-scoring';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choices, TextField } from '../ui/fields';
import { nameOf } from './wording';

/** Penalty points and awarded games. */
export function Rulings({ game, onResult }: { game: TennisGame; onResult: (result: TennisResult) => void }): VNode {
  const [side, setSide] = useState(0);
  const [note, setNote] = useState('');
  const { id } = game.players[side]!;
  const details = note.trim() ? { note: note.trim() } : {};

  function finish(result: TennisResult): void {
    onResult(result);
    if (result.ok) setNote('');
  }

  return (
    <details>
      <summary>Penalty or award</summary>
      <div class="stack">
        <Choices
          label="In favour of"
          value={side}
          onChange={setSide}
          options={game.players.map((player, index) => [index, nameOf(game, player.id)])}
        />
        <TextField label="Note for the log" value={note} onChange={setNote} />
        <div class="row">
          <button onClick={() => finish(game.recordPoint(id, { ...details, penalty: true }))}>Penalty point</button>
          <button onClick={() => finish(game.awardGame(id, details))}>Award the game</button>
        </div>
      </div>
    </details>
  );
}
