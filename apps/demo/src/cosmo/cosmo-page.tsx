import './cosmo.css';
import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Draft } from '../storage/draft';
import { PageTitle } from '../ui/sections';
import { EndlessView } from './endless/endless-view';
import { ENDLESS_HASH } from './endless/link';
import type { OwnFlight } from './flight/playback';
import { type Handover, LevelView } from './level/level-view';
import { useLevelStore } from './level/store';

const VIEWS = [
  {
    hash: '#/cosmo',
    name: 'One level',
    about: 'Fall, bounce, and pass every pipe. The planner finds a way whenever there is one.',
  },
  {
    hash: ENDLESS_HASH,
    name: 'Endless game',
    about: 'Can your game be beaten, what will people score, and what should you change?',
  },
] as const;

export function CosmoPage({ hash }: { hash: string }): VNode {
  const [levelView, endlessView] = VIEWS;
  const view = `${hash}/`.startsWith(`${ENDLESS_HASH}/`) ? endlessView : levelView;
  const levels = useLevelStore();
  const [byHand, setByHand] = useState<Handover | null>(null);
  useEffect(() => setByHand(null), [view]);

  function fly(level: Level, flight: OwnFlight): void {
    levels.replace(new Draft(level));
    setByHand({ draft: levels.game, flight });
    location.hash = levelView.hash;
  }

  return (
    <>
      <div class="cosmo-head">
        <PageTitle title="Cosmo">{view.about}</PageTitle>
        <nav class="choices" aria-label="Cosmo">
          {VIEWS.map((link) => (
            <a key={link.hash} href={link.hash} aria-current={link === view}>
              {link.name}
            </a>
          ))}
        </nav>
      </div>
      {view === endlessView ? (
        <EndlessView packed={hash.slice(ENDLESS_HASH.length + 1)} onFly={fly} />
      ) : (
        <LevelView byHand={byHand} />
      )}
    </>
  );
}
