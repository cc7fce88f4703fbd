import './duel.css';
import { type Board, Duel, type Player } from '@games/grid-duel';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import sample from '../samples/duel.ts?raw';
import { StorageNotices } from '../storage/storage-notices';
import { gameStoreHook } from '../storage/use-game-store';
import { usePreference } from '../storage/use-preference';
import { Action } from '../ui/action';
import { CodeSample } from '../ui/code-sample';
import { Choices } from '../ui/fields';
import { FileOpener } from '../ui/file-opener';
import { downloadJson } from '../ui/files';
import { Card, PageTitle, Problem } from '../ui/sections';
import { BoardEditor } from './board-editor';
import { loadDuel, PRESETS } from './boards';
import { MoveList } from './move-list';
import { PlayArea } from './play-area';

const SOLVER_BY_OPPONENT = { 'solver-second': 2, 'solver-first': 1, person: null } as const;

const useDuelStore = gameStoreHook({
  noun: 'duel',
  key: 'games:save:duel',
  create: () => new Duel(PRESETS.Courtyard),
  load: loadDuel,
});

export function DuelPage(): VNode {
  const store = useDuelStore();
  const duel = store.game;
  const [opponent, setOpponent] = usePreference('duel-opponent', ['solver-second', 'solver-first', 'person']);
  const [editor, setEditor] = useState<'unused' | 'open' | 'closed'>('unused');
  const [problem, setProblem] = useState<string | null>(null);
  const game = useRef<HTMLDivElement>(null);
  const solver = SOLVER_BY_OPPONENT[opponent];
  const nameOf = (player: Player): string => (player === solver ? 'The solver' : `Player ${player}`);

  // The editor takes the focus with it when it closes.
  useLayoutEffect(() => {
    if (editor === 'closed') game.current?.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus();
  }, [editor]);

  function playOn(board: Board): void {
    store.replace(new Duel(board));
    setEditor('closed');
  }

  return (
    <>
      <PageTitle title="Duel">Take turns to step. Catch the other player before they catch you.</PageTitle>
      <StorageNotices store={store} />
      {editor === 'open' ? (
        <BoardEditor initial={duel.board} onPlay={playOn} onCancel={() => setEditor('closed')} />
      ) : (
        <div class="with-sidebar" ref={game}>
          <PlayArea duel={duel} solver={solver} nameOf={nameOf} onReplace={(next) => store.replace(next)} />
          <div class="stack">
            <Card title="Set-up">
              <Choices
                label="Opponent"
                value={opponent}
                onChange={setOpponent}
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
                    <button key={name} class="small" onClick={() => store.replace(new Duel(options))}>
                      {name}
                    </button>
                  ))}
                </div>
              </fieldset>
              <button class="primary" onClick={() => setEditor('open')}>
                Edit the board and rules
              </button>
            </Card>
            <Card title="Moves">
              <MoveList history={duel.history} nameOf={nameOf} />
              <div class="row">
                <Action label="Save" icon="save" onClick={() => downloadJson('duel.json', duel)} />
                <FileOpener label="Load" onText={(text) => store.replace(loadDuel(text))} onProblem={setProblem} />
              </div>
            </Card>
          </div>
        </div>
      )}
      <CodeSample source={sample} />
      <Problem text={problem} onDismiss={() => setProblem(null)} />
    </>
  );
}
