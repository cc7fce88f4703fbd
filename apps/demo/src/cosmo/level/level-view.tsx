import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import sample from '../../samples/cosmo.ts?raw';
import { Draft } from '../../storage/draft';
import { EarlierGames, WayBack } from '../../storage/earlier-games';
import { StorageNotices } from '../../storage/storage-notices';
import { CodeSample } from '../../ui/code-sample';
import { sameJson } from '../../ui/same-json';
import type { OwnFlight } from '../flight/playback';
import { LevelLab } from './level-lab';
import { isExample, LevelPicker, placeIn } from './level-picker';
import { Generator, MapOpener } from './level-sources';
import { LevelList, useLevelStore, useListStore } from './store';

/** A draft that is to open with a person at the controls, at the end of a flight. */
export interface Handover {
  readonly draft: Draft<Level>;
  readonly flight: OwnFlight;
}

export function LevelView({ byHand }: { byHand: Handover | null }): VNode {
  const store = useLevelStore();
  const draft = store.game;
  const lists = useListStore();
  const [generated, setGenerated] = useState<Level>();
  const { original } = draft;
  const { levels: listed } = lists.game;
  // A generated level stands beside the user's list, not in its place. So does one from an endless game or an earlier list.
  const opened = useMemo(() => {
    const levels = generated ? [...listed, generated] : listed;
    return isExample(original) || placeIn(levels, original) >= 0 ? levels : [...levels, original];
  }, [listed, generated, original]);
  const show = (level: Level): void => store.replace(new Draft(level));

  function open(levels: Level[]): void {
    show(levels[0]!);
    if (!sameJson(levels, lists.game.levels)) lists.replace(new LevelList(levels));
    scrollTo(0, 0);
  }

  function takeGenerated(level: Level, isAwaited: boolean): void {
    setGenerated(level);
    if (!isAwaited) return;
    show(level);
    scrollTo(0, 0);
  }

  return (
    <>
      <StorageNotices store={store} />
      <StorageNotices store={lists} />
      <LevelLab
        draft={draft}
        byHand={draft === byHand?.draft ? byHand.flight : null}
        picker={<LevelPicker shown={draft.canUndo ? null : draft.value} opened={opened} onPick={show} />}
      >
        <WayBack store={store} />
      </LevelLab>
      <div class="halves">
        <Generator shown={draft.value} onLevel={takeGenerated} />
        <MapOpener onLevels={open} />
      </div>
      <EarlierGames store={store} />
      <EarlierGames store={lists} />
      <CodeSample source={sample} />
    </>
  );
}
