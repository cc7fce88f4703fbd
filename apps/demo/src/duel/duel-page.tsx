import './duel.css';
import { type Board, Duel, type DuelOptions } from '@games/grid-duel';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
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
import { BoardEditor } from './board-editor';
import { PRESETS } from './boards';
import { Match } from './match';
import { MoveList } from './move-list';
import { PlayArea } from './play-area';
import { useBoardStore, useMatchStore } from './stores';

export function DuelPage(): VNode {
  const store = useMatchStore();
  const boards = useBoardStore();
  const match = store.game;
  const { board } = match.duel;
  const [editor, setEditor] = useState<'unused' | 'open' | 'closed'>('unused');
  const [problem, setProblem] = useState<Problem | null>(null);
  const game = useRef<HTMLDivElement>(null);

  // The editor takes the focus with it when it closes.
  useLayoutEffect(() => {
    if (editor === 'closed') game.current?.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus();
  }, [editor]);

  const start = (options: DuelOptions): void => store.replace(new Match(new Duel(options), match.opponent));

  function openEditor(): void {
    // A drawing that began from this board is taken up again.
    if (!sameJson(boards.game.original, board)) boards.replace(new Draft(board));
    setEditor('open');
  }

  function playOn(drawn: Board): void {
    start(drawn);
    boards.replace(new Draft(drawn));
    setEditor('closed');
  }

  return (
    <>
      <PageTitle title="Duel">Take turns to step. Catch the other player before they catch you.</PageTitle>
      <StorageNotices store={store} />
      <StorageNotices store={boards} />
      {editor === 'open' ? (
        <BoardEditor store={boards} onPlay={playOn} onClose={() => setEditor('closed')} />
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
                <Action label="Save" icon="save" onClick={() => downloadJson('duel.json', match)} />
                <FileOpener
                  label="Load"
                  wants="duel"
                  open={(saved) => store.replace(Match.fromJSON(saved, 'person'))}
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
