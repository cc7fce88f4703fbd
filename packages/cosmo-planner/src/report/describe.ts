// The report, for someone who has never read the manual.
import type { Game, Unsure } from '@games/cosmo-physics';
import type { Cure } from '../endless/cures';
import { readDial } from '../model/dials';
import { formatLength, pixelOf } from '../model/pixel';
import { describeScore, EXTRAPOLATED, formatScore, HIGHEST_RECORDED_MEDIAN } from '../people/describe';
import type { Forecast } from '../people/forecast';
import type { Report } from './check-game';

const QUESTIONS: Readonly<Record<Unsure, string>> = {
  ceiling: 'what happens at the top of the screen',
  touching: 'whether just touching a pipe is a crash',
  pipeTest: 'whether hits are tested before or after things move',
  shape: 'what shape the hitbox has',
};

export const AUDIENCE_WORDS = {
  newcomers: 'Newcomers',
  regulars: 'Regulars',
  experts: 'Experts',
  calibrated: 'Your players',
};

export function describeVerdict({ verdict }: Report): string {
  return {
    safe: 'It can always be beaten',
    unbeatable: 'It cannot always be beaten',
    undecided: 'It is not known whether it can always be beaten',
  }[verdict];
}

export function describeReport(game: Game, report: Report): string {
  const { scores, assumed, unfinished } = report;
  const forecasts = Object.entries(scores) as [keyof typeof AUDIENCE_WORDS, Forecast][];
  const isHigh = forecasts.some(([, { medianScore }]) => medianScore > HIGHEST_RECORDED_MEDIAN);
  const sections = [
    [`${describeVerdict(report)}.`, ...reasonsOf(game, report)],
    [
      'What people will score:',
      ...forecasts.map(([name, forecast]) => `${AUDIENCE_WORDS[name]}: ${describeScores(forecast)}.`),
      ...(isHigh ? [`Note that ${EXTRAPOLATED}.`] : []),
      ...(game.frameTime
        ? []
        : ['That needs the frame rate. Add "frameTime" to the file, such as 16.67 for 60 frames a second.']),
    ],
    ['What was assumed, which you should check against your code:', ...assumed],
    ['What was left unfinished, for which a longer time limit may do:', ...unfinished.map((part) => `It ran ${part}.`)],
  ];
  return sections
    .filter((lines) => lines.length > 1 || lines === sections[0])
    .map((lines) => lines.join('\n  '))
    .join('\n\n');
}

function reasonsOf(game: Game, report: Report): string[] {
  const { verdict, dependsOn, lookahead, cures, unfinished } = report;
  if (verdict === 'safe') {
    const either = game.rules.unsure ? ' That holds however the rules that you are unsure of turn out.' : '';
    return [`A perfect player never dies, whatever pipes come.${either}`];
  }
  if (verdict === 'unbeatable') {
    const none =
      unfinished.length > 0
        ? 'No cure was found in time.'
        : 'No change to the gap, the jump or the spacing alone cures it.';
    const offered = cures.map((cure) => `- ${describeCure(game, cure)}`);
    return [describeKilling(report), ...(cures.length > 0 ? ['Any one of these makes it safe:', ...offered] : [none])];
  }
  const reasons = dependsOn.map(
    (name) => `The answer depends on ${QUESTIONS[name]}. Settle that, and take "${name}" off the unsure list.`,
  );
  if (lookahead) {
    const way = formatLength(lookahead, pixelOf(game), 'up');
    reasons.push(`Pipes come onto the screen too late to be sure. It is safe if players see ${way} ahead of the bird.`);
  }
  const near =
    'No impossible pipes were found, but no proof either. It is probably close to the limit, so try a wider gap.';
  return reasons.length > 0 || unfinished.includes('out of time for the verdict') ? reasons : [near];
}

function describeKilling({ killRisk, killDetail }: Report): string {
  const can = 'The game can deal pipes that no player passes';
  if (!killRisk || !killDetail) return `${can}.`;
  const { fromPipe, isUpperBound } = killDetail;
  const odds = formatScore(Number((1 / killRisk).toPrecision(2)));
  if (isUpperBound) return `${can}, but rarely: fewer than one pipe in ${odds}.`;
  if (killRisk === 1) return `${can}. Nobody gets past pipe ${fromPipe + 1}.`;
  // The pipes that settle are counted apart, which would only confuse here.
  return `${can}: about one pipe in ${odds}${fromPipe > 2 ? `, from pipe ${fromPipe + 1} on` : ''}.`;
}

function describeCure(game: Game, { vary, value }: Cure): string {
  const length = (pixels: number): string => formatLength(pixels, pixelOf(game));
  const frames = (pixels: number): number => Number((pixels / game.pipeSpeed).toFixed(2));
  const { every, stages = [], maxJump } = game.endless;
  const present = readDial(game, vary);
  const isRamped = stages.some(
    (stage) => (stage[vary] ?? (vary === 'spacing' ? stage.every : undefined)) !== undefined,
  );
  const later = !isRamped
    ? ''
    : vary === 'maxJump' && maxJump === undefined
      ? ', in later stages too'
      : ', and move later stages by as much';
  if (vary === 'gap') return `Widen the gap from ${length(present)} to ${length(value)}${later}.`;
  if (vary === 'maxJump') return `Keep each gap within ${length(value)} of the height of the last one${later}.`;
  if (every === undefined) return `Put pipes ${length(value)} apart in place of ${length(present)}${later}.`;
  const seconds = game.frameTime ? ` (${Number(((frames(value) * game.frameTime) / 1000).toFixed(3))} s)` : '';
  return `Spawn a pipe every ${frames(value)} frames${seconds} in place of ${frames(present)}${later}.`;
}

function describeScores(forecast: Forecast): string {
  const tenth = forecast.survival.findLastIndex((share) => share >= 0.1);
  const half =
    forecast.medianScore === 0
      ? 'most attempts end before the first pipe is passed'
      : `half of all attempts reach ${describeScore(forecast)}`;
  return tenth > 0 ? `${half}, and the best tenth reach ${formatScore(tenth)}` : half;
}
