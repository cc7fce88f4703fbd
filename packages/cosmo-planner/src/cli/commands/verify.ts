import { type Game, type Level, parseGame, parseLevel, readJson } from '@games/cosmo-physics';
import { verifyEndless } from '../../endless';
import { type SearchLimits, verifyProof } from '../../index';
import { ENDLESS_FORMAT, parseEndlessProof } from '../../proof/endless-format';
import { Budget } from '../../input/budget';
import { parseProof } from '../../proof/format';
import { coveringOf, describeCovering } from '../covering';
import { checkEntry, isGame, readEntry } from '../entries';
import { readFile, sourceName } from '../files';
import { EXIT, InputError } from '../io';
import { demandsOf, describeDemands, searching } from '../searching';
import type { Subcommand } from '../subcommand';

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
    const proof = await readFile(proofFile, io, readJson);
    const isEndless = (proof as { format?: unknown } | null)?.format === ENDLESS_FORMAT;
    const entry = await readEntry(file, io, flags.index);
    if (!isEndless && isGame(entry.input)) {
      const cure = 'give the killing run that cosmo endless --level FILE writes';
      throw new InputError(
        `${entry.source}: expected the level that this proof is about, found an endless game: ${cure}`,
      );
    }
    const about = checkEntry<Level | Game>(isEndless ? parseGame : parseLevel, entry, io);
    const [subject, verdict] =
      'endless' in about ? ['game', `safe${describeDemands(flags, about)}`] : ['level', 'impassable'];
    const covering = isEndless ? undefined : coveringOf(about, false);
    // To a verifier a damaged proof is merely false, but here it is bad input.
    const holds = (limits: SearchLimits): boolean => {
      if ('endless' in about) return verifyEndless(about, parseEndlessProof(proof), { ...demandsOf(flags), ...limits });
      parseProof(proof, new Budget(limits));
      return verifyProof(about, proof, limits);
    };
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
