import {
  compareTrace,
  type Game,
  type LevelInput,
  MAX_FRAMES,
  MAX_MAGNITUDE,
  parseLevel,
  type Pipe,
  type TraceDifference,
} from '@games/cosmo-physics';
import { levelOf } from '../../model/endless/endless-game';
import { checkConstants, checkEntry, type Constants, readEntry } from '../entries';
import { blaming, sourceName } from '../files';
import { hintsAt } from '../hints';
import { EXIT } from '../io';
import { traceAtFrameTime } from '../per-second';
import { readTraceFile, TRACE_NOTES } from '../trace-file';
import type { Subcommand } from '../subcommand';

export const compare: Subcommand = {
  usage: 'compare <LEVEL> <TRACE>',
  summary: 'Find the first frame in which a recorded run and the model differ',
  options: { '--tolerance <PX>': 'differences up to this do not count (default 0)' },
  shares: ['index', 'log', 'json'],
  notes: `${TRACE_NOTES} x and velocity are compared if it has them.
LEVEL may also be a game, by its name or file. Its pipes are then those of TRACE, as in { pipes, trace, end }.
With no pipes to go by, only the motion is compared.
Exit code: 0 if they agree, 1 if not, 2 for bad input.`,

  async run(files, flags, io) {
    const { index, tolerance = 0 } = flags;
    const [levelFile, traceFile] = files as [string, string];
    const { input, source } = await readEntry(levelFile, io, index);
    const constants = pipesOf(input) ? undefined : checkConstants({ input, source }, io);
    const own = constants ? undefined : checkEntry(parseLevel, { input, source }, io);
    const logged = await readTraceFile(traceFile, flags, io);
    const trace = traceAtFrameTime(logged, (constants ?? own!).frameTime, sourceName(traceFile), io);
    const pipes = constants && trace.pipes?.length !== 0 ? trace.pipes : undefined;
    const hasPipes = Boolean(own ?? pipes);
    const given = constants
      ? levelOf(constants as Game, pipes ?? [farPipe(constants)])
      : { ...own!, pipes: pipesOf(input)! };
    const level = own ?? blaming(pipes ? sourceName(traceFile) : source, () => parseLevel(given));
    const difference = compareTrace(level, trace, { tolerance });

    const endsAtAPipe = ({ field, expected }: TraceDifference): boolean =>
      !hasPipes && field === 'status' && expected === 'flying';
    if (!difference || endsAtAPipe(difference)) {
      const ending = difference
        ? `, and the recorded run ends as ${JSON.stringify(difference.found)} where only a pipe could end it`
        : '';
      const caveat = hasPipes ? '' : `, though ${source} lists no pipes to test${ending}`;
      const verdict = tolerance > 0 ? `within ${tolerance}` : 'identical';
      const text = `${verdict}: the model and the recorded run agree in every frame${caveat}`;
      return { text, json: { agrees: true, tolerance, hasPipes }, exitCode: EXIT.ok };
    }
    const { frame, field, expected, found } = difference;
    const agreesWithin = (wider: number): boolean => {
      const left = compareTrace(level, trace, { tolerance: wider });
      return !left || endsAtAPipe(left);
    };
    const hints = hintsAt(difference, { level: given, trace, tolerance, agreesWithin });
    const text = `frame ${frame}: ${field} is ${JSON.stringify(expected)} in the model and ${JSON.stringify(found)} in the recorded run`;
    const json = { agrees: false, tolerance, hasPipes, ...difference, hints };
    return { text: [text, ...hints].join('\nhint: '), json, exitCode: EXIT.failed };
  },
};

function pipesOf(value: unknown): LevelInput['pipes'] | undefined {
  return (value as Partial<LevelInput> | null)?.pipes ?? undefined;
}

/** A pipe that is about as far away as one may be. */
function farPipe({ cosmo, pipeSpeed }: Constants): Pipe {
  return { position: Math.min(cosmo.x + (pipeSpeed * MAX_FRAMES) / 2, MAX_MAGNITUDE), topHeight: 0, gap: 0 };
}
