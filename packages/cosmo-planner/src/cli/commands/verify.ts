import { parseLevel, readJson } from '@games/cosmo-physics';
import { verifyEndless } from '../../endless';
import { type SearchLimits, verifyProof } from '../../index';
import { ENDLESS_FORMAT, parseEndlessProof } from '../../proof/endless-format';
import { Budget } from '../../input/budget';
import { parseProof } from '../../proof/format';
import { type Covering, coveringOf, describeCovering } from '../covering';
import { checkEntry, isGame, readEntry, readGame } from '../entries';
import { blaming, readFile, sourceName } from '../files';
import { EXIT, InputError, type Io } from '../io';
import { demandsOf, describeDemands, searching } from '../searching';
import type { Flags, Subcommand } from '../subcommand';

/** What a proof is said to show, and the check of that. */
interface Claim {
  readonly subject: string;
  readonly verdict: string;
  readonly covering?: Covering | undefined;
  readonly holds: (limits: SearchLimits) => boolean;
}

export const verify: Subcommand = {
  usage: 'verify <LEVEL> <PROOF>',
  summary: 'Check a proof that a level is impassable, or that an endless game is safe',
  shares: ['index', 'demands', 'json', 'time'],
  notes: `
For a proof of safety, give the game, by its name or file, in place of LEVEL. It must be safe for flights that keep
--min-margin and --min-interval.
Exit code: 0 if the proof holds, 1 if not, 2 for bad input, 3 if out of time or memory.`,

  async run(files, flags, io) {
    const [file, proofFile] = files as [string, string];
    const { subject, verdict, covering, holds } = await readClaim(file, proofFile, flags, io);
    return searching(sourceName(proofFile), flags.timeLimit, io, (time) => {
      const valid = time.within('proof', holds) ?? null;
      const json = { valid, subject, verdict, covering, unfinished: time.unfinished };
      if (valid === null) return { text: `undecided: ${time.unfinished.join()}`, json, exitCode: EXIT.undecided };
      return valid
        ? { text: `valid: the ${subject} is ${verdict}${describeCovering(covering)}`, json, exitCode: EXIT.ok }
        : { text: `invalid: the proof does not show that this ${subject} is ${verdict}`, json, exitCode: EXIT.failed };
    });
  },
};

/** To a verifier a damaged proof is merely false, but here it is bad input. */
async function readClaim(file: string, proofFile: string, flags: Flags, io: Io): Promise<Claim> {
  const proof = await readFile(proofFile, io, readJson);
  if ((proof as { format?: unknown } | null)?.format === ENDLESS_FORMAT) {
    const game = await readGame(file, io);
    blaming(sourceName(proofFile), () => parseEndlessProof(proof));
    return {
      subject: 'game',
      verdict: `safe${describeDemands(flags, game)}`,
      holds: (limits) => verifyEndless(game, proof, { ...demandsOf(flags), ...limits }),
    };
  }
  const { input, source } = await readEntry(file, io, flags.index);
  if (isGame(input)) {
    const cure = 'give the killing run that cosmo endless --level FILE writes';
    throw new InputError(`${source}: expected the level that this proof is about, found an endless game: ${cure}`);
  }
  const level = checkEntry(parseLevel, { input, source }, io);
  const holds = (limits: SearchLimits): boolean => {
    parseProof(proof, new Budget(limits));
    return verifyProof(level, proof, limits);
  };
  return { subject: 'level', verdict: 'impassable', covering: coveringOf(level, false), holds };
}
