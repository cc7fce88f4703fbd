import type { MatchEvent } from '@games/tennis-scoring/match';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RecentList } from '../ui/recent-list';
import { sameJson } from '../ui/same-json';
import { Amendment } from './amendment';
import type { Contest } from './contest';
import { nameOf, sideClass } from './names';
import { undoTrailOf } from './undo-trail';
import { describeEvent, describeScore, timeOf } from './wording';

export function AuditLog({ game }: { game: Contest }): VNode {
  const [amended, setAmended] = useState<MatchEvent | null>(null);
  if (game.events.length === 0) {
    return (
      <p class="hint audit-log">Tap a player to score a point. Every change is logged here, and survives a reload.</p>
    );
  }
  const standing = new Map(game.timeline.map((point) => [point.seq, point]));
  const trail = undoTrailOf(game.events);

  /** What has become of a change that no longer stands as it was made. */
  function fateOf(event: MatchEvent): string | null {
    if (trail.undone.has(event.seq)) return 'undone';
    if (event.type !== 'point') return null;
    const holder = standing.get(event.seq)?.player;
    if (holder === undefined) return 'struck';
    return holder === event.player ? null : `now ${nameOf(game, holder)}`;
  }

  return (
    <RecentList label="Events" class="audit-log" items={game.events}>
      {(event) => {
        const { seq } = event;
        const point = standing.get(seq);
        const fate = fateOf(event);
        const text = describeEvent(game, event, trail);
        const amendable = event.type === 'point' && !trail.undone.has(seq);
        const open = sameJson(amended, event);
        return (
          <li key={seq}>
            <span class="hint">#{seq}</span>
            <span class={`dot ${point ? sideClass(game, point.player) : ''}`} />
            <p>
              {fate ? (
                <>
                  <s>{text}</s> {fate}
                </>
              ) : (
                text
              )}
              <span class="hint">
                {[timeOf(event.at), point && describeScore(game, point.state), event.note].filter(Boolean).join(' · ')}
              </span>
            </p>
            {amendable && (
              <button
                class="small quiet"
                aria-label={`Amend #${seq}`}
                aria-expanded={open}
                onClick={() => setAmended(open ? null : event)}
              >
                Amend
              </button>
            )}
            {amendable && open && (
              <Amendment game={game} seq={seq} holder={point?.player ?? null} onDone={() => setAmended(null)} />
            )}
          </li>
        );
      }}
    </RecentList>
  );
}
