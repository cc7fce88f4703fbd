import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import sample from '../../samples/cosmo.ts?raw';
import { Draft } from '../../storage/draft';
import { EarlierGames, WayBack } from '../../storage/earlier-games';
import { StorageNotices } from '../../storage/storage-notices';
import { CodeSample } from '../../ui/code-sample';
import { sameJson } from '../../ui/same-json';
import { LevelLab } from './level-lab';
import { isExample, LevelPicker, placeIn } from './level-picker';
import { Generator, MapOpener } from './level-sources';
import { LevelList, useLevelStore, useListStore } from './store';

/** `byHand` is a draft that is to open with a person at the controls. */
export function LevelView({ byHand }: { byHand: Draft<Level> | null }): VNode {
  const store = useLevelStore();
  const draft = store.game;
  const lists = useListStore();
  const { original } = draft;
  const { levels: listed } = lists.game;
  // The level in view may have come from an endless game, or from an earlier list.
  const opened = useMemo(
    () => (isExample(original) || placeIn(listed, original) >= 0 ? listed : [...listed, original]),
    [listed, original],
  );
  const show = (level: Level): void => store.replace(new Draft(level));

  function open(levels: Level[]): void {
    show(levels[0]!);
    if (!sameJson(levels, lists.game.levels)) lists.replace(new LevelList(levels));
    scrollTo(0, 0);
  }

  return (
    <>
      <StorageNotices store={store} />
      <StorageNotices store={lists} />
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
      <EarlierGames store={lists} />
      <CodeSample source={sample} />
    </>
  );
}
