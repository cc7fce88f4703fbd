import './duel.css';
import { type Board, Duel, type DuelOptions } from '@games/grid-duel';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import sample from '../samples/duel.ts?raw';
import { Draft } from '../storage/draft';
import { EarlierGames, WayBack } from '../storage/earlier-games';
import { StorageNotices } from '../storage/storage-notices';
import { Action } from '../ui/action';
import { CodeSample } from '../ui/code-sample';
import { downloadJson } from '../ui/downloads';
import { Choices } from '../ui/fields';
import { FileOpener } from '../ui/file-opener';
import { type Problem, ProblemNotice } from '../ui/problem';
import { sameJson } from '../ui/same-json';
import { Card, PageTitle } from '../ui/sections';
import { useProblem } from '../ui/use-problem';
import { BoardEditor } from './board-editor';
import { presetNameOf, PRESETS } from './boards';
import { Match } from './match';
import { MoveList } from './move-list';
import { PlayArea } from './play-area';
import { useBoardStore, useMatchStore } from './stores';

const DUEL_HASH = '#/duel';
/** The editor has an address of its own, so that Back leads from it to the duel. */
const EDITOR_HASH = '#/duel/board';

export function DuelPage({ hash }: { hash: string }): VNode {
  const store = useMatchStore();
  const boards = useBoardStore();
  const match = store.game;
  const { board } = match.duel;
  const isEditing = hash === EDITOR_HASH;
  const wasEditing = useRef(false);
  const [problem, setProblem] = useProblem<Problem>();
  const game = useRef<HTMLDivElement>(null);

  // The editor takes the focus with it when it closes.
  useLayoutEffect(() => {
    if (wasEditing.current)
      game.current?.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus({ preventScroll: true });
    wasEditing.current = isEditing;
  }, [isEditing]);

  function show(next: Match): void {
    store.replace(next);
    // On a phone the board is far above the controls that replace it.
    scrollTo(0, 0);
  }

  const start = (options: DuelOptions): void => show(new Match(new Duel(options), match.opponent));

  function closeEditor(): void {
    location.hash = DUEL_HASH;
  }

  function openEditor(): void {
    // A drawing that began from this board, or led to it, is taken up again.
    const { original, value } = boards.game;
    if (!sameJson(original, board) && !sameJson(value, board)) boards.replace(new Draft(board));
    location.hash = EDITOR_HASH;
  }

  function playOn(drawn: Board): void {
    start(drawn);
    closeEditor();
  }

  return (
    <>
      <PageTitle title="Duel">Take turns to step. Catch the other player before they catch you.</PageTitle>
      <StorageNotices store={store} />
      <StorageNotices store={boards} />
      {isEditing ? (
        <BoardEditor store={boards} onPlay={playOn} onClose={closeEditor} />
      ) : (
        <div class="with-sidebar" ref={game}>
          <PlayArea match={match} onPlayAgain={() => start(board)}>
            <WayBack store={store} />
          </PlayArea>
          <div class="stack">
            <Card title="Set-up">
              <Choices
                label="Opponent"
                value={match.opponent}
                onChange={(opponent) => match.setOpponent(opponent)}
                options={[
                  ['solver-second', 'The solver'],
                  ['solver-first', 'Solver starts'],
                  ['person', 'A friend'],
                ]}
              />
              <fieldset>
                <legend>Start a new duel</legend>
                <div class="row">
                  {Object.entries(PRESETS).map(([name, options]) => (
                    <button key={name} class="small" onClick={() => start(options)}>
                      {name}
                    </button>
                  ))}
                </div>
              </fieldset>
              <button class="primary" onClick={openEditor}>
                Edit the board and rules
              </button>
            </Card>
            <Card title="Moves">
              <MoveList match={match} />
              <div class="row">
                <Action
                  label="Save"
                  icon="save"
                  onClick={() => downloadJson(`${presetNameOf(board) ?? `${board.width}x${board.height}`} duel`, match)}
                />
                <FileOpener
                  label="Load"
                  wants="duel"
                  open={(saved) => show(Match.fromJSON(saved, 'person'))}
                  onProblem={setProblem}
                />
              </div>
              <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />
            </Card>
            <EarlierGames store={store} />
          </div>
        </div>
      )}
      <CodeSample source={sample} />
    </>
  );
}
