import type { VNode } from 'preact';
import { Revealed } from '../ui/revealed';
import { useProblem } from '../ui/use-problem';
import type { Contest } from './contest';
import { nameOf } from './names';
import { explainCorrection } from './wording';

interface AmendmentProps {
  readonly game: Contest;
  readonly seq: number;
  /** Who has the point now, or null if it is struck. */
  readonly holder: string | null;
  readonly onDone: () => void;
}

/** The two ways to correct a point, and why one was refused. */
export function Amendment({ game, seq, holder, onDone }: AmendmentProps): VNode {
  const [refusal, setRefusal] = useProblem<{ text: string }>();
  const choices = [...game.players.map(({ id }) => id), null].filter((id) => id !== holder);

  function correct(id: string | null, button: HTMLElement): void {
    const result = game.correct(seq, id, holder === null ? { restore: true } : {});
    if (result.ok) {
      button.closest('ol')?.focus();
      onDone();
    } else {
      setRefusal({ text: explainCorrection(game, seq, id, result.reason) });
    }
  }

  return (
    <Revealed class="row" cause={refusal}>
      {choices.map((id) => (
        <button key={id} class="small" onClick={(event) => correct(id, event.currentTarget)}>
          {id === null ? 'Strike it' : `${holder === null ? 'Restore' : 'Give'} it to ${nameOf(game, id)}`}
        </button>
      ))}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal.text}
        </p>
      )}
    </Revealed>
  );
}
