import { readJson } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { verifyEndless } from '../../endless';
import { type SearchLimits, verifyProof } from '../../index';
import { ENDLESS_FORMAT, parseEndlessProof } from '../../proof/endless-format';
import { Budget } from '../../input/budget';
import { parseProof } from '../../proof/format';
import { coveringOf, describeCovering } from '../covering';
import { type DemandFlags, demandsOf, describeDemands, intervalOption, marginOption } from '../demands';
import { blaming, checkLevel, isGame, readBytes, readEntry, sourceName } from '../files';
import { findGame, readGame } from '../game';
import { EXIT, InputError, type Io, print } from '../io';
import { exhausted } from '../limits';
import { indexOption, millisecondsOf, type Subcommand, timeLimitOption } from '../subcommand';

interface Flags extends DemandFlags {
  readonly index?: number;
  readonly timeLimit?: number;
}

/** What a proof is said to show, and the check of that. */
interface Claim {
  readonly subject: string;
  readonly verdict: string;
  readonly caveat?: string;
  readonly holds: (limits: SearchLimits) => boolean;
}

const NOTES = `
For a proof of safety, give the game, by its name or file, in place of LEVEL.
Exit code: 0 if the proof holds, 1 if not, 2 for bad input, 3 if out of time or memory.`;

export const verify: Subcommand<Flags> = {
  declare: (program) =>
    program
      .command('verify')
      .description('Check a proof that a level is impassable, or that an endless game is safe')
      .argument('<LEVEL>')
      .argument('<PROOF>')
      .addOption(indexOption())
      .addOption(marginOption('the game must be safe with this margin'))
      .addOption(intervalOption('the game must be safe with bounces this far apart'))
      .addOption(timeLimitOption('give up after this long'))
      .addHelpText('after', NOTES),

  async run(files, flags, io) {
    const [file, proofFile] = files as [string, string];
    let claim: Claim;
    let isValid: boolean;
    try {
      claim = await readClaim(file, proofFile, flags, io);
      isValid = claim.holds({ timeLimitMs: millisecondsOf(flags.timeLimit) });
    } catch (error) {
      const cause = exhausted(error);
      if (!cause) throw error;
      await print(io, `undecided: out of ${cause}`);
      return EXIT.undecided;
    }
    const { subject, verdict, caveat = '' } = claim;
    await print(
      io,
      isValid
        ? `valid: the ${subject} is ${verdict}${caveat}`
        : `invalid: the proof does not show that this ${subject} is ${verdict}`,
    );
    return isValid ? EXIT.ok : EXIT.failed;
  },
};

/** To a verifier a damaged proof is merely false, but here it is bad input. */
async function readClaim(file: string, proofFile: string, flags: Flags, io: Io): Promise<Claim> {
  const bytes = await readBytes(proofFile, io);
  const proof = blaming(sourceName(proofFile), () => readJson(bytes));
  if ((proof as { format?: unknown } | null)?.format === ENDLESS_FORMAT) {
    const game = await readGame(file, io);
    blaming(sourceName(proofFile), () => parseEndlessProof(proof));
    return {
      subject: 'game',
      verdict: `safe${describeDemands(flags, game)}`,
      holds: (limits) => verifyEndless(game, proof, { ...demandsOf(flags), ...limits }),
    };
  }
  const { input, source } = await (Object.hasOwn(games, file) ? findGame : readEntry)(file, flags.index, io);
  blaming(sourceName(proofFile), () => parseProof(proof, new Budget({ timeLimitMs: millisecondsOf(flags.timeLimit) })));
  if (isGame(input)) {
    const cure = 'give the killing run that cosmo endless --level FILE writes';
    throw new InputError(`${source}: expected the level that this proof is about, found an endless game: ${cure}`);
  }
  const level = checkLevel(input, source, io);
  const caveat = describeCovering(coveringOf(level, false));
  return { subject: 'level', verdict: 'impassable', caveat, holds: (limits) => verifyProof(level, proof, limits) };
}
