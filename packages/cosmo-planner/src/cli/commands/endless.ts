import type { Game } from '@games/cosmo-physics';
import { Option } from 'commander';
import { judgeEndless, limitsOf } from '../../endless';
import type { Limited } from '../../endless/bracket';
import { cureOf } from '../../endless/cures';
import { DEFAULT_SIGHT } from '../../endless/judge';
import { proveImpassable, type SearchLimits, solve } from '../../index';
import { TimeShare, USUAL_SECONDS } from '../../input/time-share';
import { turnDial, widestJump, withoutRamp } from '../../model/dials';
import { MAX_SIGHT } from '../../proof/endless-format';
import { renderEndlessSvg } from '../../svg';
import { asJson, asText, type Findings } from '../endless-findings';
import { sourceName } from '../files';
import { readGame } from '../game';
import { complain, EXIT, EXIT_BY_VERDICT, type Io } from '../io';
import { writeWhole } from '../output-folder';
import { demandsOf, describeDemands, searching } from '../searching';
import {
  type CommonFlags,
  demandOptions,
  jsonOption,
  outputOption,
  type Subcommand,
  timeLimitOption,
} from '../subcommand';

interface Flags extends CommonFlags {
  readonly gaps?: true;
  readonly limit?: readonly Limited[];
  readonly suggestion?: boolean;
  readonly maxSight?: string;
  readonly proof?: string;
  readonly level?: string;
  readonly svg?: string;
}

/** Nobody asked for the suggestion, so the verdict waits no longer for it. */
const SUGGESTING_MS = 20_000;

const SIGHTS = Array.from({ length: MAX_SIGHT }, (_, index) => String(index + 1));

const NOTES = `
GAME is a name from cosmo games, or a file. To check a proof: cosmo verify GAME PROOF, or for an unbeatable game
cosmo verify LEVEL PROOF, with the file from --level.
Exit code: 0 if safe, 1 if unbeatable, 2 for bad input, 3 if undecided or out of time or memory.`;

export const endless: Subcommand<Flags> = {
  usage: 'endless <GAME>',
  summary: 'Tell whether a game that draws pipes for ever can always be beaten',
  options: () => [
    ...demandOptions(),
    limitOption(),
    new Option('--gaps', 'the same as --limit gap'),
    new Option('--no-suggestion', 'do not look for a maxJump that makes an unbeatable game safe'),
    new Option('--max-sight <N>', 'the most pipes that a pilot may need to see, 3 by default').choices(SIGHTS),
    outputOption('--proof <FILE>', 'write the proof that the game is safe, or that its killing run is impassable'),
    outputOption('--level <FILE>', 'write the killing run of an unbeatable game'),
    outputOption('--svg <FILE>', 'draw the killing run, or the states from which the game is safe'),
    jsonOption(),
    timeLimitOption(`give up after this long (default ${USUAL_SECONDS} with --limit)`),
  ],
  notes: NOTES,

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

function limitOption(): Option {
  const option = new Option('--limit <NAME>', 'also find how far this number may go; may be repeated');
  const one = option.choices(['gap', 'spacing', 'maxJump']).parseArg!;
  return option.argParser((text, earlier: readonly string[] | undefined) => [...(earlier ?? []), one(text, '')]);
}

/** Does as much as fits the time limit, the verdict first, and writes the files. */
function examine(game: Game, flags: Flags, time: TimeShare, io: Io): Findings {
  const options = { maxSight: Number(flags.maxSight ?? DEFAULT_SIGHT), ...demandsOf(flags) };
  const { unfinished } = time;
  const judgement = time.within('verdict', (limits) => judgeEndless(game, { ...options, ...limits }));
  if (!judgement) return { game, judgement, limits: {}, unfinished };
  const level = judgement.verdict === 'unbeatable' ? judgement.level : undefined;
  const save = (
    file: string | undefined,
    part: string,
    make: (limits: SearchLimits) => object | string | null | undefined,
  ): void => {
    if (file === undefined) return;
    const contents = time.within(part, make);
    if (contents) writeWhole(file, typeof contents === 'string' ? contents : `${JSON.stringify(contents)}\n`);
    else complain(io, `${file}: not written, since there is no ${part}`);
  };
  save(flags.level, 'killing run', () => level);
  save(flags.proof, 'proof', (limits) =>
    judgement.verdict === 'undecided' ? undefined : (judgement.proof ?? proveImpassable(level!, limits)),
  );
  save(flags.svg, 'picture', (limits) => renderEndlessSvg(game, judgement, limits));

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
