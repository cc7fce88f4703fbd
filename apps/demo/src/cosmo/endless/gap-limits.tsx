import type { Game } from '@games/cosmo-physics';
import type { GapLimits } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import { JobStatus } from '../../jobs/job-status';
import { useRemembered } from '../../jobs/use-remembered';
import { inAllStages } from './constants';
import { narrowestGapOf } from './stages';
import { useEndless } from './use-endless';

interface GapLimitsProps {
  readonly game: Game;
  readonly onGap: (gap: number) => void;
}

/** Where the game turns from unbeatable to safe, and where its gap lies. */
export function GapLimitsBar({ game, onGap }: GapLimitsProps): VNode {
  // The limits take long, and hold whatever the gap and the frame rate are.
  const rest = { ...inAllStages(game, ({ gap }) => ({ gap: gap && 0 })), frameTime: undefined };
  const job = useRemembered('gap-limits', rest, (input) => useEndless('limits', input));
  const limits = job.result;
  const isStaged = !!game.endless.stages?.some(({ gap }) => gap !== undefined);
  const limit = (gap: number | null, tone: string, words: string, none: string): VNode =>
    gap === null ? (
      <p class="hint">{none}</p>
    ) : (
      <button class={`small ${tone}`} title={`Try a gap of ${gap} px`} onClick={() => onGap(gap)}>
        {words} {gap} px
      </button>
    );

  return (
    <div class="gap-limits" role="group" aria-label="Gap limits">
      <Ruler
        name={isStaged || typeof game.endless.gap !== 'number' ? 'Narrowest gap' : 'Gap'}
        gap={narrowestGapOf(game)}
        limits={limits}
      />
      {limits ? (
        <div class="row spread">
          {limit(limits.unbeatableAt, 'bad', 'Unbeatable up to', 'No gap was shown unbeatable.')}
          <p class="hint between">{describeBetween(limits)}</p>
          {limit(limits.safeAt, 'good', 'Safe from', 'No gap was shown safe.')}
        </div>
      ) : (
        <JobStatus doing="Finding the gap limits" jobs={[job]} />
      )}
      {isStaged && <p class="hint">The limits are for one gap in all stages. A press moves only the narrowest.</p>}
    </div>
  );
}

function describeBetween({ unbeatableAt, safeAt }: GapLimits): string {
  if (unbeatableAt === null || safeAt === null) return '';
  const open = safeAt > unbeatableAt + 1 ? 'The gaps between are not decided. ' : '';
  return `${open}Press a limit to try it.`;
}

function Ruler({ name, gap, limits }: { name: string; gap: number; limits: GapLimits | undefined }): VNode {
  const { unbeatableAt = null, safeAt = null } = limits ?? {};
  const end = Math.max(1, 1.2 * gap, 2 * (safeAt ?? unbeatableAt ?? gap));
  const share = (length: number): string => `${(100 * length) / end}%`;
  return (
    <div class="gap-ruler" aria-hidden="true">
      <div class="zones">
        <span class="bad" style={{ width: share(unbeatableAt ?? 0) }} />
        <span class="good" style={{ width: share(end - (safeAt ?? end)) }} />
      </div>
      <span class="needle" style={{ '--at': share(gap) }}>
        {name} {gap} px
      </span>
    </div>
  );
}
