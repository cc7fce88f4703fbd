import './people.css';
import { games } from '@games/cosmo-physics/games';
import type { Forecast } from '@games/cosmo-planner/people';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { JobStatus, placeholderOf } from '../../jobs/job-status';
import type { Draft } from '../../storage/draft';
import { usePreference } from '../../storage/use-preference';
import { Disclosure } from '../../ui/disclosure';
import { Select } from '../../ui/fields';
import { type Line, Plot } from '../../ui/plot';
import { Card } from '../../ui/sections';
import type { Design } from '../endless/design';
import { GAME_NAMES } from '../endless/games';
import type { Checking } from '../endless/use-report';
import { ControlChoice } from './control-choice';
import { AUDIENCES, type Control, type Players, writeChance, writeScore } from './players';
import { PlaytestFields } from './playtest-fields';
import { usePeople } from './use-people';

/** No public record of people's scores has a higher median. */
const HIGHEST_RECORDED_MEDIAN = 20;
/** The share of attempts that counts as the best. The curves end there too. */
const BEST_SHARE = 0.1;

function bestOf({ survival }: Forecast): number {
  return survival.findLastIndex((share) => share >= BEST_SHARE);
}

function figureOf({ report }: Checking, { key }: Players, write: (forecast: Forecast) => string): string {
  if (!report.result) return placeholderOf(report);
  const forecast = report.result.scores[key];
  return forecast ? write(forecast) : 'Unknown';
}

/** It names the button too, which is chosen far from here. */
export function ScoreLine({ checking, control }: { checking: Checking; control: Control }): VNode {
  const [first] = checking.players;
  return (
    <p class="score">
      {AUDIENCES[first.key].name}’ median score{control === 'hold' && ', holding the button'}:{' '}
      <strong>{figureOf(checking, first, writeScore)}</strong>
    </p>
  );
}

interface ScoresCardProps {
  readonly draft: Draft<Design>;
  readonly checking: Checking;
  readonly onWatch: (players: Players) => void;
}

export function ScoresCard({ draft, checking, onWatch }: ScoresCardProps): VNode {
  const { control } = draft.value;
  const [{ key: first }] = checking.players;
  const choice = (
    <ControlChoice value={control} onChange={(picked) => draft.change({ ...draft.value, control: picked })} />
  );
  return (
    <Card title="What will people score?" aside={choice}>
      <table class="medians">
        <thead>
          <tr>
            <th>Who plays</th>
            <th>Half of attempts reach</th>
            <th>A tenth reach</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {checking.players.map((players) => {
            const { name } = AUDIENCES[players.key];
            return (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{figureOf(checking, players, writeScore)}</td>
                <td>{figureOf(checking, players, (forecast) => bestOf(forecast).toLocaleString('en'))}</td>
                <td>
                  <button class="small" aria-label={`Watch ${name.toLowerCase()}`} onClick={() => onWatch(players)}>
                    Watch
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">
        {first === 'calibrated'
          ? 'This is a model of people, fitted to your playtest.'
          : 'This is a model of people, fitted to a few public records. A playtest tells more.'}{' '}
        No record has a median above about {HIGHEST_RECORDED_MEDIAN}, so a higher one is extrapolated.
      </p>
      <PlaytestFields draft={draft} job={checking.calibration} />
      <Disclosure summary="The curves, beside a game that you know">
        <Comparison checking={checking} />
      </Disclosure>
    </Card>
  );
}

function Comparison({ checking: { players, report } }: { checking: Checking }): VNode {
  const [name, setName] = usePreference('cosmo-known', GAME_NAMES, 'flappybird');
  const [{ key, audience }] = players;
  const known = usePeople(
    'score',
    useMemo(() => ({ game: games[name], control: 'tap' as const, audience }), [name, audience]),
  );

  const forecasts = players.flatMap((one) => {
    const forecast = report.result?.scores[one.key];
    return forecast ? [{ ...AUDIENCES[one.key], forecast }] : [];
  });
  const lines: Line[] = forecasts.map(({ forecast, ...line }) => ({ ...line, values: forecast.survival }));
  const beside = `${AUDIENCES[key].name} in ${name}`;
  if (known.result)
    lines.push({ name: beside, tone: AUDIENCES[key].tone, dashed: true, values: known.result.survival });

  return (
    <div class="halves">
      <div class="stack">
        <Select label="Compare with" options={GAME_NAMES.map((one) => [one, one])} value={name} onChange={setName} />
        <p class="known">
          {beside} have a median score of{' '}
          <strong>{known.result ? writeScore(known.result) : placeholderOf(known)}</strong>
        </p>
        <JobStatus doing="Forecasting" jobs={[known]} />
      </div>
      <Plot
        label="Survival curves: the share of attempts that reach each score"
        lines={lines}
        x={{
          name: 'Score, and the share of attempts that reach it',
          last: Math.max(0, ...forecasts.map(({ forecast }) => bestOf(forecast))),
        }}
        y={{ top: 1, bottom: 0, write: writeChance }}
      />
    </div>
  );
}
