import type { Game } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { useProblem } from '../../ui/use-problem';
import { messageOf } from '../../ui/words';
import { ENDLESS_HASH, packGame, unpackGame } from './link';

export function ShareLink({ game }: { game: Game }): VNode {
  const [made, setMade] = useState<{ game: Game; link: string; isCopied: boolean }>();

  async function share(): Promise<void> {
    const link = new URL(`${ENDLESS_HASH}/${await packGame(game)}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setMade({ game, link, isCopied: true });
    } catch {
      setMade({ game, link, isCopied: false });
    }
  }

  return (
    <>
      <div class="row">
        <button onClick={() => void share()}>Copy a link</button>
        <span class="hint" role="status">
          {made?.game !== game ? 'It holds the whole game.' : made.isCopied ? 'Copied.' : 'Copy it from here.'}
        </span>
      </div>
      {made?.game === game && (
        <div class="field">
          <input
            type="text"
            readOnly
            aria-label="Link to this game"
            value={made.link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </div>
      )}
    </>
  );
}

/** Opens the game in the address, and then takes it out, so that a reload does not open it over later edits. */
export function LinkOpener({ packed, onOpen }: { packed: string; onOpen: (game: Game) => void }): VNode {
  const [problem, setProblem] = useProblem<Problem>();
  useEffect(() => {
    if (!packed) return;
    const text = 'The link was not opened, and nothing has changed. It is cut short or damaged: ask for it again.';
    void unpackGame(packed)
      .then(onOpen, (error: unknown) => setProblem({ text, detail: messageOf(error) }))
      .then(() => location.hash.includes(packed) && location.replace(ENDLESS_HASH));
  }, [packed]);
  return <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />;
}
