import { CosmoError, type Game } from '@games/cosmo-physics';
import { Option } from 'commander';
import { type EndlessOptions, type GapLimits, judgeEndless, limitsOf, type UnfinishedLimits } from '../../endless';
import type { Limited } from '../../endless/limits';
import { proveImpassable, type SearchLimits, solve } from '../../index';
import { renderEndlessSvg } from '../../svg';
import { type DemandFlags, demandsOf, describeDemands, intervalOption, marginOption } from '../demands';
import { asJson, asText, type Findings } from '../endless-findings';
import { sourceName } from '../files';
import { readGame } from '../game';
import { complain, EXIT, InputError, type Io, print } from '../io';
import { exhausted, sharing } from '../limits';
import { writeWhole } from '../output-folder';
import { StatusLine } from '../status-line';
import { millisecondsOf, numberOption, outputOption, type Subcommand, timeLimitOption } from '../subcommand';
import { leastJumpOf, suggestJump } from '../suggestion';

interface Flags extends DemandFlags {
  readonly gaps?: true;
  readonly limit?: readonly Limited[];
  readonly suggestion: boolean;
  readonly maxSight?: number;
  readonly proof?: string;
  readonly level?: string;
  readonly svg?: string;
  readonly json?: true;
  readonly timeLimit?: number;
}

const EXIT_CODES = { safe: EXIT.ok, unbeatable: EXIT.failed, undecided: EXIT.undecided };

const LIMITED: readonly Limited[] = ['gap', 'spacing', 'maxJump'];

const NOTES = `
GAME is a name from cosmo games, or a file. To check a proof: cosmo verify GAME PROOF, or for an unbeatable game
cosmo verify LEVEL PROOF, with the file from --level.
Exit code: 0 if safe, 1 if unbeatable, 2 for bad input, 3 if undecided or out of time or memory.`;

export const endless: Subcommand<Flags> = {
  declare: (program) =>
    program
      .command('endless')
      .description('Tell whether a game that draws pipes for ever can always be beaten')
      .argument('<GAME>')
      .addOption(marginOption())
      .addOption(intervalOption())
      .addOption(limitOption())
      .option('--gaps', 'the same as --limit gap')
      .option('--no-suggestion', 'do not look for a maxJump that makes an unbeatable game safe')
      .addOption(
        numberOption('--max-sight <N>', 'the most pipes that a pilot may need to see (default 3)', 'a whole number'),
      )
      .addOption(
        outputOption('--proof <FILE>', 'write the proof that the game is safe, or that its killing run is impassable'),
      )
      .addOption(outputOption('--level <FILE>', 'write the killing run of an unbeatable game'))
      .addOption(outputOption('--svg <FILE>', 'draw the killing run, or the states from which the game is safe'))
      .option('--json', 'print one JSON object')
      .addOption(timeLimitOption('give up after this long'))
      .addHelpText('after', NOTES),

  async run([name], flags, io) {
    const source = sourceName(name!);
    const game = await readGame(name!, io);
    const status = new StatusLine(io.stderr);
    let findings: Findings;
    try {
      findings = examine({ ...game, mapName: game.mapName ?? source }, flags, status.watch(source), io);
    } catch (error) {
      if (!(error instanceof CosmoError)) throw error;
      throw new InputError(
        error.path === 'maxSight' ? error.message.replace('maxSight', '--max-sight') : `${source}: ${error.message}`,
      );
    } finally {
      status.clear();
    }
    const { judgement, unfinished } = findings;
    await print(io, flags.json ? asJson(source, findings) : asText(source, findings, describeDemands(flags, game)));
    return judgement && unfinished.length === 0 ? EXIT_CODES[judgement.verdict] : EXIT.undecided;
  },
};

function limitOption(): Option {
  const option = new Option(`--limit <${LIMITED.join('|')}>`, 'also find how far this number may go; may be repeated');
  return option.argParser((text, earlier: readonly string[] | undefined) => {
    if (LIMITED.includes(text as Limited)) return [...(earlier ?? []), text];
    throw new InputError(`--limit: expected one of ${LIMITED.join(', ')}, found ${JSON.stringify(text)}`);
  });
}

/** Does as much as fits the time limit, the verdict first, and writes the files. */
function examine(game: Game, flags: Flags, onProgress: SearchLimits['onProgress'], io: Io): Findings {
  const options = { maxSight: flags.maxSight, ...demandsOf(flags) };
  const { within, unfinished } = sharing({ onProgress, timeLimitMs: millisecondsOf(flags.timeLimit) });

  const judgement = within('verdict', (limits) => judgeEndless(game, { ...options, ...limits }));
  if (!judgement) return { game, judgement, limits: {}, unfinished };
  const level = judgement.verdict === 'unbeatable' ? judgement.level : undefined;
  const save = (
    file: string | undefined,
    part: string,
    make: (limits: SearchLimits) => object | string | null | undefined,
  ): void => {
    if (file === undefined) return;
    const contents = within(part, make);
    if (contents) writeWhole(file, typeof contents === 'string' ? contents : `${JSON.stringify(contents)}\n`);
    else complain(io, `${file}: not written, since there is no ${part}`);
  };
  save(flags.level, 'killing run', () => level);
  save(flags.proof, 'proof', (limits) =>
    judgement.verdict === 'undecided' ? undefined : (judgement.proof ?? proveImpassable(level!, limits)),
  );
  save(flags.svg, 'picture', (limits) => renderEndlessSvg(game, judgement, limits));

  const found: Findings['limits'] = {};
  for (const name of new Set([...(flags.gaps ? ['gap' as const] : []), ...(flags.limit ?? [])])) {
    within(name === 'gap' ? 'gaps' : `limit of ${name}`, (limits) => {
      const { best, error } = bracket(game, name, { ...options, ...limits });
      found[name] = best;
      if (error) throw error;
    });
  }
  const first =
    level?.pipes.length === 1
      ? within('cause', (limits) => solve(level, { ...demandsOf(flags), ...limits }))
      : undefined;
  const grounded = first?.passable === false && first.pipeIndex === null ? first : undefined;
  const suggest = (limits: SearchLimits): number | null => {
    const largest = found.maxJump?.safeAt ?? 0;
    return largest >= leastJumpOf(game) ? largest : suggestJump(game, { ...options, ...limits });
  };
  const maxJump = level && !grounded && flags.suggestion ? within('suggestion', suggest) : undefined;
  return { game, judgement, grounded, maxJump, limits: found, unfinished };
}

/** The limits of one number, as far as time and memory allow. */
function bracket(game: Game, name: Limited, options: EndlessOptions): { best: GapLimits; error?: UnfinishedLimits } {
  try {
    return { best: limitsOf(game, name, options) };
  } catch (error) {
    if (!exhausted(error)) throw error;
    return { best: (error as UnfinishedLimits).best, error: error as UnfinishedLimits };
  }
}
