import './endless.css';
import type { Game, Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import code from '../../samples/endless.ts?raw';
import { Draft } from '../../storage/draft';
import { EarlierGames, WayBack } from '../../storage/earlier-games';
import { StorageNotices } from '../../storage/storage-notices';
import { CodeSample } from '../../ui/code-sample';
import type { Recording } from '../../ui/opening';
import { sameJson } from '../../ui/same-json';
import { UndoRedo } from '../../ui/undo-redo';
import { counted } from '../../ui/words';
import type { OwnFlight } from '../flight/playback';
import { viewableLevel } from '../levels';
import type { Players } from '../people/players';
import { ScoreLine, ScoresCard } from '../people/scores';
import { Warnings } from '../warnings';
import { AssumedCard } from './assumed-card';
import { ChangesCard } from './changes-card';
import { GAP, SPACING, TIMER } from './constants';
import { ConstantsCard } from './constants-card';
import { CruiseCockpit } from './cruise-cockpit';
import { type Design, designOf, isWrongUnits, openDesign } from './design';
import { EndlessVerdict, VerdictBadge } from './endless-verdict';
import { FallCapAdvice } from './fall-cap-advice';
import { DrawnField, useGameEditor } from './game-fields';
import { GameFiles } from './game-files';
import { Credit, GamePicker } from './game-picker';
import { sampleOf } from './games';
import { inPageTerms } from './page-terms';
import { FitCard } from './recording/fit-card';
import type { Sizes } from './recording/sizes';
import { useSizes } from './recording/use-sizes';
import { LinkOpener } from './sharing';
import { nameOf, useEndlessStore } from './store';
import { TapWindowCard } from './tap-window-card';
import { useEndless } from './use-endless';
import { useReport } from './use-report';

interface EndlessViewProps {
  /** The game in the address, if it has one. */
  readonly packed: string;
  /** Hands some of the game's pipes to a person, as a level, at the end of a flight through them. */
  readonly onFly: (level: Level, flight: OwnFlight) => void;
}

/** Null while a constant is in the wrong unit. */
function trySample(game: Game): Level | null {
  try {
    return sampleOf(game);
  } catch (error) {
    if (isWrongUnits(error)) return null;
    throw error;
  }
}

export function EndlessView({ packed, onFly }: EndlessViewProps): VNode {
  const store = useEndlessStore();
  const draft = store.game;
  const editor = useGameEditor(draft);
  const { game, control } = editor;
  const sample = useMemo(() => trySample(game), [game]);
  const judging = useEndless('judge', game);
  const judgement = judging.result;
  const checking = useReport(draft.value);
  const [watched, setWatched] = useState<{ player: Players; draft: Draft<Design> } | null>(null);
  const [fitting, setFitting] = useState<{ recording: Recording | null } | null>(null);
  const [sizes, setSizes] = useSizes();
  const badge = <VerdictBadge job={judging} />;

  function show(design: Design): void {
    store.replace(new Draft(design));
    scrollTo(0, 0);
  }

  function watch(player: Players): void {
    setWatched({ player: { ...player }, draft });
    scrollTo(0, 0);
  }

  function takeSizes(opened: Sizes): void {
    // A file of sizes seldom has the frame rate, which may have been typed first.
    setSizes({ frameTime: sizes.frameTime, ...opened });
    setFitting((open) => open ?? { recording: null });
  }

  function goOn(fitted: Game, perSecond: string[]): void {
    show(designOf(fitted, control, perSecond));
    setFitting(null);
    setSizes({});
  }

  function fly(level: Level, flight: OwnFlight): void {
    const part = level === sample ? counted(level.pipes.length, 'pipe') : 'killing run';
    onFly(viewableLevel({ ...level, mapName: `${nameOf(draft)}: ${part}` }), flight);
  }

  return (
    <>
      <StorageNotices store={store} />
      <LinkOpener packed={packed} onOpen={(linked) => sameJson(linked, store.game.value) || show(linked)} />
      <section class="card viewer endless" aria-label="Viewer">
        <div class="viewer-head">
          <div class="fields tuning">
            <GamePicker draft={draft} onPick={(picked) => show(openDesign(picked, control))} />
            <DrawnField editor={editor} constant={GAP} />
            <DrawnField editor={editor} constant={game.endless.every === undefined ? SPACING : TIMER} />
          </div>
          <EndlessVerdict job={judging} />
        </div>
        {editor.notice}
        {judgement?.verdict === 'undecided' && <FallCapAdvice draft={draft} />}
        {sample && (
          <CruiseCockpit
            game={game}
            control={control}
            judgement={judgement}
            sample={sample}
            player={watched?.draft === draft ? watched.player : null}
            onPilot={() => setWatched(null)}
            onFly={fly}
          />
        )}
        <ScoreLine checking={checking} control={control} />
        <JobStatus
          pinned
          doing="Checking"
          jobs={[
            { ...judging, subject: 'the verdict' },
            { ...checking.report, subject: 'the report' },
          ]}
        />
        {checking.report.result?.unfinished.map((part) => (
          <p key={part} class="hint">
            The report ran {part}.
          </p>
        ))}
        <Warnings value={game} describe={inPageTerms} />
        <WayBack store={store} />
        <div class="row spread">
          <Credit draft={draft} />
          <div class="row">
            <UndoRedo of={draft} />
          </div>
        </div>
      </section>
      {fitting && (
        <FitCard
          key={fitting.recording}
          recording={fitting.recording}
          sizes={sizes}
          game={game}
          onSizes={setSizes}
          onUse={goOn}
          onClose={() => setFitting(null)}
        />
      )}
      <ScoresCard draft={draft} checking={checking} onWatch={watch} />
      <ChangesCard draft={draft} judgement={judgement} checking={checking} badge={badge} />
      <div class="with-sidebar">
        <ConstantsCard draft={draft} badge={badge} />
        <div class="stack">
          <AssumedCard job={checking.report} />
          <GameFiles
            design={draft.value}
            name={nameOf(draft)}
            judgement={judgement}
            onOpen={show}
            onRecording={(recording) => setFitting({ recording })}
            onSizes={takeSizes}
          />
          <TapWindowCard game={game} verdict={judgement?.verdict} />
        </div>
      </div>
      <EarlierGames store={store} />
      <CodeSample source={code} />
    </>
  );
}
