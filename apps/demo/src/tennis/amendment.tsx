import type { TennisGame, TimelineEntry } from '@games/tennis-scoring';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Revealed } from '../ui/revealed';
import { nameOf } from './names';
import { explainCorrection } from './wording';

interface AmendmentProps {
  readonly game: TennisGame;
  readonly point: TimelineEntry;
  readonly onDone: () => void;
}

/** The two ways to correct a point, and why one was refused. */
export function Amendment({ game, point: { seq, player }, onDone }: AmendmentProps): VNode {
  const [refused, setRefused] = useState<{ events: unknown; text: string }>();
  const refusal = refused?.events === game.events ? refused : undefined;
  const other = game.players.find(({ id }) => id !== player)!.id;

  function correct(id: string | null, button: HTMLElement): void {
    const result = game.correct(seq, id);
    if (result.ok) {
      button.closest('ol')?.focus();
      onDone();
    } else {
      setRefused({ events: game.events, text: explainCorrection(game, seq, id, result.reason) });
    }
  }

  return (
    <Revealed class="row" cause={refusal}>
      <button class="small" onClick={(event) => correct(other, event.currentTarget)}>
        Give it to {nameOf(game, other)}
      </button>
      <button class="small" onClick={(event) => correct(null, event.currentTarget)}>
        Strike it
      </button>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal.text}
        </p>
      )}
    </Revealed>
  );
}
