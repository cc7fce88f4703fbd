import type { Game, GameInput } from '@games/cosmo-physics';
import * as v from 'valibot';
import { describeJudgement } from '../endless/describe';
import type { Judgement } from '../endless/judge';
import { States } from '../endless/states';
import { solve } from '../index';
import { Budget, type SearchLimits } from '../input/budget';
import { readGame } from '../input/read';
import { compileGame } from '../model/endless/endless-game';
import { pixelOf, roundLength } from '../model/pixel';
import { checkOptions, limitRules, asWhole } from '../input/options';
import { type EndlessProofData, parseEndlessProof } from '../proof/endless-format';
import { drawLegend, type LegendEntry } from './legend';
import { renderSvg } from './level';
import { box, label } from './markup';
import { drawPage } from './page';
import { COLOURS, HEADER_HEIGHT, LEAST_WIDTH, PADDING } from './style';

const CHART = { left: 44, top: HEADER_HEIGHT + 4, width: 316, height: 240 };
const AXIS_HEIGHT = 28;
const PIPE_WIDTH = 22;
const THINNEST_BAR = 0.4;
const ALWAYS_SAFE = '#2f9e57';

const aJudgement = asWhole(
  'a result of judgeEndless',
  v.variant('verdict', [
    v.object({ verdict: v.literal('safe') }),
    v.object({ verdict: v.literal('unbeatable'), level: v.object({ pipes: v.array(v.unknown()) }) }),
    v.object({ verdict: v.literal('undecided'), tried: v.array(v.unknown()) }),
  ]),
);

/**
 * A standalone SVG of what `judgeEndless` found: the killing run with its longest flight, or the heights and velocities
 * from which the game is safe as a pipe drops behind. The limits hold for each search that a killing run needs.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { judgeEndless } from '@games/cosmo-planner/endless';
 * import { renderEndlessSvg } from '@games/cosmo-planner/svg';
 *
 * const svg = renderEndlessSvg(games.flappybird, judgeEndless(games.flappybird));
 * console.log(svg.startsWith('<svg')); // true
 * ```
 */
