import type { VNode } from 'preact';
import { Action } from '../../ui/action';
import { downloadJson } from '../../ui/downloads';
import type { Playback } from '../flight/playback';

const PLANS = {
  passed: { label: 'Export plan', suffix: 'plan' },
  crashed: { label: 'Export the plan that crashes', suffix: 'crashing-plan' },
  flying: { label: 'Export the unfinished plan', suffix: 'unfinished-plan' },
};

export function Exports({ playback }: { playback: Playback }): VNode {
  const { level, states, awaitedFrom } = playback;
  const name = level.mapName ?? '';
  const { label, suffix } = PLANS[awaitedFrom ? 'passed' : states.at(-1)!.status];
  return (
    <div class="row">
      <Action label="Export level" icon="save" onClick={() => downloadJson(`${name} level`, level)} />
      <Action
        label={label}
        icon="save"
        enabled={!awaitedFrom}
        onClick={() => downloadJson(`${name} ${suffix}`, [...playback.bounces])}
      />
    </div>
  );
}
