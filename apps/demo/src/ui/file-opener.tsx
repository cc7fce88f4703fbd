import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Action } from './action';
import { type Opener, tryToOpen } from './opening';
import type { Problem } from './problem';
import { useWindowEvent } from './use-window-event';

interface FileOpenerProps extends Opener {
  readonly label: string;
  /** Hears why a file was refused, and null when one has opened. */
  readonly onProblem: (problem: Problem | null) => void;
}

/** A button that picks a file. While it is on the page, a file may also be dropped anywhere. */
export function FileOpener({ label, onProblem, ...opener }: FileOpenerProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);

  // A recording may come with a file of sizes.
  const [most, asked] = opener.openRecording
    ? [2, 'one file, or a recording with its sizes']
    : [1, 'one file at a time'];

  function open(list: FileList | null): void {
    const files = [...(list ?? [])];
    if (files.length > most) onProblem({ text: `Nothing was opened: drop ${asked}, not ${files.length}.` });
    else if (files.length > 0) {
      void Promise.all(files.map((file) => tryToOpen(file.name, file, opener))).then((problems) =>
        onProblem(problems.find(Boolean) ?? null),
      );
    }
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') open(event.dataTransfer.files);
  }
  useWindowEvent('dragover', onDrag);
  useWindowEvent('dragleave', onDrag);
  useWindowEvent('drop', onDrag);

  return (
    <>
      <Action label={label} icon="open" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={most > 1}
        onChange={({ currentTarget }) => {
          open(currentTarget.files);
          // Otherwise picking the same file again would not count as a change.
          currentTarget.value = '';
        }}
      />
      {hovering && <div class="drop-cover">Drop the file to open it</div>}
    </>
  );
}
