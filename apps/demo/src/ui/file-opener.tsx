import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Action } from './action';
import { readText } from './files';
import { messageOf } from './words';

interface FileOpenerProps {
  readonly label: string;
  /** Takes the file's text, or throws and changes nothing. */
  readonly onText: (text: string) => void;
  /** Hears why a file was refused, and null when one has opened. */
  readonly onProblem: (problem: string | null) => void;
}

/** A button that picks a file. While it is on the page, a file may also be dropped anywhere. */
export function FileOpener({ label, onText, onProblem }: FileOpenerProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);

  function open(files: FileList | null): void {
    const file = files?.[0];
    if (!file) return;
    if (files.length > 1) {
      onProblem(`Nothing was opened: drop one file at a time, not ${files.length}.`);
      return;
    }
    readText(file)
      .then(onText)
      .then(
        () => onProblem(null),
        (error: unknown) => onProblem(`${file.name} was not opened, and nothing has changed. ${messageOf(error)}`),
      );
  }

  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') open(event.dataTransfer.files);
    };
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => types.forEach((type) => removeEventListener(type, onDrag));
  });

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
