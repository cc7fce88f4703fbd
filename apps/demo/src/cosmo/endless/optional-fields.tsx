import type { Choice } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { EnteredText } from '../../ui/entered-fields';
import { CHOICE_FORMS, readChoice, writeChoice } from './choice-text';

interface OptionalFieldProps {
  readonly label: string;
  readonly value: Choice | undefined;
  readonly onChange: (value: Choice | undefined) => void;
}

export function OptionalField({ label, value, onChange }: OptionalFieldProps): VNode {
  return (
    <EnteredText
      label={label}
      value={value === undefined ? '' : writeChoice(value)}
      read={(text) => (text.trim() === '' ? null : readChoice(text))}
      advice={`Leave it empty, or write ${CHOICE_FORMS}.`}
      onChange={(choice) => onChange(choice ?? undefined)}
    />
  );
}

interface OptionalNumberProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly least: number;
  readonly advice: string;
  readonly onChange: (value: number | undefined) => void;
}

export function OptionalNumber({ value, least, onChange, ...field }: OptionalNumberProps): VNode {
  function read(text: string): number | null | undefined {
    if (text.trim() === '') return null;
    const choice = readChoice(text);
    return typeof choice === 'number' && choice >= least ? choice : undefined;
  }
  return (
    <EnteredText
      {...field}
      value={String(value ?? '')}
      read={read}
      onChange={(typed) => onChange(typed ?? undefined)}
    />
  );
}
