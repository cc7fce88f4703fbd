import type { Level, Pipe } from '@games/cosmo-physics';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import { useSteadyResult } from '../../jobs/use-job';
import type { Draft } from '../../storage/draft';
import { useSwitchPreference } from '../../storage/use-preference';
import { Check } from '../../ui/fields';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { Card } from '../../ui/sections';
import { UndoRedo } from '../../ui/undo-redo';
import { useProblem } from '../../ui/use-problem';
import { messageOf } from '../../ui/words';
import { AutopilotCard } from './autopilot-card';
import { Exports } from './exports';
import { FairnessCard } from '../fairness-card';
import { FlightReport } from './flight-report';
import { FrameTable } from './frame-table';
import { useSpaceToBounce } from '../flight/keys';
import { withPipe } from '../levels';
import { markersOf } from '../stage/markers';
import { ChanceCard } from '../people/chance-card';
import { usePeople } from '../people/use-people';
import { PipeEditor } from './pipe-editor';
import { useControl, useOverlays, useStyle } from '../settings';
import { type Selection, Stage } from '../stage/stage';
import { Transport } from '../flight/transport';
import { useFlight } from '../flight/use-flight';
import { useHints } from '../flight/use-hints';
import { usePlanner } from '../planner/use-planner';
import type { OwnFlight } from '../flight/playback';
import { usePlayback } from '../flight/use-playback';
import { isCutShort, SearchOn, useQuestion } from '../planner/use-question';
import { VerdictLine } from './verdict-line';
import { countingPipesFromOne } from '../wording';
import { Warnings } from '../warnings';

interface LevelLabProps {
  readonly draft: Draft<Level>;
  /** A flight that a person is to take over where it ends. */
  readonly byHand: OwnFlight | null;
  /** The controls that pick a level. */
  readonly picker: ComponentChildren;
  /** Shown under the flight's controls. */
  readonly children: ComponentChildren;
}

/** Everything that follows the flight from frame to frame. */
export function LevelLab({ draft, byHand, picker, children }: LevelLabProps): VNode {
  const playback = usePlayback(draft);
  const { level } = playback;
  const [style, setStyle] = useStyle();
  const [overlays, setOverlay] = useOverlays();
  const [selection, setSelection] = useState<Selection | null>(null);
  const [dragging, setDragging] = useState(false);
  const [touchEdits, setTouchEdits] = useState(false);
  const [problem, setProblem] = useProblem<Problem>();
  const cockpit = useRef<HTMLDivElement>(null);
  const [hinting, setHinting] = useSwitchPreference('cosmo-hint', false);
  const [question, liftLimit] = useQuestion(level);
  const flight = useFlight(playback, style, question.timeLimitMs);
  const judging = usePlanner('verdict', question);
  const rating = usePlanner('fairness', dragging ? null : question);
  const [control] = useControl();
  const attempts = useMemo(() => (dragging ? null : { level, control }), [level, control, dragging]);
  const chance = usePeople('chance', attempts);
  const hints = useHints(playback, hinting && playback.steering);
  const shading = usePlanner('heights', overlays.heights ? level : null);
  const verdict = useSteadyResult(judging, dragging);
  const heights = useSteadyResult(shading, dragging);
  useLayoutEffect(() => {
    setSelection(null);
    if (!byHand) return;
    playback.resume(byHand);
    enterCockpit();
  }, [playback]);
  useSpaceToBounce(playback, enterCockpit);

  function enterCockpit(): void {
    cockpit.current?.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
    cockpit.current?.scrollIntoView({ block: 'nearest' });
  }

  function takeOver(): void {
    playback.takeOver();
    enterCockpit();
  }

  function searchOn(): void {
    liftLimit();
    if (flight.plan?.unfinished) playback.replan();
  }

  function changePipe(index: number, pipe: Pipe, gesture?: object): void {
    try {
      draft.change(withPipe(draft.value, index, pipe), gesture);
      setSelection((present) => present ?? { index, reveal: true });
    } catch (error) {
      setProblem({ text: 'The pipe cannot go there, so it was not moved.', detail: messageOf(error) });
    }
  }

  const cutShort = (verdict?.passable && verdict.unfinished) || flight.plan?.unfinished || isCutShort(rating.result);

  return (
    <>
      <section class="card viewer" aria-label="Viewer">
        <div class="viewer-head">
          {picker}
          <VerdictLine verdict={verdict} busy={judging.status === 'running'} />
        </div>
        <div class="cockpit" ref={cockpit}>
          <Stage
            playback={playback}
            overlays={overlays}
            heights={heights}
            markers={markersOf(playback, verdict, flight, overlays)}
            hints={hinting && playback.steering ? hints.ahead : null}
            blocked={verdict?.passable === false ? verdict.pipeIndex : null}
            selection={selection}
            touchEdits={touchEdits}
            onSelect={setSelection}
            onPipe={changePipe}
            onDragging={setDragging}
          />
          <Transport playback={playback} onTakeOver={takeOver} />
          <FlightReport playback={playback} jobs={flight} />
        </div>
        <JobStatus
          pinned
          doing="Planning"
          jobs={[
            { ...judging, subject: 'the verdict' },
            { ...flight.planning, subject: 'a flight' },
            { ...shading, subject: 'the safe heights' },
            { ...flight.lastChance, subject: 'the last chance' },
            { ...rating, subject: 'the tap window' },
            { ...chance, subject: 'the chance to pass' },
            { ...hints.job, subject: 'the hints' },
          ]}
        />
        {cutShort && <SearchOn question={question} onClick={searchOn} />}
        <Warnings original={draft.original} value={draft.value} describe={countingPipesFromOne} />
        {children}
        <div class="row spread">
          <div class="row">
            <span class="hint">Edits</span>
            <UndoRedo of={draft} />
            <span class="touch-only">
              <Check label="Drag pipes" value={touchEdits} onChange={setTouchEdits} />
            </span>
          </div>
          <Check label="Hint at safe moves when I fly" value={hinting} onChange={setHinting} />
          <p id="flight-keys" class="hint keyboard-only">
            On the picture: <kbd>Space</kbd> bounces, <kbd>A</kbd> hands over to the autopilot, <kbd>P</kbd> plays or
            pauses, <kbd>←</kbd> <kbd>→</kbd> step, and <kbd>R</kbd> rewinds.
          </p>
        </div>
      </section>
      <ChanceCard level={level} isImpassable={judging.result?.passable === false} question={attempts} job={chance} />
      <FairnessCard level={level} job={rating}>
        <p class="hint">To feel it, fly with the hint on: a bounce at a large green dot keeps the level passable.</p>
      </FairnessCard>
      <div class="thirds">
        <FrameTable playback={playback} />
        <AutopilotCard style={style} overlays={overlays} onStyle={setStyle} onOverlay={setOverlay} />
        <Card title="Edit the level">
          <p class="hint">
            Drag a pipe or the edge of a gap in the picture, and the verdict follows.{' '}
            <span class="touch-only">For a finger, switch on “Drag pipes” first.</span> Drag the sky to look around.
          </p>
          <PipeEditor
            level={level}
            index={Math.min(selection?.index ?? 0, level.pipes.length - 1)}
            onSelect={(picked) => setSelection({ index: picked, reveal: true })}
            onPipe={changePipe}
          />
          <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />
          <Exports playback={playback} />
        </Card>
      </div>
    </>
  );
}
