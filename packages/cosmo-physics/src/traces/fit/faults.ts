// What is wrong with a recording that cannot be fitted, in words that say what to do.
import { CosmoError } from '../../error';
import { MAX_FIT_ROWS } from '../../input/limits';
import type { Recording } from '../read-trace';
import { bestTrial, isClose } from './best-trial';
import { estimateOf } from './estimate';
import { mean, median, type Samples, samplesOf } from './samples';
import { type Sketch, sketchesOf } from './sketch';
import { roundingOf, type Trial } from './trial';

const CODE = 'invalid-trace';
/** A fit has up to six numbers to find, and needs rows to spare to tell whether it holds. */
const FEWEST_ROWS = 12;
const WHAT_TO_RECORD = 'record about 20 seconds of play, with taps, a long fall and a climb into the ceiling';
/** A tap changes the velocity by far more than this many frames of gravity or noise do. */
const PLAIN_KICK = 4;
/** The steps from a tap at which its kick is looked for. */
const KICK_LAGS = [0, 1, -1, 2, 3, 4];
/** With more than this share of surprising steps, they are the rule and not accidents. */
const RARE = 0.02;
/** A finger stays on a button for at least this many frames on average. */
const SHORTEST_PRESS = 1.5;
const MOST_ROWS_NAMED = 3;
/** At the top of an arc whole pixels stay the same for some frames, but not for this many. */
const LONG_REST = 10;
/** Errors spread evenly over a width have a variance of its square over this. */
const EVEN_SPREAD = 12;

export function refuseUnfittable(rows: Recording['rows']): void {
  if (rows.length > MAX_FIT_ROWS) {
    throw new CosmoError('limit-exceeded', 'trace', `at most ${MAX_FIT_ROWS} rows to fit`, String(rows.length));
  }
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

/** Throws if the log has the button's state, and the game acts only on each press. */
export function refuseHeldButton(rows: Recording['rows']): void {
  const presses = rows.map((row, index) => ({ ...row, bounce: row.bounce && !rows[index - 1]?.bounce }));
  const [held, pressed] = [rows, presses].map((either) => either.filter(({ bounce }) => bounce).length);
  if (held! < SHORTEST_PRESS * pressed!) return;
  const samples = samplesOf(presses);
  if (!isClose(bestTrial(samples, sketchesOf(samples), undefined), samples)) return;
  const found = 'it in every row in which the button is down: log only the frame in which the bird flaps';
  throw new CosmoError(CODE, 'trace.bounce', 'a tap in one row', found);
}

/** Throws if the log is plainly upside down, or out of step with its taps. */
export function refuseMislogged({ moves, taps }: Samples): void {
  const changes = moves.map((move, step) => move - (moves[step - 1] ?? move));
  const kicks = KICK_LAGS.map((lag) => mean(changes.filter((_, step) => taps[step - lag])));
  const kick = kicks.reduce((most, other) => (Math.abs(other) > Math.abs(most) ? other : most));
  const sizes = changes.map(Math.abs);
  if (Math.abs(kick) <= PLAIN_KICK * Math.max(median(sizes), mean(sizes) / 2)) return;
  const lag = KICK_LAGS[kicks.indexOf(kick)]!;
  if (kick > 0) {
    const found = 'a y that points up, since taps raise it: log how far Cosmo is below the top of the screen';
    throw new CosmoError(CODE, 'trace.y', 'a y that points down', found);
  }
  if (lag === 0 || lag === 1) return;
  const found =
    lag < 0
      ? "each tap in the row that it has already moved: log y before the frame's update"
      : `taps that first move y ${lag + 1} rows later: log a tap when the game acts on it, or write a motion table`;
  throw new CosmoError(CODE, 'trace.bounce', 'taps that move y in the next row or the one after', found);
}

/** The likeliest reason why no guess flies like the recording. */
export function causeOfMisfit({ motion, error }: Trial, samples: Samples, sketch: Sketch): string {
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
  if (motion.quirky?.round && error <= sketch.fastest) {
    return 'the game rounds y in each frame, but not always alike, as where floating point decides a tie: allow for the error with a margin';
  }
  const { squares } = estimateOf(samples, sketch, true).equations.solve();
  const roundingSquares = (heights.length * roundingOf(samples) ** 2) / EVEN_SPREAD;
  if (surprises.length === 0 && squares <= roundingSquares) {
    return `it flies freely as fitted, but no rule does what the game does near y = ${Number(top.toPrecision(4))}: record without touching the ceiling, or write a motion table`;
  }
  const rect =
    samples.grain === 1 && top < 0 ? ". If y is a pygame Rect's, stay below y = 0, above which it rounds up" : '';
  return `no fixed step explains it: the game may have a variable time step, or motion such as drag that needs a motion table${rect}`;
}
