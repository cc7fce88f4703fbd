import { parse } from 'node:path';
import { parseLevel } from '@games/cosmo-physics';
import { pixelOf } from '../../model/pixel';
import type { PlayerOptions } from '../../people';
import { coveringOf, describeCovering } from '../covering';
import { type Entry, parseEntry, readEntries } from '../entries';
import { sourceName } from '../files';
import { complain, EXIT, gravest, InputError, type Io, jsonLine, print, printable, warn } from '../io';
import { folderWriter } from '../output';
import { describeFindings, type Findings, judge } from '../solve-findings';
import { playerOf } from '../player';
import { searching } from '../searching';
import type { Flags, Subcommand } from '../subcommand';

/** A list with this many bad entries in a row is taken for something other than levels, and left. */
const MOST_BAD_IN_A_ROW = 20;

export const solve: Subcommand = {
  usage: 'solve <FILE...>',
  summary: 'Say of each level whether it can be passed, and how narrowly',
  options: {
    '--objective <NAME>': 'which flight to take, safest by default',
    '--fast': 'the same as --objective any',
    '--window': "find how exactly taps must be timed; with --svg, draw each tap's window",
    '--chance': 'find the chance that people pass; with --svg, draw where they die',
    '--no-shortfall': 'do not work out how far an impassable level falls short',
    '--json': 'print one JSON object a level, with the plan',
    '--svg <DIR>': 'draw each level into this folder',
    '--proof <DIR>': 'write a proof for each impassable level into this folder',
    '--time-limit <SECONDS>': 'give each level at most this long',
  },
  shares: ['player', 'control', 'demands'],
  notes: '\nExit code: 2 for bad input; else 3 if time ran out; else 1 if a level is impassable; else 0.',

  run: (files, flags, io) => new SolveRun(flags, io).solveFiles(files),
};

class SolveRun {
  private readonly player: PlayerOptions;
  private readonly writers: Record<'svg' | 'proof', ReturnType<typeof folderWriter> | undefined>;
  private readonly exitCodes = new Set<number>();
  private hasReader = true;

  constructor(
    private readonly flags: Flags,
    private readonly io: Io,
  ) {
    this.player = playerOf(flags);
    this.writers = {
      svg: flags.svg === undefined ? undefined : folderWriter(flags.svg, '.svg'),
      proof: flags.proof === undefined ? undefined : folderWriter(flags.proof, '.proof.json'),
    };
  }

  async solveFiles(files: readonly string[]): Promise<number> {
    for (const file of files) {
      if (this.hasReader)
        await this.solveFile(file).catch((error: unknown) => this.report(error, { file, index: null }));
    }
    return gravest(this.exitCodes);
  }

  private async solveFile(file: string): Promise<void> {
    const entries = await readEntries(file, this.io);
    for (let index = 0, badInARow = 0; index < entries.length && this.hasReader; index++) {
      if (badInARow === MOST_BAD_IN_A_ROW) {
        const left = entries.length - index;
        throw new InputError(`${sourceName(file)}: ${badInARow} bad levels in a row; the last ${left} were not read`);
      }
      try {
        this.hasReader = await print(this.io, this.solveLevel(entries[index]!, file, index));
        badInARow = 0;
      } catch (error) {
        await this.report(error, { file, index });
        badInARow++;
      }
    }
  }

  /** Gives the line to print. */
  private solveLevel(entry: Entry, file: string, index: number): string {
    const { flags, io } = this;
    const { parsed: level, warnings } = parseEntry(parseLevel, entry, io);
    const { mapName } = level;
    const label = mapName ? `${entry.source} ${mapName}` : entry.source;
    warn(io, label, warnings);

    const findings = searching(label, flags.timeLimit, io, (time) => judge(level, flags, this.player, time));
    const { solution, meets, shortfall, window, chance, unfinished } = findings;
    const covering = solution && coveringOf(level, solution.passable);
    this.exitCodes.add(unfinished.length > 0 ? EXIT.undecided : solution?.passable ? EXIT.ok : EXIT.failed);

    const stem = parse(sourceName(file)).name + (entry.source === sourceName(file) ? '' : `-${index}`);
    const [svg, proof] = [this.save('svg', stem, findings), this.save('proof', stem, findings)];
    if (flags.json) {
      const met = { safest: meets === 'safest', ...(flags.objective === 'fewest' && { fewest: meets === 'fewest' }) };
      const verdict = solution?.passable ? { ...solution, ...met } : { passable: null, ...solution, shortfall };
      return jsonLine({
        file,
        index,
        mapName,
        ...verdict,
        window,
        ...chance,
        covering,
        svg,
        proof,
        warnings,
        unfinished,
      });
    }
    const written = [svg, proof].filter((path) => path !== undefined).join(' and ');
    const text = `${describeFindings(findings, pixelOf(level))}${describeCovering(covering)}`;
    return printable(`${label}: ${text}${written && `; wrote ${written}`}`);
  }

  /** A file that cannot be written does not hide the verdict. */
  private save(kind: 'svg' | 'proof', stem: string, { [kind]: contents }: Findings): string | undefined {
    try {
      return contents && this.writers[kind]?.(stem, contents);
    } catch (error) {
      this.noteBadInput(error);
      return undefined;
    }
  }

  private async report(error: unknown, place: object): Promise<void> {
    const message = this.noteBadInput(error);
    if (this.flags.json) this.hasReader = await print(this.io, JSON.stringify({ ...place, error: message }));
  }

  private noteBadInput(error: unknown): string {
    if (!(error instanceof InputError)) throw error;
    this.exitCodes.add(EXIT.badInput);
    complain(this.io, error.message);
    return error.message;
  }
}
