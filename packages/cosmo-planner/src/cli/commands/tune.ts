import type { Game } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { catching } from '../../input/faults';
import { type Dial, readDial } from '../../model/dials';
import { forecast, type MissedTuning, tune as tuneGame, type TuneOptions, type Tuning } from '../../people';
import { describePlayer, formatScore } from '../../people/describe';
import { MAX_SCORE } from '../../people/forecast';
import { readGame, readOtherGame } from '../entries';
import { sourceName } from '../files';
import { EXIT, InputError, type Io } from '../io';
import { save } from '../output';
import { describeForecastOf, withPlayer } from '../player';
import type { Subcommand } from '../subcommand';

export const tune: Subcommand = {
  usage: 'tune <GAME>',
  summary: 'Change one number of a game so that players reach a chosen score',
  options: {
    '--vary <NAME>': 'the number to change, gap by default',
    '--score <N>': 'the median score to reach',
    '--like <GAME>': 'reach the median score of this game',
    '--out <FILE>': 'write the changed game',
    '--json': 'print one JSON object, with the changed game',
  },
  shares: ['player', 'control', 'seed', 'forecast'],
  notes: `
GAME is a name from cosmo games, or a file. The goal is --score or --like; the players are those of cosmo forecast.
The changed game is never one that is shown unbeatable.
Exit code: 2 for bad input, 3 if out of time or memory, 1 if the goal is out of reach, else 0.`,

  async run([name], flags, io) {
    const { vary = 'gap', score, like, seed } = flags;
    if (like === undefined && !(score !== undefined && score >= 1 && score <= MAX_SCORE)) {
      throw new InputError(`expected a goal: --score from 1 to ${MAX_SCORE}, or --like GAME`);
    }
    const source = sourceName(name!);
    const game = await readGame(name!, io);
    const model = like === undefined ? undefined : await readOtherGame(like, io);
    return withPlayer(game, source, flags, io, (player, time) => {
      // A built-in game is tapped, whatever the maker's own is.
      const control = Object.hasOwn(games, like ?? '') ? 'tap' : flags.control;
      const goal =
        score ??
        time.within('goal', (limits) => forecast(model!, { ...player, control, seed, ...limits }))?.medianScore;
      if (goal === 0)
        throw new InputError(`--like: ${like} has a median score of 0 ${describePlayer(player)}, which is no goal`);
      const found =
        goal &&
        time.within('tuning', (limits) => nearestTo(game, { ...player, seed, vary, medianScore: goal, ...limits }));
      if (!found) return undefined;
      const { reached, tuning } = found;
      save(flags.out, io, 'the goal is out of reach', () =>
        reached ? `${JSON.stringify(tuning!.game, null, 2)}\n` : null,
      );
      const miss = `no ${vary} gives a median score of ${formatScore(goal)} in a game that can be beaten`;
      const nearest =
        tuning && `${describeChange(game, vary, tuning, io)}: ${describeForecastOf(game, player, tuning.forecast)}`;
      return {
        text: `${source} ${describePlayer(player)}, ${reached ? nearest : nearest ? `${miss}; the nearest is ${nearest}` : miss}`,
        json: { source, ...player, vary, goal, reached, ...tuning },
        exitCode: reached ? EXIT.ok : EXIT.failed,
      };
    });
  },
};

function nearestTo(game: Game, options: TuneOptions): { reached: boolean; tuning: Tuning | undefined } {
  const missed = ({ nearest }: MissedTuning): ReturnType<typeof nearestTo> => ({ reached: false, tuning: nearest });
  return catching(() => ({ reached: true, tuning: tuneGame(game, options) }), missed, 'out-of-reach');
}

function describeChange(before: Game, vary: Dial, { value, held }: Tuning, { rate }: Io): string {
  const frames = !rate ? 1 : vary === 'pipeSpeed' ? rate.fps : vary === 'gravity' ? rate.fps ** 2 : 1;
  const asGiven = (number: number): number => Number((number * frames).toPrecision(10));
  const old = vary === 'maxJump' && before.endless.maxJump === undefined ? 'none' : asGiven(readDial(before, vary));
  const kept = held ? `, with the same ${held === 'every' ? 'time' : 'distance'} between pipes` : '';
  return `${vary} ${asGiven(value)} in place of ${old}${kept}`;
}
