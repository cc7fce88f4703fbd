import './endless.css';
import type { Game, Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { JobStatus } from '../../jobs/job-status';
import code from '../../samples/endless.ts?raw';
import { Draft } from '../../storage/draft';
import { EarlierGames, WayBack } from '../../storage/earlier-games';
import { StorageNotices } from '../../storage/storage-notices';
import { CodeSample } from '../../ui/code-sample';
import { Card } from '../../ui/sections';
import { UndoRedo } from '../../ui/undo-redo';
import { counted } from '../../ui/words';
import { FairnessCard } from '../fairness-card';
import { viewableLevel } from '../levels';
import { usePlanner } from '../planner/use-planner';
import { isCutShort, SearchOn, useQuestion } from '../planner/use-question';
import { useUnit } from '../settings';
import { Warnings } from '../warnings';
import { inPageTerms, withEndless } from './constants';
import { ConstantsCard } from './constants-card';
import { CruiseCockpit } from './cruise-cockpit';
import { EndlessVerdict, VerdictBadge } from './endless-verdict';
import { FallCapAdvice } from './fall-cap-advice';
import { DrawnField, useGameEditor } from './game-fields';
import { GameFiles } from './game-files';
import { Credit, GamePicker } from './game-picker';
import { nameOf, sampleOf, useEndlessStore } from './games';
import { GapLimitsBar } from './gap-limits';
import { useEndless } from './use-endless';

/** `onFly` hands some of the game's pipes to a person, as a level. */
export function EndlessView({ onFly }: { onFly: (level: Level) => void }): VNode {
  const store = useEndlessStore();
  const draft = store.game;
  const editor = useGameEditor(draft);
  const { game } = editor;
  const sample = useMemo(() => sampleOf(game), [game]);
  const judging = useEndless('judge', game);
  const judgement = judging.result;
  const [unit] = useUnit();
  // One lucky draw says nothing of a game that can kill, so only a safe game is rated.
  const [question, liftLimit] = useQuestion(sample);
  const rating = usePlanner('fairness', judgement?.verdict === 'safe' ? question : null);

  function show(picked: Game): void {
    store.replace(new Draft(picked));
    scrollTo(0, 0);
  }

  function fly(level: Level): void {
    const part = level === sample ? counted(level.pipes.length, 'pipe') : 'killing run';
    onFly(viewableLevel({ ...level, mapName: `${nameOf(draft)}: ${part}` }));
  }

  return (
    <>
      <StorageNotices store={store} />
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
        <CruiseCockpit game={game} judgement={judgement} sample={sample} onFly={fly} />
        <GapLimitsBar game={game} onGap={(gap) => editor.change('Gap', withEndless(game, { gap }))} />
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
      <div class="with-sidebar">
        <ConstantsCard draft={draft} badge={<VerdictBadge job={judging} />} />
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
          <GameFiles game={game} name={nameOf(draft)} judgement={judgement} onOpen={show} />
        </div>
      </div>
      <EarlierGames store={store} />
      <CodeSample source={code} />
    </>
  );
}
