import type { VNode } from 'preact';
import { Choices } from '../../ui/fields';
import type { Control } from './players';

const CONTROLS = [
  ['tap', 'Players tap'],
  ['hold', 'Players hold'],
] as const;

export function ControlChoice({ value, onChange }: { value: Control; onChange: (control: Control) => void }): VNode {
  return <Choices label="The button" hideLabel options={CONTROLS} value={value} onChange={onChange} />;
}
