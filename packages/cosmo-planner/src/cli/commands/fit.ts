import { type Fit, fitTrace, type Game, type Level, parseGame, parseLevel } from '@games/cosmo-physics';
import { inFrames } from '@games/internal';
import { plural } from '../../describe';
import { blanksOf, type Draft, draftOf } from '../draft';
import { checkEntry, readEntry } from '../entries';
import { blaming, sourceName } from '../files';
import { complain, EXIT, InputError, print } from '../io';
import { readTraceFile, TRACE_NOTES } from '../trace-file';
import type { Subcommand } from '../subcommand';

export const fit: Subcommand = {
  hasOneRate: true,
  usage: 'fit <TRACE>',
  summary: "Print a game's file, with the motion that a recorded run shows",
  options: {
    '--base <GAME>': 'take the sizes and pipes from this game or level, which may be partial',
    '--json': 'print the file on one line',
  },
  shares: ['index', 'log'],
  notes: `${TRACE_NOTES}
The file is printed per frame, and the findings go to standard error. A size that --base does not give is printed as null,
and a rule that neither it nor the recording shows is listed in rules.unsure. A poor fit prints no game.
Exit code: 0 if the fit is close, 1 if it is poor, 2 for bad input.`,

  async run([file], flags, io) {
    const { trace } = await readTraceFile(file!, flags, io);
    const { input, source } =
      flags.base === undefined
        ? { input: {}, source: sourceName(file!) }
        : await readEntry(flags.base, io, flags.index);
    if (typeof input !== 'object' || input === null) throw new InputError(`${source}: expected a game or a level`);
    const base = draftOf(input, io);
    const heights = trace.map(({ y }) => y);
    const rules = flags.base === undefined ? undefined : base.rules;
    const found = blaming(rules ? `${sourceName(file!)} with ${source}` : source, () => fitTrace(trace, { rules }));
    const say = (finding: string): void => complain(io, `${sourceName(file!)}: ${finding}`);
    say(
      `${found.isClose ? 'fitted' : 'POOR FIT of'} ${plural(trace.length, 'frame')}, ${describeError(found, heights)}`,
    );
    found.notes.forEach(say);
    if (!found.isClose) return EXIT.failed;

    const draft = merged(base, found);
    const blanks = blanksOf(draft);
    if (io.rate && !found.rules.motion) say(describePerSecond(found, io.rate.fps));
    if (found.unsure.length > 0)
      say(`listed in rules.unsure, so that a verdict holds either way: ${found.unsure.join(', ')}`);
    if (blanks.length > 0) say(`still to fill in, for the hitbox, screen and pipes: ${blanks.join(', ')}`);
    else {
      // Back in the unit that the base was given in, so that constants in the other one are refused.
      const whole = { input: io.rate ? inFrames(draft, 1 / io.rate.fps) : draft, source };
      const parsed = checkEntry<Level | Game>(draft.pipes ? parseLevel : parseGame, whole, io);
      [...anchorNotes(parsed), ...floorNotes(base, parsed, heights, found)].forEach(say);
    }
    await print(io, JSON.stringify(draft, null, flags.json ? 0 : 2));
    return EXIT.ok;
  },
};

function merged(base: Draft, { cosmo, rules, unsure, restsAt }: Fit): Draft {
  const draft = {
    ...base,
    cosmo: { ...base.cosmo, gravity: undefined, bouncePower: undefined, phase: undefined, ...cosmo },
    rules: { ...rules, ...(unsure.length > 0 && { unsure }) },
  };
  const { height } = base.cosmo;
  if (restsAt === undefined || typeof height !== 'number' || typeof base.canvasHeight !== 'number') return draft;
  const floor = restsAt + (rules.hitboxOffset?.y ?? 0) + height;
  const canvasHeight = Math.max(base.canvasHeight, floor);
  return { ...draft, canvasHeight, groundHeight: canvasHeight - floor };
}

/** An error below this share of the heights is that of the arithmetic. */
const UNSEEN = 1e-9;

function describeError({ error }: Fit, heights: readonly number[]): string {
  if (heights.some((y) => error <= UNSEEN * Math.abs(y))) return 'exactly';
  return `with y off by at most ${error.toLocaleString('en', { maximumSignificantDigits: 2 })}`;
}

/** To hold against the game's code. */
function describePerSecond({ cosmo, rules }: Fit, fps: number): string {
  const speeds = [cosmo.gravity! * fps, cosmo.bouncePower!, rules.maxFallSpeed ?? 0, cosmo.velocity];
  const [gravity, bounce, cap, start] = speeds.map((value) => Number((value * fps).toPrecision(6)));
  const others = `${cap ? `, with maxFallSpeed ${cap}` : ''}${start ? `, from a velocity of ${start}` : ''}`;
  return `per second, gravity is ${gravity} and bouncePower ${bounce}${others}; the printed file is per frame`;
}

/** A ceiling half a hitbox below the top of the screen is where a centred sprite touches it. */
function anchorNotes({ cosmo, rules }: Level | Game): string[] {
  const isCentred = !rules.hitboxOffset && Math.abs((rules.ceilingY ?? 0) - cosmo.height / 2) < cosmo.height / 10;
  const offset = JSON.stringify({ x: -cosmo.width / 2, y: -cosmo.height / 2 });
  return isCentred ? [`y looks like the hitbox's centre: if so, set rules.hitboxOffset to ${offset}`] : [];
}

function floorNotes(base: Draft, fitted: Level | Game, heights: readonly number[], found: Fit): string[] {
  const floor = fitted.canvasHeight - fitted.groundHeight;
  if (floor !== Number(base.canvasHeight) - Number(base.groundHeight))
    return [`the floor is moved to ${floor}, where the flight rests`];
  // The last row may be the crash.
  const row = heights
    .slice(0, -1)
    .findIndex((y) => y - found.error + (fitted.rules.hitboxOffset?.y ?? 0) + fitted.cosmo.height > floor);
  return row < 0 ? [] : [`in row ${row} the hitbox is below the floor: check the screen's and the hitbox's sizes`];
}
