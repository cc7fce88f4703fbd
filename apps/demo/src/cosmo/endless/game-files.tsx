import type { Game } from '@games/cosmo-physics';
import type { Judgement } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import { Action } from '../../ui/action';
import { downloadJson, downloadText } from '../../ui/downloads';
import { FileOpener } from '../../ui/file-opener';
import type { Recording } from '../../ui/opening';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { Card } from '../../ui/sections';
import { useProblem } from '../../ui/use-problem';
import { readGame } from './games';
import { ShareLink } from './sharing';

interface GameFilesProps {
  readonly game: Game;
  readonly name: string;
  readonly judgement: Judgement | undefined;
  readonly onOpen: (game: Game) => void;
  readonly onRecording: (recording: Recording) => void;
}

export function GameFiles({ game, name, judgement, onOpen, onRecording }: GameFilesProps): VNode {
  const [problem, setProblem] = useProblem<Problem>();
  const proof = judgement?.verdict === 'safe' && judgement.proof;
  return (
    <Card title="Files">
      <div class="row">
        <Action label="Export game" icon="save" onClick={() => downloadJson(`${name} game`, game)} />
        {judgement?.verdict === 'unbeatable' ? (
          <Action label="Export run" icon="save" onClick={() => downloadJson(`${name} killing run`, judgement.level)} />
        ) : (
          <Action
            label="Export proof"
            icon="save"
            enabled={!!proof}
            onClick={() => downloadText(`${name} proof`, JSON.stringify(proof))}
          />
        )}
        <FileOpener
          label="Open a game or a recording"
          openRecording={onRecording}
          wants="game"
          open={(value) => onOpen(readGame(value))}
          onProblem={setProblem}
        />
      </div>
      <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />
      <p class="hint">
        A recording is a CSV or JSON log of your game, with <code>y</code> and <code>bounce</code> for each frame. Drop
        one here to find its physics.
      </p>
      <ShareLink game={game} />
      <p class="hint">
        Anyone can check a proof, with no search: <code>cosmo verify GAME PROOF</code>
      </p>
    </Card>
  );
}
