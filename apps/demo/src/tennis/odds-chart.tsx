import type { TennisGame } from '@games/tennis-scoring';
import { oddsTimeline } from '@games/tennis-scoring/odds';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Card } from '../ui/sections';
import { useWidth } from '../ui/use-width';
import { counted, messageOf } from '../ui/words';
import { nameOf, sideClass } from './wording';

const HEIGHT = 176;
const PLOT = { left: 42, right: 10, top: 10, bottom: HEIGHT - 26 };
const FEWEST_POINTS = 6;
const MOST_DOTS = 60;

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function OddsChart({ game }: { game: TennisGame }): VNode {
  const [onServe, setOnServe] = useState<[number, number]>([0.6, 0.6]);
  const chances = useMemo(() => {
    try {
      return oddsTimeline(game, onServe).map(({ win }) => win[0]);
    } catch (error) {
      return messageOf(error);
    }
  }, [game, game.timeline, onServe]);

  return (
    <Card title="Chance of winning the game">
      {typeof chances === 'string' ? (
        <p class="hint">These odds cannot be worked out. {chances}</p>
      ) : (
        <Plot game={game} chances={chances} />
      )}
      <div class="fields">
        {game.players.map(({ id }, index) => (
          <label key={id} class={`hint serve-chance ${sideClass(game, id)}`}>
            {nameOf(game, id)} wins {percent(onServe[index]!)} of points on serve
            <input
              type="range"
              min={5}
              max={95}
              value={Math.round(onServe[index]! * 100)}
              onInput={({ currentTarget }) => {
                const chance = currentTarget.valueAsNumber / 100;
                setOnServe(index === 0 ? [chance, onServe[1]] : [onServe[0], chance]);
              }}
            />
          </label>
        ))}
      </div>
    </Card>
  );
}

/** `chances` are the first player's: at the start, then after each point. */
function Plot({ game, chances }: { game: TennisGame; chances: readonly number[] }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const [one, two] = game.players.map(({ id }) => nameOf(game, id)) as [string, string];
  const played = chances.length - 1;
  const span = Math.max(FEWEST_POINTS, played);
  const x = (point: number): number => PLOT.left + (point / span) * (width - PLOT.left - PLOT.right);
  const y = (chance: number): number => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);
  const line = `M${chances.map((chance, point) => `${x(point)} ${y(chance)}`).join('L')}`;
  const tickEvery = Math.ceil(span / (width / 44));
  const ticks = Array.from({ length: Math.floor(span / tickEvery) + 1 }, (_, index) => index * tickEvery);
  const now = Math.round(chances[played]! * 100);

  return (
    <div class="odds" ref={frame}>
      <p class="row spread">
        <span>
          <span class="dot side-1" /> {one} <strong>{now}%</strong>
        </span>
        <span>
          <span class="dot side-2" /> {two} <strong>{100 - now}%</strong>
        </span>
      </p>
      {game.state.endedBy === 'award' && <p class="hint">As it stood before the game was awarded.</p>}
      <svg
        height={HEIGHT}
        role="img"
        aria-label={`Chance for ${one} over ${counted(played, 'point')}: ${chances.slice(-MOST_DOTS).map(percent).join(', ')}`}
      >
        <path class="area side-1" d={`${line}V${y(0)}H${x(0)}z`} />
        <path class="area side-2" d={`${line}V${y(1)}H${x(0)}z`} />
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="grid" d={`M${x(0)} ${y(chance)}H${x(span)}`} />
            <text x={PLOT.left - 8} y={y(chance) + 4} text-anchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        {ticks.map((point) => (
          <text key={point} x={x(point)} y={HEIGHT - 6} text-anchor="middle">
            {point || 'Start'}
          </text>
        ))}
        <path class="line" d={line} />
        {played <= MOST_DOTS &&
          chances.map((chance, point) => {
            const entry = game.timeline[point - 1];
            return (
              <circle key={point} class={entry && sideClass(game, entry.player)} cx={x(point)} cy={y(chance)} r="5">
                <title>{`${entry?.score ?? 'Start'}: ${percent(chance)} for ${one}`}</title>
              </circle>
            );
          })}
      </svg>
    </div>
  );
}
