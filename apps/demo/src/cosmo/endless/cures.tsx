import type { Game } from '@games/cosmo-physics';
import type { Cure, Report } from '@games/cosmo-planner/report';
import type { VNode } from 'preact';
import type { Job } from '../../jobs/use-job';
import { pixels } from '../wording';
import { writeChoice } from './choice-text';
import { TIMER } from './constants';
import type { GameEditor } from './game-fields';
import { inUnit, type Unit } from './units';

/** A report counts so many first pipes apart, though they are no stage of the maker's. */
const SETTLING_PIPES = 2;

function describeKilling({ killRisk, killDetail }: Report): string {
  if (!killRisk || !killDetail) return '';
  const { fromPipe, isUpperBound } = killDetail;
  const odds = Number((1 / killRisk).toPrecision(2)).toLocaleString('en');
  if (isUpperBound) return `An impossible pipe is rare: fewer than one in ${odds}.`;
  if (killRisk === 1) return `Nobody gets past pipe ${fromPipe + 1}.`;
  return `About one pipe in ${odds} is impossible${fromPipe > SETTLING_PIPES ? `, from pipe ${fromPipe + 1} on` : ''}.`;
}

function describeCure({ vary, value, game }: Cure, unit: Unit): string {
  if (vary === 'gap') return `Widen the gap to ${pixels(value)}`;
  if (vary === 'maxJump') return `Limit the jump to ${pixels(value)}`;
  if (game.endless.every === undefined) return `Put pipes ${pixels(value)} apart`;
  return `Set the timer to ${writeChoice(inUnit(TIMER, unit).read(game))} ${unit}s`;
}

function describeOffer({ cures, unfinished }: Report, { endless }: Game): string {
  if (cures.length > 0)
    return `Any one of these makes it safe${endless.stages ? ', and moves the later stages with it' : ''}:`;
  return unfinished.length > 0
    ? 'No cure was found in time.'
    : 'No change to the gap, the jump or the spacing alone cures it.';
}

/** How often an unbeatable game kills, and the changes that make it safe. */
export function Cures({ editor: { game, unit, change }, job }: { editor: GameEditor; job: Job<Report> }): VNode {
  const report = job.result;
  if (report?.verdict !== 'unbeatable') {
    const isComing = job.status === 'running' || job.status === 'idle';
    return <p class="cures hint">{isComing ? 'Looking for cures…' : 'The search for cures did not finish.'}</p>;
  }
  return (
    <div class="cures stack">
      <p>
        {describeKilling(report)} {describeOffer(report, game)}
      </p>
      <div class="row">
        {report.cures.map((cure) => (
          <button key={cure.vary} class="small" onClick={() => change('The game', cure.game)}>
            {describeCure(cure, unit)}
          </button>
        ))}
      </div>
    </div>
  );
}
