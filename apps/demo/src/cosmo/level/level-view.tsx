import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import sample from '../../samples/cosmo.ts?raw';
import { Draft } from '../../storage/draft';
import { EarlierGames, WayBack } from '../../storage/earlier-games';
import { StorageNotices } from '../../storage/storage-notices';
import { CodeSample } from '../../ui/code-sample';
import { LevelLab } from './level-lab';
import { isExample, LevelPicker } from './level-picker';
import { Generator, MapOpener } from './level-sources';
import { useLevelStore } from './store';

/** `byHand` is a draft that is to open with a person at the controls. */
export function LevelView({ byHand }: { byHand: Draft<Level> | null }): VNode {
  const store = useLevelStore();
  const draft = store.game;
  const [opened, setOpened] = useState<readonly Level[]>(() => (isExample(draft.original) ? [] : [draft.original]));
  const show = (level: Level): void => store.replace(new Draft(level));

  function open(levels: Level[]): void {
    setOpened(levels);
    show(levels[0]!);
    scrollTo(0, 0);
  }

  return (
    <>
      <StorageNotices store={store} />
      <LevelLab
        draft={draft}
        byHand={draft === byHand}
        picker={<LevelPicker shown={draft.canUndo ? null : draft.value} opened={opened} onPick={show} />}
      >
        <WayBack store={store} />
      </LevelLab>
      <div class="halves">
        <Generator onLevels={open} />
        <MapOpener onLevels={open} />
      </div>
      <EarlierGames store={store} />
      <CodeSample source={sample} />
    </>
  );
}
