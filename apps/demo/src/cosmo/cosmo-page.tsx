import './cosmo.css';
import type { Level } from '@games/cosmo-physics';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import sample from '../samples/cosmo.ts?raw';
import { CodeSample } from '../ui/code-sample';
import { Choices, Select } from '../ui/fields';
import { PageTitle, Problem } from '../ui/sections';
import { EXAMPLES } from './examples';
import { LevelLab } from './level-lab';
import { Generator, MapOpener } from './level-sources';
import { Playback } from './playback';

const BUILT_IN = Object.values(EXAMPLES);

function startFlight(level: Level): Playback {
  const playback = new Playback(level);
  playback.handOver();
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) playback.pause();
  return playback;
}

export function CosmoPage(): VNode {
  const [opened, setOpened] = useState<readonly Level[]>([]);
  const [{ source, playback }, setShown] = useState(() => ({
    source: EXAMPLES.narrow,
    playback: startFlight(EXAMPLES.narrow),
  }));
  const [problem, setProblem] = useState<string | null>(null);

  function show(level: Level): void {
    setShown({ source: level, playback: startFlight(level) });
    setProblem(null);
  }

  function open(levels: Level[]): void {
    setOpened(levels);
    show(levels[0]!);
    scrollTo(0, 0);
  }

  const listed = opened.map(({ mapName }, index) => [index, `${index + 1}. ${mapName ?? 'Unnamed'}`] as const);
  const position = opened.indexOf(source);

  return (
    <>
      <PageTitle title="Cosmo">
        Fall, bounce, and pass every pipe. The planner finds a way whenever there is one.
      </PageTitle>
      <LevelLab playback={playback} onProblem={setProblem}>
        <div class="level-picker">
          <Choices
            label="Example"
            hideLabel
            value={BUILT_IN.indexOf(source)}
            onChange={(index) => show(BUILT_IN[index]!)}
            options={BUILT_IN.map(({ mapName = '' }, index) => [index, mapName])}
          />
          {opened.length > 0 && (
            <Select
              label="Your levels"
              hideLabel
              value={position}
              onChange={(index) => show(opened[index] ?? source)}
              options={position < 0 ? [[-1, 'Your levels'], ...listed] : listed}
            />
          )}
        </div>
      </LevelLab>
      <div class="halves">
        <Generator onLevels={open} />
        <MapOpener onLevels={open} onProblem={setProblem} />
      </div>
      <CodeSample source={sample} />
      <Problem text={problem} onDismiss={() => setProblem(null)} />
    </>
  );
}
