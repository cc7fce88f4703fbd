import { parse } from 'node:path';
import { parseLevel } from '@games/cosmo-physics';
import type { Arguments, Command } from './arguments';
import { blaming, readMapFile, sourceName } from './files';
import { complain, EXIT, InputError, type Io, print, printable } from './io';
import { describeFindings, judge, type Question } from './judge';
import { OutputFolder } from './output-folder';
import { StatusLine } from './status-line';
import { warningsFor } from './warnings';

export const solveCommand: Command = {
  summary: 'Say of each level whether it can be passed, and how narrowly',
  files: ['FILE...'],
  flags: {
    fast: 'take any plan instead of the safest',
    json: 'print one JSON object a level, with the plan',
    'svg DIR': 'draw each level into this folder',
    'proof DIR': 'write a proof for each impassable level into this folder',
    'min-margin PX': 'count only flights that keep this margin',
    'min-interval FRAMES': 'count only flights whose bounces are this far apart',
    'time-limit SECONDS': 'give each level at most this long',
  },
  notes: 'Exit code: 2 for bad input; else 3 if time ran out; else 1 if a level is impassable; else 0.',
  run: (args, io) => new SolveRun(args, io).solveFiles(),
};

/** Where a level comes from. */
interface Place {
  readonly file: string;
  readonly index: number;
  readonly isList: boolean;
}

class SolveRun {
  private readonly question: Question;
  private readonly pictures: OutputFolder | undefined;
  private readonly proofs: OutputFolder | undefined;
  private readonly status: StatusLine;
  private readonly exitCodes = new Set<number>();
  private hasReader = true;

  constructor(
    private readonly args: Arguments,
    private readonly io: Io,
  ) {
    this.question = {
      fast: args.has('fast'),
      minMargin: args.number('min-margin'),
      minBounceInterval: args.number('min-interval', 'whole number'),
      timeLimitMs: args.timeLimitMs(),
      wantsSvg: args.has('svg'),
      wantsProof: args.has('proof'),
    };
    const folder = (flag: string, extension: string): OutputFolder | undefined =>
      args.has(flag) ? new OutputFolder(args.text(flag)!, extension) : undefined;
    this.pictures = folder('svg', '.svg');
    this.proofs = folder('proof', '.proof.json');
    this.status = new StatusLine(io.stderr);
  }

  async solveFiles(): Promise<number> {
    for (const file of this.args.files) {
      if (!this.hasReader) break;
      await this.reportingBadInput({ file, index: null }, async () => {
        const { levels, isList } = await readMapFile(file, this.io);
        for (const [index, level] of levels.entries()) {
          if (!this.hasReader) break;
          await this.reportingBadInput({ file, index }, () => this.solveLevel(level, { file, index, isList }));
        }
      });
    }
    return [EXIT.badInput, EXIT.undecided, EXIT.failed].find((code) => this.exitCodes.has(code)) ?? EXIT.ok;
  }

  private async solveLevel(input: unknown, { file, index, isList }: Place): Promise<void> {
    const source = sourceName(file, isList ? index : undefined);
    const level = blaming(source, () => parseLevel(input));
    const { mapName } = level;
    const label = mapName ? `${source} ${mapName}` : source;
    const warnings = warningsFor(level);
    for (const warning of warnings) complain(this.io, `${label}: warning: ${warning}`);

    const findings = judge(level, { ...this.question, onProgress: this.status.watch(label) });
    this.status.clear();
    const { solution, isSafest, shortfall, unfinished } = findings;
    this.exitCodes.add(unfinished.length > 0 ? EXIT.undecided : solution?.passable ? EXIT.ok : EXIT.failed);

    const stem = parse(sourceName(file)).name + (isList ? `-${index}` : '');
    const svg = this.save(this.pictures, stem, findings.svg);
    const proof = this.save(this.proofs, stem, findings.proof);
    if (this.args.has('json')) {
      const verdict = solution?.passable
        ? { ...solution, safest: isSafest }
        : { passable: null, ...solution, shortfall };
      this.hasReader = await print(
        this.io,
        JSON.stringify({ file, index, mapName, ...verdict, svg, proof, warnings, unfinished }),
      );
    } else {
      const written = [svg, proof].filter((path) => path !== undefined).join(' and ');
      this.hasReader = await print(
        this.io,
        printable(`${label}: ${describeFindings(findings)}${written && `; wrote ${written}`}`),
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

  private async reportingBadInput(place: object, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const message = this.noteBadInput(error);
      if (this.args.has('json')) this.hasReader = await print(this.io, JSON.stringify({ ...place, error: message }));
    }
  }

  private noteBadInput(error: unknown): string {
    if (!(error instanceof InputError)) throw error;
    this.exitCodes.add(EXIT.badInput);
    complain(this.io, error.message);
    return error.message;
  }
}
