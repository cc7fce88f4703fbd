// What `cosmo compare` suggests when the model and a recorded run differ.
import {
  explainTrace,
  fitTrace,
  type LevelInput,
  parseLevel,
  type RuleChange,
  type TraceDifference,
} from '@games/cosmo-physics';
import type { Trace } from '@games/cosmo-physics/traces';
import { catching } from '../input/faults';
import { pixelOf } from '../model/pixel';

/** What logs lose: the last bits of a double, of float32, two decimals, one, and whole pixels. */
const TOLERANCES = [1e-9, 0.001, 0.01, 0.1, 1];
/** A constant that is this many times too large was written per second. */
const LEAST_FRAME_RATE = 20;

export interface Comparison {
  readonly level: LevelInput;
  readonly trace: Trace;
  readonly tolerance: number;
  /** Whether the command would find no difference at another tolerance. */
  readonly agreesWithin: (tolerance: number) => boolean;
}

export function hintsAt({ field }: TraceDifference, comparison: Comparison): string[] {
  const { level, trace, tolerance } = comparison;
  const changes = explainTrace(level, trace, { tolerance, furthest: true });
  const until = changes[0]?.agreesUntil;
  const options = changes.map(describeChange).join(', or ');
  if (changes.length > 0 && until === undefined) return [`the whole trace agrees ${options}`];
  const enough = toleranceFor(comparison);
  if (enough) return [`that is as small as rounding: the whole trace agrees with --tolerance ${enough}`];
  return [
    ...(changes.length > 0 ? [`the trace agrees until frame ${until} ${options}`] : []),
    ...(field === 'x' || field === 'status' ? [] : hintsFromFit(level, trace, tolerance)),
  ];
}

function describeChange({ rule, value }: { readonly rule: string; readonly value: RuleChange['value'] }): string {
  return value === null ? `without rules.${rule}` : `with rules.${rule} set to ${JSON.stringify(value)}`;
}

function toleranceFor({ level, trace, agreesWithin }: Comparison): number | undefined {
  const isLastDigit = (step: number): boolean =>
    trace.trace.every(({ y }) => Number(y.toFixed(-Math.round(Math.log10(step)))) === y);
  return TOLERANCES.filter((step) => step < pixelOf(level) || isLastDigit(step)).find(agreesWithin);
}

/** Constants can be wrong too, and several things at once. */
function hintsFromFit(level: LevelInput, trace: Trace, tolerance: number): string[] {
  // A run that is too short or too long to fit is no fault in a comparison.
  const fit = catching(() => fitTrace(trace, { rules: level.rules }));
  if (!fit?.isClose) return fit && !level.rules?.motion ? [...fit.notes] : [];
  if (fit.rules.motion) return ['the heights fit a motion table: cosmo fit --base writes it'];
  const [now, fitted] = [
    level,
    { ...level, cosmo: { ...level.cosmo, ...fit.cosmo }, rules: { ...fit.rules, unsure: level.rules?.unsure } },
  ].map(parseLevel);
  const changes = (['cosmo', 'rules'] as const).flatMap((part) => {
    const [before, after] = [now!, fitted!].map((either) => new Map<string, unknown>(Object.entries(either[part])));
    return [...new Set([...before!.keys(), ...after!.keys()])]
      .filter((key) => brief(before!.get(key)) !== brief(after!.get(key)))
      .map((key) => (after!.has(key) ? `${part}.${key} ${brief(after!.get(key))}` : `no ${part}.${key}`));
  });
  const within = fit.error > tolerance ? `, to within ${Number(fit.error.toPrecision(2))}` : '';
  const ratio = now!.cosmo.gravity / fitted!.cosmo.gravity;
  return [
    ...(changes.length > 0 ? [`the heights fit ${changes.join(', ')}${within}: cosmo fit --base writes that`] : []),
    ...(ratio >= LEAST_FRAME_RATE
      ? [`gravity is ${Number(ratio.toPrecision(4))} times too large: give constants per second, with --per-second`]
      : []),
  ];
}

/** Without the last digits, in which a fit and the same constant as typed may differ. */
function brief(value: unknown): string | undefined {
  return JSON.stringify(typeof value === 'number' ? Number(value.toPrecision(10)) : value);
}
