import type { VNode } from 'preact';
import { RecentList } from '../ui/recent-list';
import type { Match } from './match';
import { cellName, describeStep, nameOf } from './wording';

export function MoveList({ match }: { match: Match }): VNode {
  const { history } = match.duel;
  if (history.length === 0) return <p class="hint">No moves yet. A duel in progress survives a reload.</p>;
  return (
    <RecentList label="Move list" class="move-list" items={history}>
      {(entry, index) => (
        <li key={index}>
          <span class="hint">{index + 1}</span>
          <span class={`dot side-${entry.player}`} />
          <span>
            {nameOf(entry.player, match.madeBySolver(index))}{' '}
            {entry.type === 'move' ? describeStep(entry.step) : 'resigns'}
          </span>
          {entry.type === 'move' && <code>{cellName(entry.to)}</code>}
        </li>
      )}
    </RecentList>
  );
}
