import { type Fit, fitTrace, type Game, type GameInput, type Level, parseGame, parseLevel } from '@games/cosmo-physics';
import { plural } from '../../describe';
import { pixelOf } from '../../model/pixel';
import { blaming, parseEntry, sourceName } from '../files';
import { findGame } from '../game';
import { complain, EXIT, InputError, print, warn } from '../io';
import { FITTED, withPlaceholders } from '../placeholders';
import { blamingTrace, readTraceFile, TRACE_NOTES, type TraceFlags, traceOptions } from '../trace-file';
import { indexOption, jsonOption, type Subcommand, textOption } from '../subcommand';

interface Flags extends TraceFlags {
  readonly base?: string;
}

const NOTES = `${TRACE_NOTES}
The file is printed per frame, and the findings go to standard error. What neither the recording nor --base gives is a
placeholder, listed under "toFillIn".
Exit code: 0 if the fit is close, 1 if it is poor, 2 for bad input.`;

export const fit: Subcommand<Flags> = {
  hasOneRate: true,
  usage: 'fit <TRACE>',
  summary: "Print a game's file, with the motion that a recorded run shows",
  options: () => [
    textOption('--base <GAME>', 'take the sizes and pipes from this game or level, which may be partial'),
    indexOption(),
    ...traceOptions(),
    jsonOption('print the file on one line'),
  ],
  notes: NOTES,

  async run([file], flags, io) {
    const { trace } = await readTraceFile(file!, flags, io);
    const { input, source } =
      flags.base === undefined ? { input: {}, source: sourceName(file!) } : await findGame(flags.base, flags.index, io);
    if (typeof input !== 'object' || input === null) throw new InputError(`${source}: expected a game or a level`);
    const heights = trace.map(({ y }) => y);
    const { draft, toFillIn } = withPlaceholders(input, heights, io.rate?.fps ?? 1);
    const parse = 'pipes' in draft && draft.pipes != null ? parseLevel : parseGame;
    const { parsed: base, warnings } = parseEntry<Level | Game>(parse, draft, source, io);
    if (flags.base !== undefined) warn(io, source, warnings);

    const rules = flags.base === undefined ? undefined : base.rules;
    const found = blamingTrace(file!, () => fitTrace(trace, { rules }));
    const fitted = blaming(sourceName(file!), () => parse(merged(base, found)));
    // The file outlives the message, so it must say itself that its motion is a guess.
    const doubts = [...(found.isClose ? [] : FITTED), ...toFillIn];
    const printed = { ...(doubts.length > 0 && { toFillIn: doubts }), ...fitted };
    await print(io, JSON.stringify(printed, null, flags.json ? 0 : 2));

    const findings = [
      `${found.isClose ? 'fitted' : 'POOR FIT of'} ${plural(trace.length, 'frame')}, ${describeError(found, fitted)}`,
      ...found.notes,
      ...(io.rate && !found.rules.motion ? [describePerSecond(fitted, io.rate.fps)] : []),
      ...anchorNotes(fitted),
      ...floorNotes(base, fitted, heights, found),
      ...(toFillIn.length > 0 ? [`still to fill in, for the hitbox, screen and pipes: ${toFillIn.join(', ')}`] : []),
    ];
    for (const finding of findings) complain(io, `${sourceName(file!)}: ${finding}`);
    return found.isClose ? EXIT.ok : EXIT.failed;
  },
};

function merged(base: Level | Game, { cosmo, rules, restsAt }: Fit): Omit<GameInput, 'endless'> {
  const { x, width, height } = base.cosmo;
  const settings = { ...base, cosmo: { gravity: 0, bouncePower: 0, x, width, height, ...cosmo }, rules };
  if (restsAt === undefined) return settings;
  const floor = restsAt + undersideOf(base);
  const canvasHeight = Math.max(base.canvasHeight, floor);
  return { ...settings, canvasHeight, groundHeight: canvasHeight - floor };
}

function undersideOf({ cosmo, rules }: Level | Game): number {
  return (rules.hitboxOffset?.y ?? 0) + cosmo.height;
}

function describeError({ error }: Fit, fitted: Level | Game): string {
  if (error === 0) return 'exactly';
  return `off by at most ${Number(error.toPrecision(2))} ${pixelOf(fitted) === 1 ? 'px' : 'units'}`;
}

/** To hold against the game's code. */
function describePerSecond({ cosmo, rules }: Level | Game, fps: number): string {
  const speeds = [cosmo.gravity * fps, cosmo.bouncePower, rules.maxFallSpeed ?? 0, cosmo.velocity];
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

function floorNotes(base: Level | Game, fitted: Level | Game, heights: readonly number[], found: Fit): string[] {
  const floor = fitted.canvasHeight - fitted.groundHeight;
  if (floor !== base.canvasHeight - base.groundHeight)
    return [`the floor is moved to ${floor}, where the flight rests`];
  // The last row may be the crash.
  const row = heights.slice(0, -1).findIndex((y) => y - found.error + undersideOf(fitted) > floor);
  return row < 0 ? [] : [`in row ${row} the hitbox is below the floor: check the screen's and the hitbox's sizes`];
}
