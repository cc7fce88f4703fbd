import { Changing } from '../ui/changes';
import { sameJson } from '../ui/same-json';
import { applySplice, isSplice, type Splice, spliceBetween } from './splices';

const VERSION = 2;

/** A level, a game or a board that is being edited. It is stored with every step that can be undone or redone. */
export class Draft<Value> extends Changing {
  private readonly versions: Value[];
  /** What each step does to the JSON text, which takes far less room in storage than the version that it leads to. */
  private readonly steps: Splice[] = [];
  private position = 0;
  private lastGesture: object | undefined;

  constructor(original: Value) {
    super();
    this.versions = [original];
  }

  /** `check` takes what was stored as a value, or throws. */
  static fromJSON<Value>(saved: unknown, check: (value: unknown) => Value): Draft<Value> {
    const { version, original, edited, steps, position } = saved as Record<string, unknown>;
    if (version !== 1 && version !== VERSION) {
      throw new Error(`version: expected 1 or ${VERSION}, found ${String(version)}`);
    }
    const draft = new Draft(check(original));
    if (version === 1) {
      if (edited !== undefined) draft.change(check(edited));
      return draft;
    }
    if (!Array.isArray(steps) || !steps.every(isSplice)) throw new Error('steps: expected a list of edits');
    let text = JSON.stringify(original);
    for (const step of steps) draft.add(check(JSON.parse((text = applySplice(text, step)))));
    if (typeof position !== 'number' || !(position in draft.versions)) {
      throw new Error(`position: expected 0 to ${steps.length}, found ${String(position)}`);
    }
    draft.position = position;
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
    return this.position < this.steps.length;
  }

  /** Whether it has any edit, if only one that has been undone. */
  get hasSteps(): boolean {
    return this.steps.length > 0;
  }

  /** Changes that name the same `gesture`, such as the moves of one drag, are undone as one. */
  change(value: Value, gesture?: object): void {
    if (sameJson(value, this.value)) return;
    if (gesture && gesture === this.lastGesture) this.position--;
    this.add(value);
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
    return { version: VERSION, original: this.original, steps: this.steps, position: this.position };
  }

  private add(value: Value): void {
    this.steps.splice(this.position, Infinity, spliceBetween(JSON.stringify(this.value), JSON.stringify(value)));
    this.versions.splice(++this.position, Infinity, value);
  }

  private goTo(position: number): void {
    this.position = position;
    this.lastGesture = undefined;
    this.tell();
  }
}
