import { CosmoError, type Game } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { Option } from 'commander';
import { type Dial, DIALS, readDial } from '../../model/dials';
import { forecast, type MissedTuning, tune as tuneGame, type Tuning } from '../../people';
import { describeForecast, describePlayer, formatScore } from '../../people/describe';
import { MAX_SCORE } from '../../people/forecast';
import { sourceName } from '../files';
import { describeLastStage, readGame } from '../game';
import { complain, EXIT, InputError, type Io } from '../io';
import { writeWhole } from '../output-folder';
import { type PlayerFlags, playerOf, playerOptions } from '../player';
import { searching } from '../searching';
import {
  jsonOption,
  numberOption,
  outputOption,
  seedOption,
  type Subcommand,
  textOption,
  timeLimitOption,
} from '../subcommand';

interface Flags extends PlayerFlags {
  readonly vary?: Dial;
  readonly score?: number;
  readonly like?: string;
  readonly out?: string;
}

const NOTES = `
GAME is a name from cosmo games, or a file. The goal is --score or --like; the player is that of cosmo forecast.
Exit code: 2 for bad input, 3 if out of time or memory, 1 if the goal is out of reach, else 0.`;

export const tune: Subcommand<Flags> = {
  usage: 'tune <GAME>',
  summary: 'Change one number of a game so that players reach a chosen score',
  options: () => [
    new Option('--vary <NAME>', 'the number to change, gap by default').choices(DIALS),
    numberOption('--score <N>', 'the median score to reach', 'a whole number').conflicts('like'),
    textOption('--like <GAME>', 'reach the median score of this game'),
    ...playerOptions(),
    seedOption(),
    outputOption('--out <FILE>', 'write the changed game'),
    jsonOption('print one JSON object, with the changed game'),
    timeLimitOption(),
  ],
  notes: NOTES,

  async run([name], flags, io) {
    const { vary = 'gap', score, like, seed } = flags;
    if (like === undefined && !(score !== undefined && score >= 1 && score <= MAX_SCORE)) {
      throw new InputError(`expected a goal: --score from 1 to ${MAX_SCORE}, or --like GAME`);
    }
    const source = sourceName(name!);
    const player = playerOf(flags);
    const game = await readGame(name!, io);
    // A built-in game is per frame and tapped, whatever the maker's own is.
    const isBuiltIn = like !== undefined && Object.hasOwn(games, like);
    const model = like === undefined ? undefined : await readGame(like, isBuiltIn ? { ...io, rate: undefined } : io);
    const { goal, reached, ...tuning } = searching(source, flags.timeLimit, io, (time) => {
      const control = isBuiltIn ? 'tap' : player.control;
      const goal = score ?? forecast(model!, { ...player, control, seed, ...time.limits() }).medianScore;
      if (goal === 0)
        throw new InputError(`--like: ${like} has a median score of 0 ${describePlayer(player)}, which is no goal`);
      try {
        return {
          goal,
          reached: true,
          ...tuneGame(game, { ...player, seed, vary, medianScore: goal, ...time.limits() }),
        };
      } catch (error) {
        if (!(error instanceof CosmoError && error.code === 'out-of-reach')) throw error;
        return { goal, reached: false, ...(error as MissedTuning).nearest };
      }
    });
    if (flags.out !== undefined && reached) writeWhole(flags.out, `${JSON.stringify(tuning.game, null, 2)}\n`);
    else if (flags.out !== undefined) complain(io, `${flags.out}: not written, since the goal is out of reach`);
    const miss = reached ? '' : `no ${vary} gives a median score of ${formatScore(goal)}; the nearest is `;
    return {
      text: `${source} ${describePlayer(player)}, ${miss}${describeTuning(game, vary, tuning, io)}`,
      json: { source, ...player, vary, goal, reached, ...tuning },
      exitCode: reached ? EXIT.ok : EXIT.failed,
    };
  },
};

function describeTuning(before: Game, vary: Dial, { value, held, forecast: result }: Tuning, { rate }: Io): string {
  const frames = !rate ? 1 : vary === 'pipeSpeed' ? rate.fps : vary === 'gravity' ? rate.fps ** 2 : 1;
  const asGiven = (number: number): number => Number((number * frames).toPrecision(10));
  const old = vary === 'maxJump' && before.endless.maxJump === undefined ? 'none' : asGiven(readDial(before, vary));
  const kept = held ? `, with the same ${held === 'every' ? 'time' : 'distance'} between pipes` : '';
  return `${vary} ${asGiven(value)} in place of ${old}${kept}: ${describeForecast(result)}${describeLastStage(before)}`;
}
