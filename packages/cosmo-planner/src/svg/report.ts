import type { Game } from '@games/cosmo-physics';
import type { Forecast } from '../people/forecast';
import type { Report } from '../report';
import { AUDIENCE_WORDS, describeVerdict } from '../report/describe';
import { drawCurves } from './curves';
import { renderEndlessSvg } from './endless';
import { COLOURS } from './style';

const LINES = {
  newcomers: COLOURS.flight,
  regulars: COLOURS.deaths,
  experts: COLOURS.limit,
  calibrated: COLOURS.flight,
};

/** The killing run of an unbeatable game, or else what people will score. Undefined if the report has neither. */
export function renderReportSvg(game: Game, report: Report): string | undefined {
  if (report.killingRun) return renderEndlessSvg(game, { verdict: 'unbeatable', level: report.killingRun });
  const curves = (Object.entries(report.scores) as [keyof typeof LINES, Forecast][]).map(([name, forecast]) => ({
    forecast,
    colour: LINES[name],
    name: AUDIENCE_WORDS[name].toLowerCase(),
  }));
  const findings = `${describeVerdict(report)}. The curves show the share of attempts that reach each score.`;
  return curves.length > 0 ? drawCurves(game.mapName ?? 'Endless game', findings, curves) : undefined;
}
