import type { MatchEvent } from '@games/tennis-scoring/match';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from '../ui/action';
import { Choices, TextField } from '../ui/fields';
import { Revealed } from '../ui/revealed';
import { type Contest, isMatch } from './contest';
import { nameOf } from './names';
import { undoTrailOf } from './undo-trail';
import { useNewGame } from './use-new-game';
import { describeEvent, describeScore } from './wording';

/** Penalty points, awarded games and matches, and a server who was out of turn. */
export function Rulings({ game }: { game: Contest }): VNode {
  const [side, setSide] = useState(0);
  const [note, setNote] = useState('');
  const { id } = game.players[side]!;
  const live = game.state.winner === null;
  const receiver = game.players.find((player) => player.id !== game.state.server)!.id;
  const details = note.trim() ? { note: note.trim() } : {};
  const [ruled, setRuled] = useState<MatchEvent>();
  const last = game.events.at(-1);

  useNewGame(game, () => {
    setSide(0);
    setNote('');
  });

  function finish(result: { readonly ok: boolean }): void {
    if (!result.ok) return;
    setNote('');
    setRuled(game.events.at(-1));
  }

  return (
    <details>
      <summary>Penalty or award, or wrong server</summary>
      <div class="stack">
        <Choices
          label="In favour of"
          value={side}
          onChange={setSide}
          options={game.players.map((player, index) => [index, nameOf(game, player.id)])}
        />
        <TextField label="Note for the log" value={note} onChange={setNote} />
        <div class="row">
          <Action
            label="Penalty point"
            enabled={live}
            onClick={() => finish(game.recordPoint(id, { ...details, penalty: true }))}
          />
          <Action label="Award the game" enabled={live} onClick={() => finish(game.awardGame(id, details))} />
          {isMatch(game) && (
            <Action label="Award the match" enabled={live} onClick={() => finish(game.awardMatch(id, details))} />
          )}
        </div>
        <div class="row">
          <Action
            label={`${nameOf(game, receiver)} should be serving`}
            enabled={live}
            onClick={() => finish(game.changeServer(receiver, details))}
          />
        </div>
        <div role="status">
          {last && last === ruled && (
            <Revealed class="way-back" cause={last}>
              {describeEvent(game, last, undoTrailOf(game.events))}. {describeScore(game, game.state)}.
            </Revealed>
          )}
        </div>
      </div>
    </details>
  );
}
