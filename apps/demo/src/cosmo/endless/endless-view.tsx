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
import { Card } from '../../ui/sections';
import { UndoRedo } from '../../ui/undo-redo';
import { counted } from '../../ui/words';
import { FairnessCard } from '../fairness-card';
import { viewableLevel } from '../levels';
import type { Player } from '../people/players';
import { ScoreLine, ScoresCard } from '../people/scores';
import { usePlanner } from '../planner/use-planner';
import { isCutShort, SearchOn, useQuestion } from '../planner/use-question';
import { useUnit } from '../settings';
import { Warnings } from '../warnings';
import { ChangesCard } from './changes-card';
import { inPageTerms } from './constants';
import { ConstantsCard } from './constants-card';
import { CruiseCockpit } from './cruise-cockpit';
import { EndlessVerdict, VerdictBadge } from './endless-verdict';
import { FallCapAdvice } from './fall-cap-advice';
import { DrawnField, useGameEditor } from './game-fields';
import { GameFiles } from './game-files';
import { Credit, GamePicker } from './game-picker';
import { nameOf, sampleOf, useEndlessStore } from './games';
import { FitCard } from './recording/fit-card';
import { LinkOpener } from './sharing';
import { useEndless } from './use-endless';

interface EndlessViewProps {
  /** The game in the address, if it has one. */
  readonly packed: string;
  /** Hands some of the game's pipes to a person, as a level. */
  readonly onFly: (level: Level) => void;
}

export function EndlessView({ packed, onFly }: EndlessViewProps): VNode {
  const store = useEndlessStore();
  const draft = store.game;
  const editor = useGameEditor(draft);
  const { game } = editor;
  const sample = useMemo(() => sampleOf(game), [game]);
  const judging = useEndless('judge', game);
  const judgement = judging.result;
  const [watched, setWatched] = useState<{ player: Player; draft: Draft<Game> } | null>(null);
  const [recording, setRecording] = useState<Recording | null>(null);
  const badge = <VerdictBadge job={judging} />;
  const [unit] = useUnit();
  // One lucky draw says nothing of a game that can kill, so only a safe game is rated.
  const [question, liftLimit] = useQuestion(sample);
  const rating = usePlanner('fairness', judgement?.verdict === 'safe' ? question : null);

  function show(picked: Game): void {
    store.replace(new Draft(picked));
    scrollTo(0, 0);
  }

  function watch(player: Player): void {
    setWatched({ player: { ...player }, draft });
    scrollTo(0, 0);
  }

  function goOn(fitted: Game): void {
    editor.change('The motion', fitted);
    setRecording(null);
    scrollTo(0, 0);
  }

  function fly(level: Level): void {
    const part = level === sample ? counted(level.pipes.length, 'pipe') : 'killing run';
    onFly(viewableLevel({ ...level, mapName: `${nameOf(draft)}: ${part}` }));
  }

  return (
    <>
      <StorageNotices store={store} />
      <LinkOpener packed={packed} onOpen={(linked) => sameJson(linked, store.game.value) || show(linked)} />
      <section class="card viewer endless" aria-label="Viewer">
        <div class="viewer-head">
          <div class="fields tuning">
            <GamePicker draft={draft} onPick={show} />
            <DrawnField editor={editor} label="Gap" name="gap" />
            <DrawnField editor={editor} label="Spacing" name="spacing" />
          </div>
          <EndlessVerdict job={judging} />
        </div>
        {editor.notice}
        {judgement?.verdict === 'undecided' && <FallCapAdvice draft={draft} />}
        <CruiseCockpit
          game={game}
          judgement={judgement}
          sample={sample}
          player={watched?.draft === draft ? watched.player : null}
          onPilot={() => setWatched(null)}
          onFly={fly}
        />
        <ScoreLine game={game} />
        <JobStatus pinned doing="Judging" jobs={[judging]} />
        <Warnings draft={draft} describe={(warning) => inPageTerms(warning, unit)} />
        <WayBack store={store} />
        <div class="row spread">
          <Credit draft={draft} />
          <div class="row">
            <UndoRedo of={draft} />
          </div>
        </div>
      </section>
      {recording && (
        <FitCard key={recording} recording={recording} game={game} onUse={goOn} onClose={() => setRecording(null)} />
      )}
      <ScoresCard game={game} onWatch={watch} />
      <ChangesCard draft={draft} judgement={judgement} badge={badge} />
      <div class="with-sidebar">
        <ConstantsCard draft={draft} badge={badge} />
        <div class="stack">
          {judgement?.verdict === 'safe' ? (
            <FairnessCard level={sample} job={rating}>
              <p class="hint">
                These figures are for one draw of {counted(sample.pipes.length, 'pipe')}. Another may be harder.
              </p>
              <JobStatus doing="Measuring" jobs={[rating]} />
              {isCutShort(rating.result) && <SearchOn question={question} onClick={liftLimit} />}
            </FairnessCard>
          ) : (
            <Card title="How hard for a thumb">
              <p class="hint">
                {judgement?.verdict === 'unbeatable'
                  ? 'There is no tap window: no timing passes the killing run.'
                  : 'The tap window is given once the game is proved safe.'}
              </p>
            </Card>
          )}
          <GameFiles game={game} name={nameOf(draft)} judgement={judgement} onOpen={show} onRecording={setRecording} />
        </div>
      </div>
      <EarlierGames store={store} />
      <CodeSample source={code} />
    </>
  );
}
