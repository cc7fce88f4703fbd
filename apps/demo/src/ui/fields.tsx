import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';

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

interface NumberProps extends FieldProps<number> {
  readonly min?: number;
  readonly max?: number;
  readonly fractions?: boolean;
}

/** Reports only numbers in range. Anything else stays as typed until the field is left, and is then taken back. */
export function NumberField({ label, value, onChange, min, max, fractions = false }: NumberProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; standsFor: number; fault: string } | null>(null);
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
        value={typed?.standsFor === value ? typed.text : String(value)}
        onInput={({ currentTarget: input }) => {
          const { valid } = input.validity;
          const fault = input.value === '' ? '' : input.validationMessage;
          setTyped({ text: input.value, standsFor: valid ? input.valueAsNumber : value, fault });
          if (valid) onChange(input.valueAsNumber);
        }}
        onBlur={() => setTyped(null)}
      />
      {typed?.fault && <span class="hint">{typed.fault}</span>}
    </div>
  );
}
