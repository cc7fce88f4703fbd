import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Problem, ProblemNotice } from '../../ui/problem';
import { useProblem } from '../../ui/use-problem';
import { messageOf } from '../../ui/words';
import type { Design } from './design';
import { ENDLESS_HASH, packDesign, unpackDesign } from './link';

export function ShareLink({ design }: { design: Design }): VNode {
  const [made, setMade] = useState<{ design: Design; link: string; isCopied: boolean }>();

  async function share(): Promise<void> {
    const link = new URL(`${ENDLESS_HASH}/${await packDesign(design)}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setMade({ design, link, isCopied: true });
    } catch {
      setMade({ design, link, isCopied: false });
    }
  }

  return (
    <>
      <div class="row">
        <button onClick={() => void share()}>Copy a link</button>
        <span class="hint" role="status">
          {made?.design !== design
            ? 'It holds the game, and who plays it.'
            : made.isCopied
              ? 'Copied.'
              : 'Copy it from here.'}
        </span>
      </div>
      {made?.design === design && (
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
export function LinkOpener({ packed, onOpen }: { packed: string; onOpen: (design: Design) => void }): VNode {
  const [problem, setProblem] = useProblem<Problem>();
  useEffect(() => {
    if (!packed) return;
    const text = 'The link was not opened, and nothing has changed. It is cut short or damaged: ask for it again.';
    void unpackDesign(packed)
      .then(onOpen, (error: unknown) => setProblem({ text, detail: messageOf(error) }))
      .then(() => location.hash.includes(packed) && location.replace(ENDLESS_HASH));
  }, [packed]);
  return <ProblemNotice problem={problem} onDismiss={() => setProblem(null)} />;
}
