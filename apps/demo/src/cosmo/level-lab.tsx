import type { Pipe } from '@games/cosmo-physics';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { JobStatus } from '../jobs/job-status';
import { Action } from '../ui/action';
import { downloadJson } from '../ui/files';
import { Card } from '../ui/sections';
import { messageOf } from '../ui/words';
import { AutopilotCard } from './autopilot-card';
import { FlightReport } from './flight-report';
import { FrameTable } from './frame-table';
import { withPipe } from './levels';
import { markersOf } from './markers';
import type { Overlays } from './overlays';
import { PipeEditor } from './pipe-editor';
import type { Style } from './planner-jobs';
import type { Playback } from './playback';
import { type Selection, Stage } from './stage';
import { Transport } from './transport';
import { useFlight } from './use-flight';
import { usePlanner } from './use-planner';
import { describeVerdict } from './wording';

interface LevelLabProps {
  readonly playback: Playback;
  /** The controls that pick a level. */
  readonly children: ComponentChildren;
  readonly onProblem: (problem: string | null) => void;
}

/** Everything that follows the flight from frame to frame. */
export function LevelLab({ playback, children, onProblem }: LevelLabProps): VNode {
  const { level } = playback;
  const [style, setStyle] = useState<Style>({ kind: 'human', interval: 10, sight: 2 });
  const [overlays, setOverlays] = useState<Overlays>({ flight: true, bounces: true, heights: true, tightest: true });
  const [selection, setSelection] = useState<Selection | null>(null);
  const viewer = useRef<HTMLElement>(null);
  const flight = useFlight(playback, style);
  const judging = usePlanner('verdict', level);
  const shading = usePlanner('heights', overlays.heights ? level : null);
  useLayoutEffect(() => setSelection(null), [playback]);

  // While a pipe is edited the answers for a moment ago stay in view, so that the picture does not blink.
  const editing = selection !== null;
  const verdict = editing && judging.status === 'running' ? judging.latest : judging.result;
  const heights = editing && shading.status === 'running' ? shading.latest : shading.result;
  const index = Math.min(selection?.index ?? 0, level.pipes.length - 1);
  const name = level.mapName?.trim() || 'level';

  function changePipe(changed: number, pipe: Pipe): void {
    try {
      playback.edit(withPipe(playback.level, changed, pipe));
      setSelection((present) => present ?? { index: changed, reveal: true });
    } catch (error) {
      onProblem(`The pipe was not moved. ${messageOf(error)}`);
    }
  }

  function changeStyle(next: Style): void {
    setStyle(next);
    if (playback.pilot === 'auto') playback.requestPlan(0);
  }

  function takeOver(): void {
    playback.takeOver();
    viewer.current?.querySelector<HTMLElement>('.stage')?.focus();
  }

  return (
    <>
      <section class="card viewer" aria-label="Viewer" ref={viewer}>
        <div class="viewer-head">
          {children}
          <p class="verdict" role="status" aria-busy={judging.status === 'running'}>
            <span class={`badge ${verdict ? (verdict.passable ? 'good' : 'bad') : ''}`}>
              {verdict ? (verdict.passable ? 'Passable' : 'Impassable') : 'Undecided'}
            </span>{' '}
            {verdict && describeVerdict(verdict)}
          </p>
        </div>
        <Stage
          playback={playback}
          overlays={overlays}
          heights={heights}
          markers={markersOf(playback, verdict, flight, overlays)}
          blocked={verdict?.passable === false ? verdict.pipeIndex : null}
          selection={selection}
          onSelect={setSelection}
          onPipe={changePipe}
        />
        <Transport playback={playback} onTakeOver={takeOver} />
        <JobStatus doing="Planning" jobs={[judging, flight.planning, shading, flight.lastChance]} />
        <FlightReport playback={playback} jobs={flight} />
        <p id="flight-keys" class="hint keyboard-only">
          On the picture: <kbd>Space</kbd> bounces, <kbd>A</kbd> hands over to the autopilot, <kbd>P</kbd> plays or
          pauses, <kbd>←</kbd> <kbd>→</kbd> step, and <kbd>R</kbd> rewinds.
        </p>
      </section>
      <div class="thirds">
        <FrameTable playback={playback} />
        <AutopilotCard style={style} overlays={overlays} onStyle={changeStyle} onOverlays={setOverlays} />
        <Card title="Edit the level">
          <p class="hint">
            Drag a pipe or the edge of a gap in the picture, and the verdict follows. Drag the sky to look around.
          </p>
          <PipeEditor
            level={level}
            index={index}
            onSelect={(picked) => setSelection({ index: picked, reveal: true })}
            onPipe={changePipe}
          />
          <div class="row">
            <Action label="Export level" icon="save" onClick={() => downloadJson(`${name}.json`, level)} />
            <Action
              label="Export plan"
              icon="save"
              enabled={!playback.awaitedFrom}
              onClick={() => downloadJson(`${name}.plan.json`, [...playback.bounces])}
            />
          </div>
        </Card>
      </div>
    </>
  );
}
