import type { TennisGame, TennisResult, TimelineEntry } from '@games/tennis-scoring';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RecentList } from '../ui/recent-list';
import { describeEvent, nameOf, sideClass } from './wording';

interface AuditLogProps {
  readonly game: TennisGame;
  readonly onResult: (result: TennisResult) => void;
}

export function AuditLog({ game, onResult }: AuditLogProps): VNode {
  const [openSeq, setOpenSeq] = useState<number | null>(null);
  if (game.events.length === 0) {
    return <p class="hint">Tap a player to score a point. Every change is logged here, and survives a reload.</p>;
  }
  const standing = new Map(game.timeline.map((point) => [point.seq, point]));

  function corrections({ seq, player }: TimelineEntry): VNode {
    const other = game.players.find(({ id }) => id !== player)!.id;
    const correct = (id: string | null, button: HTMLElement): void => {
      const result = game.correct(seq, id);
      onResult(result);
      if (!result.ok) return;
      button.closest('ol')?.focus();
      setOpenSeq(null);
    };
    return (
      <div class="row">
        <button class="small" onClick={(event) => correct(other, event.currentTarget)}>
          Give it to {nameOf(game, other)}
        </button>
        <button class="small" onClick={(event) => correct(null, event.currentTarget)}>
          Strike it
        </button>
      </div>
    );
  }

  return (
    <RecentList label="Events" class="audit-log" items={game.events}>
      {(event) => {
        const { seq } = event;
        const point = standing.get(seq);
        const overruled = event.type === 'point' && point?.player !== event.player;
        const text = describeEvent(game, event);
        return (
          <li key={seq}>
            <span class="hint">#{seq}</span>
            <span class={`dot ${point ? sideClass(game, point.player) : ''}`} />
            <p>
              {overruled ? <s>{text}</s> : text}
              {overruled && ` ${point ? `now ${nameOf(game, point.player)}` : 'does not stand'}`}
              <span class="hint">{[timeOf(event.at), point?.score, event.note].filter(Boolean).join(' · ')}</span>
            </p>
            {point && (
              <button
                class="small quiet"
                aria-label={`Amend #${seq}`}
                aria-expanded={openSeq === seq}
                onClick={() => setOpenSeq(openSeq === seq ? null : seq)}
              >
                Amend
              </button>
            )}
            {point && openSeq === seq && corrections(point)}
          </li>
        );
      }}
    </RecentList>
  );
}

// An imported game may have had a clock whose numbers are no dates.
function timeOf(at: number): string {
  const date = new Date(at);
  return Number.isNaN(date.getTime()) ? String(at) : date.toLocaleTimeString();
}
