import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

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

/** `subject` tells a screen reader which of several boxes with one label this is. */
export function Check({ label, subject, value, onChange }: FieldProps<boolean> & { subject?: string }): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
      {subject && <span class="visually-hidden">: {subject}</span>}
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
