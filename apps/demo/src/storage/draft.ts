import { Changing } from '../ui/changes';
import { sameJson } from '../ui/same-json';

const VERSION = 1;

/** A level or a board that is being edited, with undo. It is stored as it began and as it is, without the steps between. */
export class Draft<Value> extends Changing {
  private readonly versions: Value[];
  private position = 0;
  private lastGesture: object | undefined;

  constructor(original: Value) {
    super();
    this.versions = [original];
  }

  /** `check` takes what was stored as a value, or throws. */
  static fromJSON<Value>(saved: unknown, check: (value: unknown) => Value): Draft<Value> {
    const { version, original, edited } = saved as Record<string, unknown>;
    if (version !== VERSION) throw new Error(`version: expected ${VERSION}, found ${String(version)}`);
    const draft = new Draft(check(original));
    if (edited !== undefined) draft.change(check(edited));
    return draft;
  }

  get original(): Value {
    return this.versions[0]!;
  }

  get value(): Value {
    return this.versions[this.position]!;
  }

  get canUndo(): boolean {
    return this.position > 0;
  }

  get canRedo(): boolean {
    return this.position < this.versions.length - 1;
  }

  /** Changes that name the same `gesture`, such as the moves of one drag, are undone as one. */
  change(value: Value, gesture?: object): void {
    if (sameJson(value, this.value)) return;
    if (!gesture || gesture !== this.lastGesture) this.position++;
    this.versions.splice(this.position, Infinity, value);
    this.lastGesture = gesture;
    this.tell();
  }

  undo(): void {
    if (this.canUndo) this.goTo(this.position - 1);
  }

  redo(): void {
    if (this.canRedo) this.goTo(this.position + 1);
  }

  toJSON(): object {
    return { version: VERSION, original: this.original, edited: this.canUndo ? this.value : undefined };
  }

  private goTo(position: number): void {
    this.position = position;
    this.lastGesture = undefined;
    this.tell();
  }
}
