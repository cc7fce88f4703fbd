import type { VNode } from 'preact';
import { Choices } from '../../ui/fields';
import { useControl } from '../settings';

const CONTROLS = [
  ['tap', 'Players tap'],
  ['hold', 'Players hold'],
] as const;

export function ControlChoice(): VNode {
  const [control, setControl] = useControl();
  return <Choices label="The button" hideLabel options={CONTROLS} value={control} onChange={setControl} />;
}
