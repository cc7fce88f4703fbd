import { compareTrace, CosmoError, type LevelInput, parseLevel, readJson } from '@games/cosmo-physics';
import { generateLevel } from '../generate';
import { parseWithoutPipes } from '../pipeless-level';
import type { PilotOptions } from '../pilot/make-plan';
import { createPilot } from '../pilot/pilot';
import { parseProof } from '../proof/format';
import { verifyProof } from '../proof/verify';
import type { Command } from './arguments';
import { readJsonFile, readOneLevel } from './files';
import { EXIT, inputLines, print } from './io';
import { solveCommand } from './solve-command';

const INDEX_FLAG = { 'index N': 'which level of a list, counted from 0' };

const verify: Command = {
  summary: 'Check a proof that a level is impassable',
  files: ['LEVEL', 'PROOF'],
  flags: INDEX_FLAG,
  notes: 'Exit code: 0 if the proof holds, 1 if not, 2 for bad input.',
  async run(args, io) {
    const [levelFile, proofFile] = args.files as [string, string];
    const level = await readOneLevel(levelFile, args, io, parseLevel);
    const holds = verifyProof(level, await readJsonFile(proofFile, io, parseProof));
    await print(
      io,
      holds ? 'valid: the level is impassable' : 'invalid: the proof does not show that this level is impassable',
    );
    return holds ? EXIT.ok : EXIT.failed;
  },
};

const compare: Command = {
  summary: 'Find the first frame in which a recorded run and the model differ',
  files: ['LEVEL', 'TRACE'],
  flags: INDEX_FLAG,
  notes:
    'TRACE lists { x, y, velocity, bounce } before each frame.\nExit code: 0 if they agree, 1 if not, 2 for bad input.',
  async run(args, io) {
    const [levelFile, traceFile] = args.files as [string, string];
    const level = await readOneLevel(levelFile, args, io, parseLevel);
    const difference = await readJsonFile(traceFile, io, (trace) => compareTrace(level, trace));
    if (!difference) {
      await print(io, 'identical: the model and the recorded run agree in every frame');
      return EXIT.ok;
    }
    const { frame, field, expected, found } = difference;
    await print(
      io,
      `frame ${frame}: ${field} is ${JSON.stringify(expected)} in the model and ${JSON.stringify(found)} in the recorded run`,
    );
    return EXIT.failed;
  },
};

const generate: Command = {
  summary: 'Print a passable level with a chosen best margin',
  files: [],
  flags: {
    'seed N': 'the same seed gives the same level (default 1)',
    'pipes N': 'how many pipes (default 10)',
    'margin PX': 'the margin of the safest flight (default 5)',
    'spacing PX': 'from one pipe to the next (default: it varies)',
    'base LEVEL': 'take the physics, screen and start from this file',
    ...INDEX_FLAG,
  },
  async run(args, io) {
    const baseFile = args.text('base');
    const level = generateLevel({
      seed: args.signed('seed') ?? 1,
      pipes: args.number('pipes', 'whole number') ?? 10,
      margin: args.number('margin') ?? 5,
      spacing: args.number('spacing'),
      base: baseFile === undefined ? undefined : await readOneLevel(baseFile, args, io, parseWithoutPipes),
    });
    await print(io, JSON.stringify(level, null, 2));
    return EXIT.ok;
  },
};

const pilot: Command = {
  summary: 'Fly for a game in another language, over standard input and output',
  files: [],
  flags: {
    'objective any|safest': 'which flight to take (default any)',
    'partial-map': 'the pipes are only those in sight',
    'time-limit SECONDS': 'answer each line within about this long',
  },
  notes: 'Each line of params gets one line back: {"shouldBounce":true}, {"shouldBounce":false} or {"error":"..."}.',
  async run(args, io) {
    const shouldBounce = createPilot({
      objective: args.text('objective') as PilotOptions['objective'],
      partialMap: args.has('partial-map'),
      timeLimitMs: args.timeLimitMs(),
    });
    const replyTo = (line: string): object => {
      try {
        return { shouldBounce: shouldBounce(readJson(line) as LevelInput) };
      } catch (error) {
        if (error instanceof CosmoError) return { error: error.message };
        throw error;
      }
    };
    for await (const line of inputLines(io)) {
      if (!(await print(io, JSON.stringify(replyTo(line))))) break;
    }
    return EXIT.ok;
  },
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({ solve: solveCommand, verify, compare, generate, pilot }),
);