export function renderEndlessSvg(game: GameInput, judgement: Judgement, limits: SearchLimits = {}): string {
  checkOptions({ judgement }, { judgement: aJudgement }, ['judgement']);
  checkOptions(limits, limitRules);
  const checked = readGame(game);
  const name = checked.mapName ?? 'Endless game';
  if (judgement.verdict === 'unbeatable') {
    // A run that kills only at a margin or a pace is drawn with the flight that passes it without them.
    const solution = solve(judgement.level, { objective: 'safest', ...limits });
    const what = solution.passable ? 'a run that denies the margin or pace' : 'a killing run';
    return renderSvg({ ...judgement.level, mapName: `${name}: ${what}` }, { solution, ...limits });
  }

  const verdict = describeJudgement(judgement, pixelOf(checked)).replace(/^./, (first) => first.toUpperCase());
  if (judgement.verdict !== 'safe') return drawPage(name, verdict.replace(/ \(.*/, ''), LEAST_WIDTH, HEADER_HEIGHT, []);
  return drawSafeStates(name, verdict, checked, parseEndlessProof(judgement.proof), new Budget(limits));
}

/**
 * A bar for each velocity, beside the highest and the lowest pipe, all in the last stage. Heights are those of the middle of
 * the hitbox.
 */
function drawSafeStates(name: string, verdict: string, game: Game, proof: EndlessProofData, budget: Budget): string {
  const { course, stages } = compileGame(game, {}, budget);
  const { tops, gap } = stages.at(-1)!;
  const toMiddle = (course.hitbox.top + course.hitbox.bottom) / 2;
  const lastPipe = proof.situations.reduce((last, { pipe }) => Math.max(last, pipe), 0);
  const claims = new Set(proof.situations.flatMap(({ pipe, safe }) => (pipe === lastPipe ? safe : [])));
  const safe = proof.safe.filter((_, index) => claims.has(index));
  const phases = safe.reduce((most, lists) => Math.max(most, lists.length), 0);
  const anywhere = States.fromLists(Array.from({ length: phases }, () => [-Infinity, Infinity]));
  const always = safe.reduce((both, lists) => both.within(States.fromLists(lists)), anywhere);
  const shown = (length: number, decimals: number): number => roundLength(length, course.pixel, decimals);
  const velocities = proof.velocities.slice(0, phases).map((velocity) => shown(velocity, 2));
  const columns = [...new Set(velocities)].sort((a, b) => a - b);
  const columnOf = new Map(columns.map((velocity, column) => [velocity, column]));
  const columnWidth = CHART.width / columns.length;
  const [least, most] = [Math.min(0, tops.least), Math.max(game.canvasHeight, course.ground)];
  const yOf = (height: number): number =>
    CHART.top + CHART.height * Math.min(1, Math.max(0, (height - least) / (most - least)));
  const bottom = CHART.top + CHART.height;

  const bars = (sets: readonly (readonly (readonly number[])[])[]): string => {
    const shapes = new Set<string>();
    for (const lists of sets) {
      lists.forEach((list, phase) => {
        const left = CHART.left + columnWidth * columnOf.get(velocities[phase]!)!;
        for (let index = 0; index < list.length; index += 2) {
          const top = yOf(list[index]! + toMiddle);
          shapes.add(box(left, top, columnWidth, Math.max(THINNEST_BAR, yOf(list[index + 1]! + toMiddle) - top)));
        }
      });
    }
    return [...shapes].join('');
  };
  const pipe = (top: number, index: number): string => {
    const left = CHART.left + CHART.width + 8 + index * (PIPE_WIDTH + 8);
    return (
      box(left, CHART.top, PIPE_WIDTH, yOf(top) - CHART.top) +
      box(left, yOf(top + gap), PIPE_WIDTH, bottom - yOf(top + gap))
    );
  };
  const keys: LegendEntry[] = [
    [ALWAYS_SAFE, 'safe whatever comes next'],
    [COLOURS.pipe, 'highest and lowest pipe'],
  ];
  if (safe.length > 1)
    keys.push([COLOURS.safe, proof.sight > 1 ? 'safe for some of the pipes in sight' : 'safe after some pipes']);
  const legend = drawLegend(keys, bottom + AXIS_HEIGHT, LEAST_WIDTH);
  const quarters = [0, 0.25, 0.5, 0.75, 1];
  const width = LEAST_WIDTH - PADDING - CHART.left;

  return drawPage(name, verdict, LEAST_WIDTH, bottom + AXIS_HEIGHT + legend.height, [
    `<path fill="${COLOURS.sky}" d="${box(CHART.left, CHART.top, width, CHART.height)}"/>`,
    ...(safe.length > 1 ? [`<path class="sometimes-safe" fill="${COLOURS.safe}" d="${bars(safe)}"/>`] : []),
    `<path class="safe" fill="${ALWAYS_SAFE}" d="${bars([always.toLists()])}"/>`,
    `<path class="pipes" fill="${COLOURS.pipe}" d="${[tops.least, tops.greatest].map(pipe).join('')}"/>`,
    `<path fill="${COLOURS.ground}" d="${box(CHART.left, yOf(course.ground), width, bottom - yOf(course.ground))}"/>`,
    ...quarters
      .map((share) => least + share * (most - least))
      .map((y) => label(CHART.left - 4, yOf(y) + 3, 'end', `y ${shown(y, 0)}`)),
    ...[...new Set(quarters.map((share) => Math.round(share * (columns.length - 1))))].map((column) =>
      label(CHART.left + (column + 0.5) * columnWidth, bottom + 11, 'middle', columns[column]!),
    ),
    label(CHART.left + CHART.width / 2, bottom + 23, 'middle', 'velocity as a pipe drops behind'),
    legend.markup,
  ]);
}
