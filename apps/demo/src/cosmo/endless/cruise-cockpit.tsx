import type { Game, Level } from '@games/cosmo-physics';
import type { Judgement } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import { Action } from '../../ui/action';
import { counted } from '../../ui/words';
import type { OwnFlight } from '../flight/playback';
import { SpeedSelect } from '../flight/transport';
import { prefersStill, useClock } from '../flight/use-clock';
import { AUDIENCES, type Control, type Players } from '../people/players';
import { usePeople } from '../people/use-people';
import { describeEdge } from '../wording';
import { Cruise } from './cruise';
import { CruiseStage } from './cruise-stage';
import { pipesPassed, stillScene } from './scenes';
import { useEndless } from './use-endless';

interface CruiseCockpitProps {
  readonly game: Game;
  readonly control: Control;
  readonly judgement: Judgement | undefined;
  /** Some of the game's pipes, for when there is no flight to show. */
  readonly sample: Level;
  /** Who flies in place of the pilot. Each new object starts the flight again. */
  readonly player: Players | null;
  readonly onPilot: () => void;
  readonly onFly: (level: Level, flight: OwnFlight) => void;
}

/** The pilot flying on without end in a safe game, or the longest flight through the killing run of an unbeatable one. */
export function CruiseCockpit({ game, control, judgement, sample, player, onPilot, onFly }: CruiseCockpitProps): VNode {
  const decided = judgement?.verdict === 'undecided' ? undefined : judgement;
  const [seed, setSeed] = useState(1);
  const flier = player ?? decided;
  const cruise = useMemo(
    () => new Cruise(stillScene(sample), !!player || (!!decided && !prefersStill())),
    [sample, flier, seed, player && control],
  );
  useClock(cruise);

  const { wanted, scene, playing } = cruise;
  const request = useMemo(
    () => (!player && decided && wanted !== null ? { game, judgement: decided, seed, index: wanted } : null),
    [cruise, wanted],
  );
  const attempt = useMemo(() => player && { game, control, seed, audience: player.audience }, [cruise]);
  const piloted = useEndless('scene', request);
  const attempted = usePeople('attempt', attempt);
  const job = player ? attempted : piloted;
  useLayoutEffect(() => {
    if (job.result) cruise.receive(job.result);
  }, [job.result]);

  function fly(): void {
    const { level, bounces, first } = scene.blocked && !player ? scene : stillScene(sample);
    onFly(level, { bounces: [...bounces], frames: first, isHandedOver: false });
  }

  return (
    <div class="cockpit">
      <CruiseStage cruise={cruise} />
      <div class="transport">
        <div class="row">
          <Action iconOnly icon="restart" label="Start again" enabled={!!flier} onClick={() => setSeed(seed + 1)} />
          <Action
            iconOnly
            icon={playing ? 'pause' : 'play'}
            label={playing ? 'Pause' : 'Play'}
            enabled={!!flier}
            onClick={() => cruise.setPlaying(!playing)}
          />
          <SpeedSelect />
        </div>
        <p class="cruise-report">{player ? describeAttempt(cruise, player) : describeCruise(cruise, judgement)}</p>
        {player && <button onClick={onPilot}>Stop watching</button>}
        <button class="primary" onClick={fly}>
          Fly it yourself
        </button>
      </div>
      <JobStatus doing="Planning the flight" jobs={cruise.waiting ? [job] : []} />
    </div>
  );
}

function describeAttempt({ scene, state }: Cruise, { key }: Players): VNode {
  return (
    <>
      <strong>
        {AUDIENCES[key].name}, one attempt: {counted(pipesPassed(scene, state), 'pipe')} passed.
      </strong>{' '}
      {state.crash && `Crashed into ${describeEdge(state.crash)}.`}
      {state.status === 'passed' && 'Still flying where this sample ends.'}
    </>
  );
}

function describeCruise({ scene, state, received }: Cruise, judgement: Judgement | undefined): VNode | string {
  if (judgement?.verdict === 'undecided') return 'Without a proof there is no pilot to watch.';
  if (received === 0) return 'Some pipes as this game draws them.';
  if (state.crash) {
    return (
      <>
        <strong class="bad">Crashed</strong> into {describeEdge(state.crash)}.
        {scene.blocked && ' No flight lasts longer.'}
      </>
    );
  }
  return scene.blocked ? (
    <>
      <strong>The killing run,</strong> and its longest flight.
    </>
  ) : (
    <>
      <strong>{counted(pipesPassed(scene, state), 'pipe')} passed.</strong> The pilot flies on without end.
    </>
  );
}
