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

  function open(files: FileList | null): void {
    const file = files?.[0];
    if (!file) return;
    if (files.length > 1) onProblem({ text: `Nothing was opened: drop one file at a time, not ${files.length}.` });
    else void tryToOpen(file.name, file, opener).then(onProblem);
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
