import type { Game } from '@games/cosmo-physics';
import type { TraceOptions } from '@games/cosmo-physics/traces';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { JobStatus } from '../../../jobs/job-status';
import { jobHook } from '../../../jobs/use-job';
import { Action } from '../../../ui/action';
import type { Recording } from '../../../ui/opening';
import { Revealed } from '../../../ui/revealed';
import { Card } from '../../../ui/sections';
import { isolated, messageOf } from '../../../ui/words';
import { useUnit } from '../../settings';
import { pacesOf } from '../constants';
import { inPageTerms } from '../page-terms';
import { frameRateOf, type Unit } from '../units';
import type { fitRecording, Fitted } from './fit-job';
import { FitView } from './fit-view';
import { ReadingFields } from './reading-fields';
import { SizeFields } from './size-fields';
import { gameFrom, missingOf, type Sizes, statedRules, undersideOf } from './sizes';

const useFit = jobHook<{ fit: typeof fitRecording }>(
  () => new Worker(new URL('./fit-worker.ts', import.meta.url), { type: 'module' }),
);

interface FitCardProps {
  /** Null while only sizes have come. */
  readonly recording: Recording | null;
  readonly sizes: Sizes;
  /** The game in view. Nothing is taken from it unasked. */
  readonly game: Game;
  readonly onSizes: (sizes: Sizes) => void;
  readonly onUse: (game: Game, perSecond: string[]) => void;
  readonly onClose: () => void;
}

/** The new game, or what stands in its way. */
function outcomeOf({ fit, recorded }: Fitted, sizes: Sizes, unit: Unit): Game | string {
  const missing = missingOf(sizes);
  if (missing.length > 0) return `Still to fill in: ${missing.join(', ')}.`;
  try {
    const game = gameFrom(sizes, unit, fit);
    const lowest = game.canvasHeight - game.groundHeight - undersideOf(game) + fit.error;
    // The last row may be the crash.
    const isBelowFloor = recorded.slice(0, -1).some((y) => y > lowest);
    return isBelowFloor
      ? 'The recording goes below the floor. Check the heights of the screen, the ground and the hitbox.'
      : game;
  } catch (error) {
    return inPageTerms(messageOf(error)).replace(' and type it again', '');
  }
}

/** Makes a new game of a recording, and of the sizes that it does not show. */
export function FitCard({ recording, sizes, game, onSizes, onUse, onClose }: FitCardProps): VNode {
  const [unit] = useUnit();
  const [options, setOptions] = useState<TraceOptions>({});
  const rules = statedRules(sizes, unit);
  const request = useMemo(
    () => recording && { bytes: recording.bytes, options, rules },
    [recording, options, JSON.stringify(rules)],
  );
  const job = useFit('fit', request);
  const { result } = job;
  const refusal = result && 'refusal' in result ? result.refusal : undefined;
  const fitted = result && 'fit' in result ? result : undefined;
  const outcome = useMemo(
    () => (fitted?.fit.isClose ? outcomeOf(fitted, { mapName: recording?.name, ...sizes }, unit) : undefined),
    [fitted, sizes, unit],
  );
  const made = typeof outcome === 'object' ? outcome : undefined;
  const { frameTime, canvasHeight } = sizes;
  const close = (
    <button class="small" onClick={onClose}>
      Close
    </button>
  );
  return (
    <Revealed class="fit" cause={!job.latest}>
      <Card title={recording ? `Recording: ${isolated(recording.name)}` : 'A new game'} aside={close}>
        {!recording && <p role="status">These sizes wait for a recording. Drop one, or open it under Files.</p>}
        <JobStatus doing="Fitting" jobs={[job]} />
        {refusal && (
          <p class="warnings" role="alert">
            It was not fitted, and nothing has changed. {refusal}
          </p>
        )}
        {fitted && (
          <FitView
            fitted={fitted}
            fps={unit === 'second' && typeof frameTime === 'number' ? frameRateOf({ frameTime }) : undefined}
          />
        )}
        {recording && (
          <ReadingFields
            options={options}
            isNeeded={!!refusal}
            screenHeight={typeof canvasHeight === 'number' ? canvasHeight : 0}
            set={(part) => setOptions((soFar) => ({ ...soFar, ...part }))}
          />
        )}
        <SizeFields sizes={sizes} game={game} onChange={onSizes} />
        <div class="row">
          <Action
            primary
            label="Go on with this game"
            enabled={!!made}
            onClick={() => onUse(made!, unit === 'second' ? pacesOf(made!).map(({ path }) => path) : [])}
          />
        </div>
        <p class="hint" role="status">
          {typeof outcome === 'string' && outcome}
        </p>
      </Card>
    </Revealed>
  );
}
