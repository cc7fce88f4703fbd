import { CosmoError, type Game } from '@games/cosmo-physics';
import { type GapLimits, gapLimits, judgeEndless, type Judgement } from '../../endless';
import { describeJudgement, describeLimits } from '../../endless/describe';
import { proveImpassable, type SearchLimits } from '../../index';
import { renderEndlessSvg } from '../../svg';
import { type Covering, coveringOf, describeCovering } from '../covering';
import { sourceName } from '../files';
import { readGame } from '../game';
import { complain, EXIT, InputError, type Io, print, printable } from '../io';
import { sharing } from '../limits';
import { writeWhole } from '../output-folder';
import { StatusLine } from '../status-line';
import { millisecondsOf, numberOption, outputOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags {
  readonly gaps?: true;
  readonly maxSight?: number;
  readonly proof?: string;
  readonly level?: string;
  readonly svg?: string;
  readonly json?: true;
  readonly timeLimit?: number;
}

/** All that was found out about a game. What is missing was not asked for, or is listed in `unfinished`. */
interface Findings {
  readonly judgement: Judgement | undefined;
  readonly gaps: GapLimits | undefined;
  /** The parts that ran out of time or memory, each with its cause. */
  readonly unfinished: readonly string[];
}

const EXIT_CODES = { safe: EXIT.ok, unbeatable: EXIT.failed, undecided: EXIT.undecided };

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
      .option('--gaps', 'also find how small the gap may be')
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
    const isDecided = judgement !== undefined && judgement.verdict !== 'undecided';
    const covering = isDecided ? coveringOf(game, judgement.verdict === 'safe') : undefined;
    await print(io, (flags.json ? asJson : asText)(source, findings, covering));
    return judgement && unfinished.length === 0 ? EXIT_CODES[judgement.verdict] : EXIT.undecided;
  },
};

/** Does as much as fits the time limit, the verdict first, and writes the files. */
function examine(game: Game, flags: Flags, onProgress: SearchLimits['onProgress'], io: Io): Findings {
  const { maxSight } = flags;
  const { within, unfinished } = sharing({ onProgress, timeLimitMs: millisecondsOf(flags.timeLimit) });

  const judgement = within('verdict', (limits) => judgeEndless(game, { maxSight, ...limits }));
  if (!judgement) return { judgement, gaps: undefined, unfinished };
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
    judgement.verdict === 'safe' ? judgement.proof : level && proveImpassable(level, limits),
  );
  save(flags.svg, 'picture', (limits) => renderEndlessSvg(game, judgement, limits));
  const gaps = flags.gaps && within('gaps', (limits) => gapLimits(game, { maxSight, ...limits }));
  return { judgement, gaps, unfinished };
}

function asText(source: string, { judgement, gaps, unfinished }: Findings, covering: Covering | undefined): string {
  const verdict = [judgement ? describeJudgement(judgement) : 'undecided', ...unfinished].join(', ');
  const pipes = judgement?.verdict === 'unbeatable' ? judgement.level.pipes : [];
  return [
    `${printable(source)}: ${verdict}${describeCovering(covering)}`,
    ...pipes.map(({ position, topHeight, gap }) => `  position ${position}, topHeight ${topHeight}, gap ${gap}`),
    ...(gaps ? [describeLimits('gap', gaps)] : []),
  ].join('\n');
}

function asJson(source: string, { judgement, gaps, unfinished }: Findings, covering: Covering | undefined): string {
  const found = { ...(judgement ?? { verdict: 'undecided' }), proof: undefined };
  return JSON.stringify({ source, ...found, ...gaps, covering, ...(unfinished.length > 0 && { unfinished }) });
}
