import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface OptionProps<Value> extends FieldProps<Value> {
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly hideLabel?: boolean;
}

/** Radio buttons drawn as one bar. */
export function Choices<Value extends string | number>(props: OptionProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset>
      <legend class={props.hideLabel ? 'visually-hidden' : undefined}>{props.label}</legend>
      <div class="choices">
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string | number>(props: OptionProps<Value>): VNode {
  const id = useId();
  const { options, onChange } = props;
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? 'visually-hidden' : undefined}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]![0])}
      >
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function TextField({
  label,
  value,
  onChange,
  placeholder,
}: FieldProps<string> & { placeholder?: string }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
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

/** Reports what a text means once it is entered. One that means nothing stays in the field, to be corrected. */
export function EnteredText<Value>({ label, value, read, advice, onChange }: EnteredTextProps<Value>): VNode {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; refused: boolean } | null>(null);
  useLayoutEffect(() => setTyped(null), [value]);

  function enter(text: string): void {
    const meant = read(text);
    setTyped(meant === undefined ? { text, refused: true } : null);
    if (meant !== undefined) onChange(meant);
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        aria-invalid={typed?.refused}
        value={typed?.text ?? value}
        onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, refused: !!typed?.refused })}
        onChange={({ currentTarget }) => enter(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Escape' && setTyped(null)}
      />
      {typed?.refused && (
        <span class="hint" role="status">
          Kept at {value}. {advice}
        </span>
      )}
    </div>
  );
}

interface NumberProps extends FieldProps<number> {
  readonly min?: number;
  readonly max?: number;
  readonly fractions?: boolean;
}

/** Reports a number once it is entered: by Enter, by the arrows or by leaving the field. One out of range is taken back. */
export function NumberField({ label, value, onChange, min, max, fractions = false }: NumberProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [fault, setFault] = useState<{ text: string; kept: number } | null>(null);

  function enter(input: HTMLInputElement): void {
    const { valid } = input.validity;
    setFault(valid ? null : { text: input.validationMessage, kept: value });
    setTyped(null);
    if (valid) onChange(input.valueAsNumber);
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        required
        min={min}
        max={max}
        step={fractions ? 'any' : 1}
        value={typed ?? String(value)}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => enter(currentTarget)}
        onBlur={() => setTyped(null)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') setTyped(null);
          if (event.key !== 'Enter' || event.currentTarget.validity.valid) return;
          // The form around it must not go ahead with the old number.
          event.preventDefault();
          enter(event.currentTarget);
        }}
      />
      {fault?.kept === value && (
        <span class="hint" role="status">
          Kept at {value}. {fault.text}
        </span>
      )}
    </div>
  );
}
