import type { Judgement } from '@games/cosmo-planner/endless';
import type { VNode } from 'preact';
import type { Draft } from '../../storage/draft';
import { Disclosure } from '../../ui/disclosure';
import { Card } from '../../ui/sections';
import { Cures } from './cures';
import type { Design } from './design';
import { useGameEditor } from './game-fields';
import { GapLimitsBar } from './gap-limits';
import { withNarrowestGap } from './stages';
import { Tuner } from './tuner';
import type { Checking } from './use-report';

interface ChangesCardProps {
  readonly draft: Draft<Design>;
  readonly judgement: Judgement | undefined;
  readonly checking: Checking;
  /** Repeats the verdict, which is out of view from here. */
  readonly badge: VNode;
}

export function ChangesCard({ draft, judgement, checking, badge }: ChangesCardProps): VNode {
  const editor = useGameEditor(draft);
  const { game, change } = editor;
  return (
    <Card title="What should I change?" aside={badge}>
      <GapLimitsBar game={game} onGap={(gap) => change('Gap', withNarrowestGap(game, gap))} />
      {judgement?.verdict === 'unbeatable' && <Cures editor={editor} job={checking.report} />}
      <Disclosure summary="Make it this hard">
        <Tuner editor={editor} players={checking.players} />
      </Disclosure>
      {editor.notice}
    </Card>
  );
}
