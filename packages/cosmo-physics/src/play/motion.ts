import { CosmoError } from '../error';
import type { MotionRow, Rules } from '../types';

const rowsOf = (table: readonly MotionRow[]): string => `the index of a row, from 0 to ${table.length - 1}`;

/** The row that a stop leads to when a row names none; -1 if the table lacks one. */
export function restingPhase(table: readonly MotionRow[]): number {
  return table.findIndex(({ velocity }) => velocity === 0);
}

/** Refuses a table in which some frame would have no row to lead to. */
export function checkTable(table: readonly MotionRow[], { ceiling, floor }: Rules, code: string): void {
  const stopper = ceiling === 'stop' ? 'ceiling' : floor === 'stop' ? 'floor' : undefined;
  const needsStops = stopper !== undefined && restingPhase(table) < 0;
  table.forEach((row, index) => {
    for (const link of ['fall', 'bounce', 'stop'] as const) {
      if ((row[link] ?? 0) < table.length) continue;
      throw CosmoError.forValue(code, `rules.motion[${index}].${link}`, rowsOf(table), row[link]);
    }
    if (needsStops && row.stop === undefined) {
      const expected = `the row to go to when the ${stopper} stops Cosmo, since no row has velocity 0`;
      throw CosmoError.forValue(code, `rules.motion[${index}].stop`, expected, undefined);
    }
  });
}

/** The row that the state at `path` is in: its `phase`, or else the first with its velocity. */
export function phaseOf(
  table: readonly MotionRow[],
  { phase, velocity }: { readonly phase?: number | null; readonly velocity: number },
  code: string,
  path: string,
): number {
  if (phase != null) {
    if (Number.isInteger(phase) && phase >= 0 && phase < table.length) return phase;
    throw CosmoError.forValue(code, `${path}.phase`, rowsOf(table), phase);
  }
  const first = table.findIndex((row) => row.velocity === velocity);
  if (first >= 0) return first;
  throw CosmoError.forValue(code, `${path}.velocity`, 'the velocity of a row of rules.motion, or a phase', velocity);
}
