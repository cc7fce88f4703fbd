import { oddsTimeline } from '@games/tennis-scoring/odds';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Card } from '../ui/sections';
import { Slider } from '../ui/slider';
import { useSize } from '../ui/use-size';
import { counted, messageOf } from '../ui/words';
import { type Contest, nounOf } from './contest';
import { nameOf, sideClass } from './names';
import { type Scoresheet, SERVE_PERCENT } from './scoresheet';
import { describeScore, percents } from './wording';

const HEIGHT = 176;
const PLOT = { left: 42, right: 18, top: 10, bottom: HEIGHT - 26 };
const FEWEST_POINTS = 6;
const MOST_DOTS = 60;

export function OddsChart({ sheet }: { sheet: Scoresheet }): VNode {
  const { game, onServe } = sheet;
  const [first, second] = onServe;
  const chances = useMemo(() => {
    try {
      return oddsTimeline(game, [first / 100, second / 100]).map(({ win }) => win[0]);
    } catch (error) {
      return messageOf(error);
    }
  }, [game, game.timeline, first, second]);

  return (
    <Card title={`Chance of winning the ${nounOf(game)}`}>
      {typeof chances === 'string' ? (
        <p class="hint">These odds cannot be worked out. {chances}</p>
      ) : (
        <Plot game={game} moments={momentsOf(game, chances)} />
      )}
      <div class="fields">
        {game.players.map(({ id }, index) => (
          <div key={id} class={`hint serve-chance ${sideClass(game, id)}`}>
            {nameOf(game, id)} wins {onServe[index]}% of points on serve
            <Slider
              label={`${nameOf(game, id)} wins this percentage of points on serve`}
              {...SERVE_PERCENT}
              value={onServe[index]!}
              onChange={(percent) => sheet.setOnServe(index, percent)}
            />
          </div>
        ))}
      </div>
    </Card>
  );
}

/** A dot on the chart. The chance is the first player's. */
interface Moment {
  readonly chance: number;
  readonly decided: boolean;
  readonly tick: string;
  readonly score: string;
  /** Who gained by it. */
  readonly player?: string;
}

/** The start, each point, and the award if there was one. `chances` cover all but the award. */
function momentsOf(game: Contest, chances: readonly number[]): Moment[] {
  const { winner, endedBy } = game.state;
  const moments: Moment[] = [
    { chance: chances[0]!, decided: false, tick: 'Start', score: 'Start' },
    ...game.timeline.map(({ state, player }, index) => ({
      chance: chances[index + 1]!,
      // An awarded game may have ended a match after its last point.
      decided: endedBy === 'points' && index === game.timeline.length - 1,
      tick: String(index + 1),
      score: describeScore(game, state),
      player,
    })),
  ];
  if (endedBy !== 'award' || winner === null) return moments;
  const chance = winner === game.players[0].id ? 1 : 0;
  return [...moments, { chance, decided: true, tick: 'Award', score: 'Awarded', player: winner }];
}

const percentsAt = ({ chance, decided }: Moment): [string, string] => percents(chance, decided);

function Plot({ game, moments }: { game: Contest; moments: readonly Moment[] }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [one, two] = game.players.map(({ id }) => nameOf(game, id)) as [string, string];
  const last = moments.length - 1;
  const span = Math.max(FEWEST_POINTS, last);
  const x = (point: number): number => PLOT.left + (point / span) * (width - PLOT.left - PLOT.right);
  const y = (chance: number): number => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);
  const line = `M${moments.map(({ chance }, point) => `${x(point)} ${y(chance)}`).join('L')}`;
  const tickEvery = Math.ceil(span / (width / 44));
  const ticks = Array.from({ length: Math.floor(span / tickEvery) + 1 }, (_, index) => index * tickEvery);
  const now = percentsAt(moments[last]!);

  return (
    <div class="odds" ref={frame}>
      <p class="row spread">
        <span>
          <span class="dot side-1" /> {one} <strong>{now[0]}</strong>
        </span>
        <span>
          <span class="dot side-2" /> {two} <strong>{now[1]}</strong>
        </span>
      </p>
      <svg
        height={HEIGHT}
        role="img"
        aria-label={`Chance for ${one} over ${counted(game.timeline.length, 'point')}: ${moments
          .slice(-MOST_DOTS)
          .map((moment) => percentsAt(moment)[0])
          .join(', ')}`}
      >
        <path class="area side-1" d={`${line}V${y(0)}H${x(0)}z`} />
        <path class="area side-2" d={`${line}V${y(1)}H${x(0)}z`} />
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="grid" d={`M${x(0)} ${y(chance)}H${x(span)}`} />
            <text x={PLOT.left - 8} y={y(chance) + 4} text-anchor="end">
              {chance * 100}%
            </text>
          </g>
        ))}
        {ticks.map((point) => (
          <text key={point} x={x(point)} y={HEIGHT - 6} text-anchor="middle">
            {moments[point]?.tick ?? point}
          </text>
        ))}
        <path class="line" d={line} />
        {last <= MOST_DOTS &&
          moments.map((moment, point) => (
            <circle
              key={point}
              class={moment.player && sideClass(game, moment.player)}
              cx={x(point)}
              cy={y(moment.chance)}
              r="5"
            >
              <title>{`${moment.score}: ${percentsAt(moment)[0]} for ${one}`}</title>
            </circle>
          ))}
      </svg>
    </div>
  );
}
