import type { Judgement } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import { Action } from '../../ui/action';
import { downloadJson, downloadText } from '../../ui/downloads';
import { FileOpener } from '../../ui/file-opener';
import type { Recording } from '../../ui/opening';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { Card } from '../../ui/sections';
import { useProblem } from '../../ui/use-problem';
import { type Design, openDesign } from './design';
import { isSizes, type Sizes } from './recording/sizes';
import { ShareLink } from './sharing';

interface GameFilesProps {
  readonly design: Design;
  readonly name: string;
  readonly judgement: Judgement | undefined;
  readonly onOpen: (design: Design) => void;
  readonly onRecording: (recording: Recording) => void;
  readonly onSizes: (sizes: Sizes) => void;
}

export function GameFiles({ design, name, judgement, onOpen, onRecording, onSizes }: GameFilesProps): VNode {
  const [problem, setProblem] = useProblem<Problem>();
  const proof = judgement?.verdict === 'safe' && judgement.proof;
  return (
    <Card title="Files">
      <div class="row">
        <Action label="Export game" icon="save" onClick={() => downloadJson(`${name} game`, design.game)} />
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
          open={(value) => (isSizes(value) ? onSizes(value) : onOpen(openDesign(value, design.control)))}
          onProblem={setProblem}
        />
      </div>
      <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />
      <p class="hint">
        A recording is a CSV or JSON log of your game, with <code>y</code> and <code>bounce</code> for each frame. Drop
        one here to find its physics, with a file of the game’s sizes if you have one.
      </p>
      <ShareLink design={design} />
      <p class="hint">
        Anyone can check a proof, with no search: <code>cosmo verify GAME PROOF</code>
      </p>
    </Card>
  );
}
