import { TennisGame } from '@games/tennis-scoring';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choices, Select, TextField } from '../ui/fields';
import { Card } from '../ui/sections';
import { shownPlayers } from './names';
import { labelOf, POLICIES } from './policies';

interface Draft {
  readonly one: string;
  readonly two: string;
  readonly policy: string;
  readonly server: 'a' | 'b';
}

const UNNAMED = { one: 'Player 1', two: 'Player 2' };

function draftOf({ players, policy, firstServer }: TennisGame): Draft {
  return {
    one: players[0].name,
    two: players[1].name,
    policy: (POLICIES.find(([label]) => label === labelOf(policy)) ?? POLICIES[0]!)[0],
    server: firstServer === players[0].id ? 'a' : 'b',
  };
}

export function NewGameForm({ game, onStart }: { game: TennisGame; onStart: (game: TennisGame) => void }): VNode {
  // A field follows the game in view until it is edited, so nothing that another tab does can wipe an edit.
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const draft = { ...draftOf(game), ...edits };
  const set = (change: Partial<Draft>): void => setEdits({ ...edits, ...change });
  const a = { id: 'a', name: draft.one.trim() || UNNAMED.one };
  const b = { id: 'b', name: draft.two.trim() || UNNAMED.two };
  const shown = shownPlayers([a, b]);
  const live = game.canUndo && game.state.winner === null;

  function start(event: Event): void {
    event.preventDefault();
    const [, policy] = POLICIES.find(([label]) => label === draft.policy)!;
    onStart(new TennisGame({ players: [a, b], policy, server: draft.server }));
    setEdits({});
  }

  // Enter is how one finishes a name, which is no reason to end a game.
  function onKeyDown(event: KeyboardEvent): void {
    if (live && event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) event.preventDefault();
  }

  return (
    <Card title="New game">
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
          label="Scoring"
          value={draft.policy}
          onChange={(policy) => set({ policy })}
          options={POLICIES.map(([label]) => [label, label])}
        />
        <Choices
          label="First server"
          value={draft.server}
          onChange={(server) => set({ server })}
          options={[
            ['a', shown[0].name],
            ['b', shown[1].name],
          ]}
        />
        <button class="primary">Start a new game</button>
        {live && <p class="hint">The game in progress will be kept among the earlier ones.</p>}
      </form>
    </Card>
  );
}
