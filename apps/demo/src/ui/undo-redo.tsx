import type { VNode } from 'preact';
import { Action } from './action';

interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): unknown;
  redo(): unknown;
}

export function UndoRedo({ of }: { of: Undoable }): VNode {
  return (
    <>
      <Action repeats label="Undo" icon="undo" enabled={of.canUndo} onClick={() => of.undo()} />
      <Action repeats label="Redo" icon="redo" enabled={of.canRedo} onClick={() => of.redo()} />
    </>
  );
}
