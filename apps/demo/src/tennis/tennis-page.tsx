import './tennis.css';
import type { VNode } from 'preact';
import sample from '../samples/tennis.ts?raw';
import { EarlierGames, WayBack } from '../storage/earlier-games';
import { StorageNotices } from '../storage/storage-notices';
import { Action } from '../ui/action';
import { CodeSample } from '../ui/code-sample';
import { downloadJson } from '../ui/downloads';
import { FileOpener } from '../ui/file-opener';
import { type Problem, ProblemNotice } from '../ui/problem';
import { Card, PageTitle } from '../ui/sections';
import { useProblem } from '../ui/use-problem';
import { AuditLog } from './audit-log';
import type { Contest } from './contest';
import { NewGameForm } from './new-game-form';
import { OddsChart } from './odds-chart';
import { Rulings } from './rulings';
import { Scoreboard } from './scoreboard';
import { Scoresheet } from './scoresheet';
import { useTennisStore } from './store';

export function TennisPage(): VNode {
  const store = useTennisStore();
  const sheet = store.game;
  const { game } = sheet;
  const [problem, setProblem] = useProblem<Problem>();

  function show(next: Scoresheet): void {
    store.replace(next);
    // On a phone the scoreboard is far above the form.
    scrollTo(0, 0);
  }

  function start(next: Contest): void {
    show(Scoresheet.after([sheet, ...store.earlier.map((entry) => entry.game)], next));
  }

  return (
    <>
      <PageTitle title="Tennis">A courtside scoreboard. Tap whoever won the point.</PageTitle>
      <StorageNotices store={store} />
      <div class="with-sidebar">
        <div class="stack">
          <Scoreboard game={game}>
            <WayBack store={store} />
          </Scoreboard>
          <OddsChart sheet={sheet} />
        </div>
        <div class="stack">
          <NewGameForm game={game} onStart={start} />
          <Card title="Audit log">
            <AuditLog game={game} />
            <Rulings game={game} />
            <div class="row">
              <Action
                label="Export"
                icon="save"
                onClick={() => downloadJson(`${game.players.map(({ name }) => name).join(' v ')} tennis`, sheet)}
              />
              <FileOpener
                label="Import"
                wants="tennis"
                open={(saved) => show(Scoresheet.fromJSON(saved))}
                onProblem={setProblem}
              />
            </div>
            <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />
          </Card>
          <EarlierGames store={store} />
        </div>
      </div>
      <CodeSample source={sample} />
    </>
  );
}
