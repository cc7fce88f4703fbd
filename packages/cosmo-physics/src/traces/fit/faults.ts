// What is wrong with a recording that cannot be fitted, in words that say what to do.
import { CosmoError } from '../../error';
import { checkCount, MAX_FIT_ROWS } from '../../input/limits';
import type { Recording } from '../read-trace';
import { bestTrial, isClose } from './best-trial';
import { estimateOf } from './estimate';
import { type Samples, samplesOf } from './samples';
import { type Sketch, sketchesOf } from './sketch';
import { roundingOf } from './trial';

const CODE = 'invalid-trace';
/** A fit has up to six numbers to find, and needs rows to spare to tell whether it holds. */
const FEWEST_ROWS = 12;
const WHAT_TO_RECORD = 'record about 20 seconds of play, with taps, a long fall and a climb into the ceiling';
/** With more than this share of surprising steps, they are the rule and not accidents. */
const RARE = 0.02;
const MOST_ROWS_NAMED = 3;
/** At the top of an arc whole pixels stay the same for some frames, but not for this many. */
const LONG_REST = 10;
/** Errors spread evenly over a width have a variance of its square over this. */
const EVEN_SPREAD = 12;

export function refuseUnfittable(rows: Recording['rows']): void {
  checkCount(rows, MAX_FIT_ROWS, 'trace', 'rows to fit');
  const refuse = (expected: string, found: string): never => {
    throw new CosmoError(CODE, 'trace', expected, `${found}: ${WHAT_TO_RECORD}`);
  };
  if (rows.length < FEWEST_ROWS) refuse(`at least ${FEWEST_ROWS} rows`, String(rows.length));
  // A tap in the last two rows may not show.
  const shown = rows.slice(0, -2);
  if (!shown.some(({ bounce }) => bounce)) refuse('a tap, and the flight after it', 'no tap');
  if (shown.every(({ bounce }) => bounce)) refuse('frames without a tap', 'a tap in each');
  if (rows.every(({ y }) => y === rows[0]!.y)) refuse('a y that moves', `${rows[0]!.y} in every row`);
}

type Rows = Recording['rows'];

const shifted =
  (by: number) =>
  (rows: Rows): Rows =>
    rows.map(({ y }, row) => ({ y, bounce: rows[row + by]?.bounce ?? false }));
/** Ways in which logs go wrong, each with what would mend it. */
const MISLOGGINGS: readonly (readonly [mend: (rows: Rows) => Rows, cause: string])[] = [
  [
    (rows) => rows.map(({ y, bounce }) => ({ y: -y, bounce })),
    'it fits upside down, so y points up: give the y of the top of the screen, as yUp or with --y-up TOP',
  ],
  [
    (rows) => rows.map(({ y, bounce }, row) => ({ y, bounce: bounce && !rows[row - 1]?.bounce })),
    'a tap is logged in every row in which the button is down: log only the frame in which the bird flaps',
  ],
  [shifted(1), "each tap is in the row that it has already moved: log y before the frame's update"],
  [shifted(-2), 'taps first move y 3 or 4 rows later: log a tap when the game acts on it, or write a motion table'],
];
/** So many rows are enough to tell, and quick to fit again. */
const ROWS_TO_MEND = 2000;

/** The likeliest reason why no guess flies like the recording. */
export function causeOfMisfit(rows: Rows, samples: Samples, sketch: Sketch): string {
  const fitsOnceMended = ([mend]: (typeof MISLOGGINGS)[number]): boolean => {
    const mended = samplesOf(mend(rows.slice(0, ROWS_TO_MEND)));
    return isClose(bestTrial(mended, sketchesOf(mended), undefined), mended);
  };
  const mislogging = MISLOGGINGS.find(fitsOnceMended);
  // A mend that changes nothing fits if the fault lies further on.
  if (mislogging && !fitsOnceMended([(same) => same, ''])) return mislogging[1];
  const [{ heights, moves, top }, { surprises }] = [samples, sketch];
  const restAtStart = moves.findIndex((move) => move !== 0);
  const restAtEnd = moves.length - 1 - moves.findLastIndex((move) => move !== 0);
  if (restAtStart >= LONG_REST) return `y stands still until row ${restAtStart}: start the log with the flight`;
  if (restAtEnd >= LONG_REST) return `y stands still from row ${moves.length - restAtEnd}: end the log with the flight`;
  if (surprises.length > 0 && surprises.length <= Math.max(MOST_ROWS_NAMED, RARE * heights.length)) {
    const rows = surprises.slice(0, MOST_ROWS_NAMED).map((step) => step + 1);
    const more = surprises.length > rows.length ? ' and more' : '';
    return `the motion breaks in row ${rows.join(', ')}${more}: look there for a crash, a restart, a tap that was not logged, or a frame longer than any fixed step`;
  }
  const { squares } = estimateOf(samples, sketch, true).equations.solve();
  const roundingSquares = (heights.length * roundingOf(samples) ** 2) / EVEN_SPREAD;
  if (surprises.length === 0 && squares <= roundingSquares) {
    return `it flies freely as fitted, but no rule does what the game does near y = ${Number(top.toPrecision(4))}: record without touching the ceiling, or write a motion table`;
  }
  return 'a tap does not start the same movement each time. The time step may vary, or y be rounded now this way and now that. Or taps add to the speed, as under drag, which neither a fit nor a motion table can hold';
}
