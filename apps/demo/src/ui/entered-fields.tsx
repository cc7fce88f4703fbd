import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { enterTyped, enterUnlessPressing, setTyping } from './typed';
import { clearProblems, useProblem } from './use-problem';

// Fields that report a value once it is entered, and never a prefix of it: by Enter, by the arrows, or by doing anything else.

interface EnteredFieldProps<Value> {
  readonly label: string;
  readonly value: string;
  /** What the field's text means, or what is wrong with it. */
  readonly read: (input: HTMLInputElement) => { value: Value } | { fault: string };
  /** Whether refused text stays in the field, to be corrected. */
  readonly keepsRefused: boolean;
  readonly onChange: (value: Value) => void;
  readonly attributes:
    { type: 'text' } | { type: 'number'; required: true; min?: number; max?: number; step: 1 | 'any' };
}

function EnteredField<Value>(props: EnteredFieldProps<Value>): VNode {
  const { label, value, read, keepsRefused, attributes } = props;
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [refusal, setRefusal] = useProblem<{ text: string; fault: string }>();
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => setRefusal(null), [value]);

  function enter(input: HTMLInputElement): void {
    const meant = read(input);
    setTyped(null);
    if ('fault' in meant) {
      setRefusal({ text: input.value, fault: meant.fault });
    } else {
      clearProblems();
      latest.current.onChange(meant.value);
    }
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') {
      setTyping(null);
      setTyped(null);
      setRefusal(null);
    } else if (event.key === 'Enter') {
      // The form around it must not go ahead with the old value.
      if ('fault' in read(event.currentTarget)) event.preventDefault();
      enterTyped();
    }
  }

  const refused = keepsRefused ? refusal?.text : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        autocomplete="off"
        {...attributes}
        aria-invalid={refused !== undefined}
        value={typed ?? refused ?? value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setTyping(() => enter(currentTarget));
        }}
        onChange={enterUnlessPressing}
        onBlur={enterUnlessPressing}
        onKeyDown={onKeyDown}
      />
      {refusal && (
        <span class="hint" role="status">
          Kept at {value}. {refusal.fault}
        </span>
      )}
    </div>
  );
}

interface EnteredTextProps<Value> {
  readonly label: string;
  readonly value: string;
  /** Undefined for text that means nothing. */
  readonly read: (text: string) => Value | undefined;
  /** What to write instead of such text. */
  readonly advice: string;
  readonly onChange: (value: Value) => void;
}

export function EnteredText<Value>({ read, advice, ...field }: EnteredTextProps<Value>): VNode {
  return (
    <EnteredField<Value>
      {...field}
      keepsRefused
      attributes={{ type: 'text' }}
      read={({ value: text }) => {
        const value = read(text);
        return value === undefined ? { fault: advice } : { value };
      }}
    />
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly fractions?: boolean;
  readonly onChange: (value: number) => void;
}

export function NumberField({ value, min, max, fractions = false, ...field }: NumberFieldProps): VNode {
  return (
    <EnteredField<number>
      {...field}
      value={String(value)}
      keepsRefused={false}
      attributes={{ type: 'number', required: true, min, max, step: fractions ? 'any' : 1 }}
      read={(input) => (input.validity.valid ? { value: input.valueAsNumber } : { fault: input.validationMessage })}
    />
  );
}
