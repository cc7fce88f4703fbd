import { CosmoError, type Game } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { Option } from 'commander';
import type { SearchLimits } from '../../index';
import { type Dial, DIALS, readDial } from '../../model/dials';
import { forecast, type ForecastOptions, type MissedTuning, tune as tuneGame, type Tuning } from '../../people';
import { describeForecast, describePlayer, formatScore } from '../../people/describe';
import { MAX_SCORE } from '../../people/forecast';
import { blaming, sourceName } from '../files';
import { describeLastStage, readGame } from '../game';
import { complain, EXIT, InputError, type Io, jsonLine, print, printable } from '../io';
import { writeWhole } from '../output-folder';
import { declarePlayer, type PlayerFlags, playerOf, seedOption } from '../player';
import { StatusLine } from '../status-line';
import {
  millisecondsOf,
  numberOption,
  outputOption,
  type Subcommand,
  textOption,
  timeLimitOption,
} from '../subcommand';

interface Flags extends PlayerFlags {
  readonly vary?: Dial;
  readonly score?: number;
  readonly like?: string;
  readonly seed?: number;
  readonly out?: string;
  readonly json?: true;
  readonly timeLimit?: number;
}

const NOTES = `
GAME is a name from cosmo games, or a file. The goal is --score or --like; the player is that of cosmo forecast.
Exit code: 2 for bad input, 3 if out of time or memory, 1 if the goal is out of reach, else 0.`;

export const tune: Subcommand<Flags> = {
  declare: (program) =>
    declarePlayer(
      program
        .command('tune')
        .description('Change one number of a game so that players reach a chosen score')
        .argument('<GAME>')
        .addOption(
          new Option('--vary <NAME>', `one of ${DIALS.join(', ')} (default gap)`).argParser((text) => {
            if (DIALS.includes(text as Dial)) return text;
            throw new InputError(`--vary: expected one of ${DIALS.join(', ')}, found ${JSON.stringify(text)}`);
          }),
        )
        .addOption(numberOption('--score <N>', 'the median score to reach', 'a whole number').conflicts('like'))
        .addOption(textOption('--like <GAME>', 'reach the median score of this game')),
    )
      .addOption(seedOption())
      .addOption(outputOption('--out <FILE>', 'write the changed game'))
      .option('--json', 'print one JSON object, with the changed game')
      .addOption(timeLimitOption('give up after this long'))
      .addHelpText('after', NOTES),

  async run([name], flags, io) {
    const { vary = 'gap', score, like, seed } = flags;
    if (like === undefined && !(score !== undefined && score >= 1 && score <= MAX_SCORE)) {
      throw new InputError(`expected a goal: --score from 1 to ${MAX_SCORE}, or --like GAME`);
    }
    const source = sourceName(name!);
    const player = playerOf(flags);
    const game = await readGame(name!, io);
    const deadline = performance.now() + (millisecondsOf(flags.timeLimit) ?? Infinity);
    const status = new StatusLine(io.stderr);
    const searching: Searching = (label, find) =>
      blaming(label, () =>
        status.during(label, (onProgress) =>
          find({ onProgress, timeLimitMs: Math.max(0, deadline - performance.now()) }),
        ),
      );

    const goal = score ?? (await scoreOf(like!, { ...player, seed }, searching, io));
    const { reached, ...tuning } = searching(source, (limits) => {
      try {
        return { reached: true, ...tuneGame(game, { ...player, seed, vary, medianScore: goal, ...limits }) };
      } catch (error) {
        if (!(error instanceof CosmoError && error.code === 'out-of-reach')) throw error;
        return { reached: false, ...(error as MissedTuning).nearest };
      }
    });
    const miss = reached ? '' : `no ${vary} gives a median score of ${formatScore(goal)}; the nearest is `;
    await print(
      io,
      flags.json
        ? jsonLine({ source, ...player, vary, goal, reached, ...tuning })
        : printable(`${source} ${describePlayer(player)}, ${miss}${describeTuning(game, vary, tuning, io)}`),
    );
    if (flags.out !== undefined && reached) writeWhole(flags.out, `${JSON.stringify(tuning.game, null, 2)}\n`);
    else if (flags.out !== undefined) complain(io, `${flags.out}: not written, since the goal is out of reach`);
    return reached ? EXIT.ok : EXIT.failed;
  },
};

/** Runs a search in the time that is left, showing its progress, and blames its faults on `label`. */
type Searching = <Result>(label: string, find: (limits: SearchLimits) => Result) => Result;

async function scoreOf(name: string, options: ForecastOptions, searching: Searching, io: Io): Promise<number> {
  // A built-in game is per frame and tapped, whatever the maker's own is.
  const isBuiltIn = Object.hasOwn(games, name);
  const game = await readGame(name, isBuiltIn ? { ...io, rate: undefined } : io);
  const control = isBuiltIn ? 'tap' : options.control;
  const { medianScore } = searching(sourceName(name), (limits) => forecast(game, { ...options, control, ...limits }));
  if (medianScore > 0) return medianScore;
  throw new InputError(
    `--like: ${sourceName(name)} has a median score of 0 ${describePlayer(options)}, which is no goal`,
  );
}

function describeTuning(before: Game, vary: Dial, { value, held, forecast: result }: Tuning, { rate }: Io): string {
  const frames = !rate ? 1 : vary === 'pipeSpeed' ? rate.fps : vary === 'gravity' ? rate.fps ** 2 : 1;
  const asGiven = (number: number): number => Number((number * frames).toPrecision(10));
  const old = vary === 'maxJump' && before.endless.maxJump === undefined ? 'none' : asGiven(readDial(before, vary));
  const kept = held ? `, with the same ${held === 'every' ? 'time' : 'distance'} between pipes` : '';
  return `${vary} ${asGiven(value)} in place of ${old}${kept}: ${describeForecast(result)}${describeLastStage(before)}`;
}
