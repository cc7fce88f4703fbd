import { Option } from 'commander';
import { parse } from 'node:path';
import { parseLevel } from '@games/cosmo-physics';
import { pixelOf } from '../../model/pixel';
import type { PlayerOptions } from '../../people';
import { coveringOf, describeCovering } from '../covering';
import { type MapFile, parseEntry, readMapFile, sourceName } from '../files';
import { complain, EXIT, gravest, InputError, type Io, jsonLine, print, printable, warn } from '../io';
import { describeFindings, judge, type SolveFlags } from '../solve-findings';
import { OutputFolder } from '../output-folder';
import { playerOf, playerOptions } from '../player';
import { searching } from '../searching';
import {
  demandOptions,
  jsonOption,
  objectiveOption,
  outputOption,
  type Subcommand,
  timeLimitOption,
} from '../subcommand';

const NOTES = '\nExit code: 2 for bad input; else 3 if time ran out; else 1 if a level is impassable; else 0.';

export const solve: Subcommand<SolveFlags> = {
  usage: 'solve <FILE...>',
  summary: 'Say of each level whether it can be passed, and how narrowly',
  options: () => [
    objectiveOption('safest').conflicts('fast'),
    new Option('--fast', 'the same as --objective any'),
    new Option('--window', "find how exactly taps must be timed; with --svg, draw each tap's window"),
    new Option('--chance', 'find the chance that people pass; with --svg, draw where they die'),
    ...playerOptions(),
    new Option('--no-shortfall', 'do not work out how far an impassable level falls short'),
    jsonOption('print one JSON object a level, with the plan'),
    outputOption('--svg <DIR>', 'draw each level into this folder'),
    outputOption('--proof <DIR>', 'write a proof for each impassable level into this folder'),
    ...demandOptions(),
    timeLimitOption('give each level at most this long'),
  ],
  notes: NOTES,

  run: (files, flags, io) => new SolveRun(flags, io).solveFiles(files),
};

/** A list with this many bad entries in a row is taken for something other than levels, and left. */
const MOST_BAD_IN_A_ROW = 20;

class SolveRun {
  private readonly player: PlayerOptions;
  private readonly pictures: OutputFolder | undefined;
  private readonly proofs: OutputFolder | undefined;
  private readonly exitCodes = new Set<number>();
  private hasReader = true;

  constructor(
    private readonly flags: SolveFlags,
    private readonly io: Io,
  ) {
    this.player = playerOf(flags);
    this.pictures = flags.svg === undefined ? undefined : new OutputFolder(flags.svg, '.svg');
    this.proofs = flags.proof === undefined ? undefined : new OutputFolder(flags.proof, '.proof.json');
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

    const findings = searching(label, this.flags.timeLimit, this.io, (time) =>
      judge(level, this.flags, this.player, time),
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
