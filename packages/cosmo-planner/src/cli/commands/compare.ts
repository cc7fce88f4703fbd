import {
  compareTrace,
  explainTrace,
  type LevelInput,
  MAX_FRAMES,
  MAX_MAGNITUDE,
  parseLevel,
  type Pipe,
  readJson,
  type RuleChange,
  type TraceDifference,
} from '@games/cosmo-physics';
import { blaming, checkLevel, readBytes, sourceName } from '../files';
import { checkConstants, type Constants, findGame } from '../game';
import { EXIT, print, printable } from '../io';
import { indexOption, type Subcommand } from '../subcommand';

const NOTES = `
TRACE lists { y, bounce } before each frame, with x and velocity if known, as JSON or with a row on each line.
LEVEL may also be a game, by its name or file. Its pipes are then those of TRACE, as in { pipes, trace, end }.
With no pipes to go by, only the motion is compared.
Exit code: 0 if they agree, 1 if not, 2 for bad input.`;

/** A log that keeps two decimals is off by no more than this. */
const ROUNDING = 0.005;

export const compare: Subcommand<{ readonly index?: number }> = {
  declare: (program) =>
    program
      .command('compare')
      .description('Find the first frame in which a recorded run and the model differ')
      .argument('<LEVEL>')
      .argument('<TRACE>')
      .addOption(indexOption())
      .addHelpText('after', NOTES),

  async run(files, { index }, io) {
    const [levelFile, traceFile] = files as [string, string];
    const { input, source } = await findGame(levelFile, index, io);
    const constants = pipesOf(input) ? undefined : checkConstants(input, source, io);
    const own = constants ? undefined : checkLevel(input, source, io);
    const trace = await readBytes(traceFile, io);
    const pipes = constants && recordedPipes(trace);
    const hasPipes = Boolean(own ?? pipes);
    const given = constants
      ? { ...constants, pipes: pipes ?? [farPipe(constants)] }
      : { ...own!, pipes: pipesOf(input)! };
    const level = own ?? blaming(pipes ? sourceName(traceFile) : source, () => parseLevel(given));
    const difference = blaming(sourceName(traceFile), () => compareTrace(level, trace));

    const endsAtAPipe = !hasPipes && difference?.field === 'status' && difference.expected === 'flying';
    if (!difference || endsAtAPipe) {
      const ending = difference
        ? `, and the recorded run ends as ${JSON.stringify(difference.found)} where only a pipe could end it`
        : '';
      const caveat = hasPipes ? '' : `, though ${source} lists no pipes to test${ending}`;
      await print(io, printable(`identical: the model and the recorded run agree in every frame${caveat}`));
      return EXIT.ok;
    }
    const { frame, field, expected, found } = difference;
    const hint = hintAt(difference, explainTrace(given, trace));
    await print(
      io,
      `frame ${frame}: ${field} is ${JSON.stringify(expected)} in the model and ${JSON.stringify(found)} in the recorded run${hint && `\nhint: ${hint}`}`,
    );
    return EXIT.failed;
  },
};

function pipesOf(value: unknown): LevelInput['pipes'] | undefined {
  return (value as Partial<LevelInput> | null)?.pipes ?? undefined;
}

function recordedPipes(trace: Buffer): LevelInput['pipes'] | undefined {
  try {
    const pipes = pipesOf(readJson(trace));
    return pipes?.length === 0 ? undefined : pipes;
  } catch {
    // It has a row on each line, or a fault that the comparison names.
    return undefined;
  }
}

/** A pipe that is about as far away as one may be. */
function farPipe({ cosmo, pipeSpeed }: Constants): Pipe {
  return { position: Math.min(cosmo.x + (pipeSpeed * MAX_FRAMES) / 2, MAX_MAGNITUDE), topHeight: 0, gap: 0 };
}

function hintAt({ expected, found }: TraceDifference, changes: readonly RuleChange[]): string {
  if (changes.length > 0) {
    const options = changes.map(({ rule, value }) =>
      value === null ? `without rules.${rule}` : `with rules.${rule} set to ${JSON.stringify(value)}`,
    );
    return `the whole trace agrees ${options.join(', or ')}`;
  }
  return Math.abs(Number(expected) - Number(found)) <= ROUNDING
    ? 'that is as small as rounding: check that the log keeps every digit, and that the game computes in doubles'
    : '';
}
