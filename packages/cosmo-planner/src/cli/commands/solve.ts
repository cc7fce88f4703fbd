import { parse } from 'node:path';
import { parseLevel } from '@games/cosmo-physics';
import { pixelOf } from '../../model/pixel';
import { coveringOf, describeCovering } from '../covering';
import { intervalOption, marginOption } from '../demands';
import { blaming, type MapFile, parseEntry, readMapFile, sourceName } from '../files';
import { complain, EXIT, gravest, InputError, type Io, jsonLine, print, printable, warn } from '../io';
import { describeFindings, judge, type Objective, type Question } from '../judge';
import { OutputFolder } from '../output-folder';
import { declarePlayer, type PlayerFlags, playerOf } from '../player';
import { StatusLine } from '../status-line';
import { millisecondsOf, objectiveOption, outputOption, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags extends PlayerFlags {
  readonly objective?: Objective;
  readonly fast?: true;
  readonly window?: true;
  readonly chance?: true;
  readonly shortfall: boolean;
  readonly json?: true;
  readonly svg?: string;
  readonly proof?: string;
  readonly minMargin?: number;
  readonly minInterval?: number;
  readonly timeLimit?: number;
}

export const solve: Subcommand<Flags> = {
  declare: (program) =>
    declarePlayer(
      program
        .command('solve')
        .description('Say of each level whether it can be passed, and how narrowly')
        .argument('<FILE...>')
        .addOption(objectiveOption('safest').conflicts('fast'))
        .option('--fast', 'take any plan instead of the safest')
        .option('--window', "find how exactly taps must be timed; with --svg, draw each tap's window")
        .option(
          '--chance',
          'find the chance that a player with imperfect timing passes; with --svg, draw where they die',
        ),
    )
      .option('--no-shortfall', 'do not work out how far an impassable level falls short')
      .option('--json', 'print one JSON object a level, with the plan')
      .addOption(outputOption('--svg <DIR>', 'draw each level into this folder'))
      .addOption(outputOption('--proof <DIR>', 'write a proof for each impassable level into this folder'))
      .addOption(marginOption())
      .addOption(intervalOption())
      .addOption(timeLimitOption('give each level at most this long'))
      .addHelpText(
        'after',
        '\nExit code: 2 for bad input; else 3 if time ran out; else 1 if a level is impassable; else 0.',
      ),
  run: (files, flags, io) => new SolveRun(flags, io).solveFiles(files),
};

/** A list with this many bad entries in a row is taken for something other than levels, and left. */
const MOST_BAD_IN_A_ROW = 20;

class SolveRun {
  private readonly question: Question;
  private readonly pictures: OutputFolder | undefined;
  private readonly proofs: OutputFolder | undefined;
  private readonly status: StatusLine;
  private readonly exitCodes = new Set<number>();
  private hasReader = true;

  constructor(
    private readonly flags: Flags,
    private readonly io: Io,
  ) {
    this.question = {
      objective: flags.objective ?? (flags.fast ? 'any' : 'safest'),
      minMargin: flags.minMargin,
      minBounceInterval: flags.minInterval,
      timeLimitMs: millisecondsOf(flags.timeLimit),
      wantsShortfall: flags.shortfall,
      wantsWindow: flags.window ?? false,
      wantsChance: flags.chance ?? flags.precision !== undefined,
      player: playerOf(flags),
      wantsSvg: flags.svg !== undefined,
      wantsProof: flags.proof !== undefined,
    };
    this.pictures = flags.svg === undefined ? undefined : new OutputFolder(flags.svg, '.svg');
    this.proofs = flags.proof === undefined ? undefined : new OutputFolder(flags.proof, '.proof.json');
    this.status = new StatusLine(io.stderr);
  }

  async solveFiles(files: readonly string[]): Promise<number> {
    for (const file of files) {
      if (!this.hasReader) break;
      await this.reportingBadInput({ file, index: null }, () => this.solveFile(file));
    }
    return gravest(this.exitCodes);
  }

  private async solveFile(file: string): Promise<void> {
    const contents = await readMapFile(file, this.io);
    const count = contents.levels.length;
    for (let index = 0, badInARow = 0; index < count && this.hasReader; index++) {
      if (badInARow === MOST_BAD_IN_A_ROW) {
        throw new InputError(
          `${sourceName(file)}: ${badInARow} bad levels in a row; the last ${count - index} were not read`,
        );
      }
      const isGood = await this.reportingBadInput({ file, index }, () => this.solveLevel(file, index, contents));
      badInARow = isGood ? 0 : badInARow + 1;
    }
  }

  private async solveLevel(file: string, index: number, { levels, isList }: MapFile): Promise<void> {
    const source = sourceName(file, isList ? index : undefined);
    const { parsed: level, warnings } = parseEntry(parseLevel, levels[index], source, this.io);
    const { mapName } = level;
    const label = mapName ? `${source} ${mapName}` : source;
    warn(this.io, label, warnings);

    const findings = blaming(source, () =>
      this.status.during(label, (onProgress) => judge(level, { ...this.question, onProgress })),
    );
    const { solution, meets, shortfall, window, chance, unfinished } = findings;
    const covering = solution && coveringOf(level, solution.passable);
    this.exitCodes.add(unfinished.length > 0 ? EXIT.undecided : solution?.passable ? EXIT.ok : EXIT.failed);

    const stem = parse(sourceName(file)).name + (isList ? `-${index}` : '');
    const svg = this.save(this.pictures, stem, findings.svg);
    const proof = this.save(this.proofs, stem, findings.proof);
    if (this.flags.json) {
      const verdict = solution?.passable
        ? {
            ...solution,
            safest: meets === 'safest',
            ...(this.flags.objective === 'fewest' && { fewest: meets === 'fewest' }),
          }
        : { passable: null, ...solution, shortfall };
      this.hasReader = await print(
        this.io,
        jsonLine({ file, index, mapName, ...verdict, window, ...chance, covering, svg, proof, warnings, unfinished }),
      );
    } else {
      const written = [svg, proof].filter((path) => path !== undefined).join(' and ');
      this.hasReader = await print(
        this.io,
        printable(
          `${label}: ${describeFindings(findings, pixelOf(level))}${describeCovering(covering)}${written && `; wrote ${written}`}`,
        ),
      );
    }
  }

  /** A file that cannot be written does not hide the verdict. */
  private save(folder: OutputFolder | undefined, stem: string, contents: string | undefined): string | undefined {
    try {
      return contents && folder?.write(stem, contents);
    } catch (error) {
      this.noteBadInput(error);
      return undefined;
    }
  }

  /** Gives whether the input was good. */
  private async reportingBadInput(place: object, work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      const message = this.noteBadInput(error);
      if (this.flags.json) this.hasReader = await print(this.io, JSON.stringify({ ...place, error: message }));
      return false;
    }
  }

  private noteBadInput(error: unknown): string {
    if (!(error instanceof InputError)) throw error;
    this.exitCodes.add(EXIT.badInput);
    complain(this.io, error.message);
    return error.message;
  }
}
