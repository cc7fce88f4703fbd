import type { Game } from '@games/cosmo-physics';
import { judgeEndless, limitsOf } from '../../endless';
import { cureOf } from '../../endless/cures';
import { DEFAULT_SIGHT } from '../../endless/judge';
import { proveImpassable, type SearchLimits, solve } from '../../index';
import { TimeShare, USUAL_SECONDS } from '../../input/time-share';
import { turnDial, widestJump, withoutRamp } from '../../model/dials';
import { renderEndlessSvg } from '../../svg';
import { asJson, asText, type Findings } from '../endless-findings';
import { readGame } from '../entries';
import { sourceName } from '../files';
import { EXIT, EXIT_BY_VERDICT, type Io } from '../io';
import { save } from '../output';
import { demandsOf, describeDemands, searching } from '../searching';
import type { Flags, Subcommand } from '../subcommand';

/** Nobody asked for the suggestion, so the verdict waits no longer for it. */
const SUGGESTING_MS = 20_000;

export const endless: Subcommand = {
  usage: 'endless <GAME>',
  summary: 'Tell whether a game that draws pipes for ever can always be beaten',
  options: {
    '--limit <NAME>': 'also find how far this number may go; may be repeated',
    '--gaps': 'the same as --limit gap',
    '--no-suggestion': 'do not look for a maxJump that makes an unbeatable game safe',
    '--max-sight <N>': `the most pipes that a pilot may need to see, ${DEFAULT_SIGHT} by default`,
    '--proof <FILE>': 'write the proof that the game is safe, or that its killing run is impassable',
    '--level <FILE>': 'write the killing run of an unbeatable game',
    '--svg <FILE>': 'draw the killing run, or the states from which the game is safe',
    '--time-limit <SECONDS>': `give up after this long (default ${USUAL_SECONDS} with --limit)`,
  },
  shares: ['demands', 'json'],
  notes: `
GAME is a name from cosmo games, or a file. To check a proof: cosmo verify GAME PROOF, or for an unbeatable game
cosmo verify LEVEL PROOF, with the file from --level.
Exit code: 0 if safe, 1 if unbeatable, 2 for bad input, 3 if undecided or out of time or memory.`,

  async run([name], flags, io) {
    const source = sourceName(name!);
    const game = await readGame(name!, io);
    const seconds = flags.timeLimit ?? (flags.gaps || flags.limit ? USUAL_SECONDS : undefined);
    const named = { ...game, mapName: game.mapName ?? source };
    const findings = searching(source, seconds, io, (time) => examine(named, flags, time, io));
    const { judgement, unfinished } = findings;
    return {
      text: asText(source, findings, describeDemands(flags, game)),
      json: asJson(source, findings),
      exitCode: judgement && unfinished.length === 0 ? EXIT_BY_VERDICT[judgement.verdict] : EXIT.undecided,
    };
  },
};

/** Does as much as fits the time limit, the verdict first, and writes the files. */
function examine(game: Game, flags: Flags, time: TimeShare, io: Io): Findings {
  const options = { maxSight: flags.maxSight, ...demandsOf(flags) };
  const { unfinished } = time;
  const judgement = time.within('verdict', (limits) => judgeEndless(game, { ...options, ...limits }));
  if (!judgement) return { game, judgement, limits: {}, unfinished };
  const level = judgement.verdict === 'unbeatable' ? judgement.level : undefined;
  const proofOf = (limits: SearchLimits): object | null | undefined =>
    judgement.verdict === 'undecided' ? undefined : (judgement.proof ?? proveImpassable(level!, limits));
  const asFile = (value: object | null | undefined): string | null | undefined => value && `${JSON.stringify(value)}\n`;
  save(flags.level, io, 'there is no killing run', () => asFile(level));
  save(flags.proof, io, 'there is no proof', () => asFile(time.within('proof', proofOf)));
  const draw = (limits: SearchLimits): string => renderEndlessSvg(game, judgement, limits);
  save(flags.svg, io, 'there is no picture', () => time.within('picture', draw));

  const found: Findings['limits'] = {};
  for (const name of new Set([...(flags.gaps ? ['gap' as const] : []), ...(flags.limit ?? [])])) {
    const best = time.within(`limit of ${name}`, (limits) => limitsOf(game, name, { ...options, ...limits }));
    if (best) found[name] = best;
  }
  const first =
    level?.pipes.length === 1 && time.within('cause', (limits) => solve(level, { ...demandsOf(flags), ...limits }));
  const grounded = first && !first.passable && first.pipeIndex === null ? first : undefined;
  if (!level || grounded || !flags.suggestion) return { game, judgement, grounded, limits: found, unfinished };
  const { timeLimitMs = Infinity, onProgress } = time.limits();
  const spare = new TimeShare({ timeLimitMs: Math.min(timeLimitMs, SUGGESTING_MS), onProgress });
  const unlimited = turnDial(withoutRamp(game, 'maxJump'), 'maxJump', widestJump(game));
  const cure = spare.within('suggestion', (limits) => cureOf(unlimited, 'maxJump', { ...options, ...limits }));
  return { game, judgement, maxJump: cure?.value ?? null, limits: found, unfinished };
}
