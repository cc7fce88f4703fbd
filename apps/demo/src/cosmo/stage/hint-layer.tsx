import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import type { Hint } from '../planner/fairness-jobs';
import { centreOf } from './geometry';

/** A dot for each frame of the coming fall: large if a bounce there keeps the level passable. */
export function HintDots({ level, hints, scale }: { level: Level; hints: readonly Hint[]; scale: number }): VNode {
  return (
    <g>
      {hints.map(({ state, bounce }) => {
        const { x, y } = centreOf(level, state);
        return (
          <circle
            key={state.frameNumber}
            class={`hint-dot ${bounce ? 'good' : 'bad'}`}
            cx={x}
            cy={y}
            r={(bounce ? 3.5 : 1.5) / scale}
          />
        );
      })}
    </g>
  );
}

function describeHint({ wait, bounce }: Hint): [words: string, tone: string] {
  if (wait) return bounce ? ['Either move is safe', 'good'] : ['Do not bounce', 'warn'];
  return bounce ? ['Bounce now', 'warn'] : ['No move is safe', 'bad'];
}

export function HintBadge({ hint }: { hint: Hint | undefined }): VNode {
  const [words, tone] = hint ? describeHint(hint) : ['…', ''];
  return <p class={`badge move-hint ${tone}`}>{words}</p>;
}
