import { TennisGame } from '@games/tennis-scoring';
import { TennisMatch } from '@games/tennis-scoring/match';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choices, Select, TextField } from '../ui/fields';
import { Card } from '../ui/sections';
import { type Contest, isMatch, nounOf } from './contest';
import { shownPlayers } from './names';
import { FORMATS, labelOf, POLICIES, SERVICE_GAMES } from './policies';

interface Draft {
  readonly one: string;
  readonly two: string;
  /** A match's code, or `SINGLE_GAME`. */
  readonly format: string;
  readonly policy: string;
  readonly server: 'a' | 'b';
}

const SINGLE_GAME = '';
const UNNAMED = { one: 'Player 1', two: 'Player 2' };

function draftOf(game: Contest): Draft {
  const { players, firstServer } = game;
  return {
    one: players[0].name,
    two: players[1].name,
    format: isMatch(game) ? (FORMATS.find(([code]) => code === game.format) ?? FORMATS[0]!)[0] : SINGLE_GAME,
    policy: labelOf(isMatch(game) ? game.game : game.policy),
    server: firstServer === players[0].id ? 'a' : 'b',
  };
}

export function NewGameForm({ game, onStart }: { game: Contest; onStart: (game: Contest) => void }): VNode {
  // A field follows the game in view until it is edited, so nothing that another tab does can wipe an edit.
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const draft = { ...draftOf(game), ...edits };
  const set = (change: Partial<Draft>): void => setEdits({ ...edits, ...change });
  const a = { id: 'a', name: draft.one.trim() || UNNAMED.one };
  const b = { id: 'b', name: draft.two.trim() || UNNAMED.two };
  const shown = shownPlayers([a, b]);
  const { format, server } = draft;
  const policies = format === SINGLE_GAME ? POLICIES : SERVICE_GAMES;
  const [policyLabel, policy] = policies.find(([label]) => label === draft.policy) ?? policies[0]!;
  const live = game.canUndo && game.state.winner === null;

  function start(event: Event): void {
    event.preventDefault();
    const players = [a, b];
    onStart(
      format === SINGLE_GAME
        ? new TennisGame({ players, policy, server })
        : new TennisMatch({ players, format, game: policy, server }),
    );
    setEdits({});
  }

  // Enter is how one finishes a name, which is no reason to end a game.
  function onKeyDown(event: KeyboardEvent): void {
    if (live && event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) event.preventDefault();
  }

  return (
    <Card title="New game or match">
      <form class="stack" onSubmit={start} onKeyDown={onKeyDown}>
        <div class="fields">
          <TextField
            label="First player"
            placeholder={UNNAMED.one}
            value={draft.one}
            onChange={(one) => set({ one })}
          />
          <TextField
            label="Second player"
            placeholder={UNNAMED.two}
            value={draft.two}
            onChange={(two) => set({ two })}
          />
        </div>
        <Select
          label="Length"
          value={format}
          onChange={(code) => set({ format: code })}
          options={[[SINGLE_GAME, 'A single game'], ...FORMATS]}
        />
        <Select
          label="Scoring"
          value={policyLabel}
          onChange={(label) => set({ policy: label })}
          options={policies.map(([label]) => [label, label])}
        />
        <Choices
          label="First server"
          value={server}
          onChange={(id) => set({ server: id })}
          options={[
            ['a', shown[0].name],
            ['b', shown[1].name],
          ]}
        />
        <button class="primary">Start a new {format === SINGLE_GAME ? 'game' : 'match'}</button>
        {live && <p class="hint">The {nounOf(game)} in progress will be kept among the earlier ones.</p>}
      </form>
    </Card>
  );
}
