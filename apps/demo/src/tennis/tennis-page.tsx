import './tennis.css';
import { TennisGame, type TennisResult } from '@games/tennis-scoring';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import sample from '../samples/tennis.ts?raw';
import { StorageNotices } from '../storage/storage-notices';
import { gameStoreHook } from '../storage/use-game-store';
import { Action } from '../ui/action';
import { CodeSample } from '../ui/code-sample';
import { FileOpener } from '../ui/file-opener';
import { downloadJson } from '../ui/files';
import { Card, PageTitle, Problem } from '../ui/sections';
import { AuditLog } from './audit-log';
import { NewGameForm } from './new-game-form';
import { OddsChart } from './odds-chart';
import { Rulings } from './rulings';
import { Scoreboard } from './scoreboard';
import { explainRefusal } from './wording';

const useTennisStore = gameStoreHook({
  noun: 'tennis game',
  key: 'games:save:tennis',
  create: () =>
    new TennisGame({
      players: [
        { id: 'a', name: 'Ana' },
        { id: 'b', name: 'Bo' },
      ],
    }),
  load: (text) => TennisGame.fromJSON(text),
});

export function TennisPage(): VNode {
  const store = useTennisStore();
  const { game } = store;
  const [problem, setProblem] = useState<string | null>(null);
  const onResult = (result: TennisResult): void => setProblem(result.ok ? null : explainRefusal(result.reason));

  function start(next: TennisGame): void {
    store.replace(next);
    setProblem(null);
    // On a phone the scoreboard is far above the form.
    scrollTo(0, 0);
  }

  function startNext(): void {
    const { players, policy, firstServer } = game;
    start(new TennisGame({ players, policy, server: players.find(({ id }) => id !== firstServer)!.id }));
  }

  return (
    <>
      <PageTitle title="Tennis">A courtside scoreboard. Tap whoever won the point.</PageTitle>
      <StorageNotices store={store} />
      <div class="with-sidebar">
        <div class="stack">
          <Scoreboard game={game} onResult={onResult} onNextGame={startNext} />
          <OddsChart game={game} />
        </div>
        <div class="stack">
          <NewGameForm game={game} onStart={start} />
          <Card title="Audit log">
            <AuditLog game={game} onResult={onResult} />
            <Rulings game={game} onResult={onResult} />
            <div class="row">
              <Action label="Export" icon="save" onClick={() => downloadJson('tennis-game.json', game)} />
              <FileOpener label="Import" onText={(text) => start(store.kind.load(text))} onProblem={setProblem} />
            </div>
          </Card>
        </div>
      </div>
      <CodeSample source={sample} />
      <Problem text={problem} onDismiss={() => setProblem(null)} />
    </>
  );
}
