import './people.css';
import type { Game } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import type { Forecast } from '@games/cosmo-planner/people';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { JobStatus, placeholderOf } from '../../jobs/job-status';
import { usePreference } from '../../storage/use-preference';
import { Disclosure } from '../../ui/disclosure';
import { Select } from '../../ui/fields';
import { type Line, Plot } from '../../ui/plot';
import { Card } from '../../ui/sections';
import { GAME_NAMES } from '../endless/games';
import { ControlChoice } from './control-choice';
import { AVERAGE, CAVEAT, type Control, type Player, PLAYERS, writeChance, writeScore } from './players';
import { usePeople } from './use-people';

/** The curves end where the best of the game's own has fallen to this share of attempts. */
const LAST_SHARE = 0.1;

export function ScoreLine({ game, control }: { game: Game; control: Control }): VNode {
  const question = useMemo(() => ({ game, control }), [game, control]);
  const job = usePeople('score', question);
  return (
    <div>
      <p class="score">
        An average player’s median score: <strong>{job.result ? writeScore(job.result) : placeholderOf(job)}</strong>{' '}
        <span class="hint">A model’s best. People will score less.</span>
      </p>
      <JobStatus doing="Forecasting" jobs={[job]} />
    </div>
  );
}

export function ScoresCard({
  game,
  control,
  onControl,
  onWatch,
}: {
  game: Game;
  control: Control;
  onControl: (control: Control) => void;
  onWatch: (player: Player) => void;
}): VNode {
  return (
    <Card title="What will people score?" aside={<ControlChoice value={control} onChange={onControl} />}>
      <p class="hint">{CAVEAT}</p>
      <div class="row" role="group" aria-label="Watch a player">
        <span class="hint">Watch a player</span>
        {PLAYERS.map((player) => (
          <button key={player.name} class="small" onClick={() => onWatch(player)}>
            {player.name}
          </button>
        ))}
      </div>
      <Disclosure summary="Three players, beside a game that you know">
        <Comparison game={game} control={control} />
      </Disclosure>
    </Card>
  );
}

function Comparison({ game, control }: { game: Game; control: Control }): VNode {
  const [name, setName] = usePreference('cosmo-known', GAME_NAMES, 'flappybird');
  const question = useMemo(() => ({ game, control }), [game, control]);
  const knownQuestion = useMemo(() => ({ game: games[name], control }), [name, control]);
  const own = usePeople('scores', question);
  const known = usePeople('scores', knownQuestion);

  const lines: Line[] = (own.result ?? []).map(({ survival }, index) => ({ ...PLAYERS[index]!, values: survival }));
  const last = Math.max(0, ...lines.map(({ values }) => values.findLastIndex((share) => share >= LAST_SHARE)));
  const beside = known.result?.[PLAYERS.indexOf(AVERAGE)];
  if (beside) lines.push({ name: `Average in ${name}`, tone: AVERAGE.tone, dashed: true, values: beside.survival });
  const cell = (result: Forecast | undefined): VNode => <td>{result ? writeScore(result) : '…'}</td>;

  return (
    <div class="halves">
      <div class="stack">
        <Select label="Compare with" options={GAME_NAMES.map((one) => [one, one])} value={name} onChange={setName} />
        <table class="medians">
          <caption class="hint">Median scores. ± is the standard deviation of a player’s timing.</caption>
          <thead>
            <tr>
              <th>Player</th>
              <th>This game</th>
              <th>{name}</th>
            </tr>
          </thead>
          <tbody>
            {PLAYERS.map((player, index) => (
              <tr key={player.name}>
                <th scope="row">
                  {player.name} <span class="hint">±{player.precisionMs} ms</span>
                </th>
                {cell(own.result?.[index])}
                {cell(known.result?.[index])}
              </tr>
            ))}
          </tbody>
        </table>
        <JobStatus doing="Forecasting" jobs={[own, known]} />
      </div>
      {own.result && (
        <Plot
          label="Survival curves: the share of attempts that reach each score"
          lines={lines}
          x={{ name: 'Score, and the share of attempts that reach it', last }}
          y={{ top: 1, bottom: 0, write: writeChance }}
        />
      )}
    </div>
  );
}
