import type { VNode } from 'preact';
import { JobStatus } from '../../jobs/job-status';
import type { Job } from '../../jobs/use-job';
import type { Draft } from '../../storage/draft';
import { useTextPreference } from '../../storage/use-preference';
import { Action } from '../../ui/action';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { useProblem } from '../../ui/use-problem';
import { counted, listed, messageOf } from '../../ui/words';
import { describeChanges } from '../endless/changes';
import type { Design } from '../endless/design';
import { readScores } from './playtest';

const MOST_NAMED_CHANGES = 3;

function describePlaytest(design: Design): string {
  const { playtest } = design;
  if (!playtest)
    return 'Give the score of every attempt in the game as it is now, the zeros too. About twenty will do.';
  const changes = describeChanges({ ...design, ...playtest }, design);
  const since =
    changes.length > 0
      ? `before these changes: ${listed(changes, MOST_NAMED_CHANGES)}`
      : 'in this game. Edit it, and see what the same people would score';
  return `${counted(playtest.scores.length, 'score')} taken, made ${since}.`;
}

export function PlaytestFields({ draft, job }: { draft: Draft<Design>; job: Job<unknown> }): VNode {
  const [text, setText] = useTextPreference('cosmo-scores');
  const [problem, setProblem] = useProblem<Problem>();
  const design = draft.value;

  function take(): void {
    try {
      const { game, control } = design;
      draft.change({ ...design, playtest: { scores: readScores(text), game, control } });
    } catch (error) {
      setProblem({ text: `The scores were not taken. ${messageOf(error)}` });
    }
  }

  return (
    <>
      <details>
        <summary>Scores from a playtest{design.playtest && ` (${design.playtest.scores.length})`}</summary>
        <div class="stack">
          <textarea
            aria-label="Scores"
            rows={3}
            placeholder="0, 3, 1, 12, 0"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="row">
            <Action label="Use these scores" onClick={take} />
            <Action
              label="Forget them"
              enabled={!!design.playtest}
              onClick={() => draft.change({ ...design, playtest: undefined })}
            />
          </div>
          <p class="hint" role="status">
            {describePlaytest(design)}
          </p>
          <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />
        </div>
      </details>
      <JobStatus doing="Reading the playtest" jobs={[job]} />
    </>
  );
}
