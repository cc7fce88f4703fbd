import type { Game } from '@games/cosmo-physics';
import { describeBlock } from '../../describe';
import { judgeEndless, limitsOf } from '../../endless';
import type { Limited } from '../../endless/bracket';
import { cureOf } from '../../endless/cures';
import { describeJudgement, describeLimits } from '../../endless/describe';
import { DEFAULT_SIGHT, type EndlessOptions, type Judgement } from '../../endless/judge';
import type { GapLimits } from '../../endless/limits';
import { proveImpassable, type SearchLimits, solve } from '../../index';
import { TimeShare, USUAL_SECONDS } from '../../input/time-share';
import { turnDial, widestJump, withoutRamp } from '../../model/dials';
import { formatLength, pixelOf } from '../../model/pixel';
import { renderEndlessSvg } from '../../svg';
import { coveringOf, describeCovering } from '../covering';
import { readGame } from '../entries';
import { sourceName } from '../files';
import { EXIT, EXIT_BY_VERDICT, type Io } from '../io';
import { save } from '../output';
import { demandsOf, describeDemands, searching } from '../searching';
import type { Answer, Flags, Subcommand } from '../subcommand';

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
    return searching(source, seconds, io, (time) => examine(named, source, flags, time, io));
  },
};

/** Does as much as fits the time limit, the verdict first. */
function examine(game: Game, source: string, flags: Flags, time: TimeShare, io: Io): Answer {
  const options = { maxSight: flags.maxSight, ...demandsOf(flags) };
  const { unfinished } = time;
  const judgement = time.within('verdict', (limits) => judgeEndless(game, { ...options, ...limits }));
  const [verdict, lines] = [judgement?.verdict ?? 'undecided', [] as string[]];
  const { level, readings } = judgement?.verdict === 'unbeatable' ? judgement : {};
  if (judgement) saveFiles(game, judgement, flags, time, io);

  const limits: Partial<Record<Limited, GapLimits>> = {};
  for (const name of new Set(judgement && [...(flags.gaps ? ['gap' as const] : []), ...(flags.limit ?? [])])) {
    const found = time.within(`limit of ${name}`, (left) => limitsOf(game, name, { ...options, ...left }));
    if (found) lines.push(describeLimits(name, (limits[name] = found)) + inEveryStage(game, name));
  }
  // The floor or the ceiling may end every flight before any pipe can.
  const first =
    level?.pipes.length === 1 && time.within('cause', (left) => solve(level, { ...demandsOf(flags), ...left }));
  const grounded = first && !first.passable && first.pipeIndex === null && `unbeatable: ${describeBlock(first)}`;
  const pipes = grounded ? undefined : level?.pipes;
  const maxJump = pipes && flags.suggestion ? suggestedJump(game, { ...options, ...time.limits() }) : undefined;

  const words = grounded || (judgement ? describeJudgement(judgement, pixelOf(game)) : verdict);
  const covering = verdict === 'undecided' ? undefined : coveringOf(game, verdict === 'safe');
  return {
    text: [
      `${source}: ${[words.replace(verdict, verdict + describeDemands(flags, game)), ...unfinished].join(', ')}${describeCovering(covering)}`,
      ...(pipes ?? []).map(
        ({ position, topHeight, gap }) => `  position ${position}, topHeight ${topHeight}, gap ${gap}`,
      ),
      ...(maxJump === undefined ? [] : [describeSuggestion(game, maxJump)]),
      ...lines,
    ].join('\n'),
    json: {
      source,
      ...(judgement ?? { verdict }),
      proof: undefined,
      readings: readings?.map(({ level }) => ({ level })),
      maxJump,
      ...(lines.length > 0 && { limits }),
      covering,
      ...(unfinished.length > 0 && { unfinished }),
    },
    exitCode: unfinished.length === 0 ? EXIT_BY_VERDICT[verdict] : EXIT.undecided,
  };
}

function saveFiles(game: Game, judgement: Judgement, flags: Flags, time: TimeShare, io: Io): void {
  const level = judgement.verdict === 'unbeatable' ? judgement.level : undefined;
  const proofOf = (limits: SearchLimits): object | null | undefined =>
    judgement.verdict === 'undecided' ? undefined : (judgement.proof ?? proveImpassable(level!, limits));
  const draw = (limits: SearchLimits): string => renderEndlessSvg(game, judgement, limits);
  const asFile = (value: object | null | undefined): string | null | undefined => value && `${JSON.stringify(value)}\n`;
  save(flags.level, io, 'there is no killing run', () => asFile(level));
  save(flags.proof, io, 'there is no proof', () => asFile(time.within('proof', proofOf)));
  save(flags.svg, io, 'there is no picture', () => time.within('picture', draw));
}

/** A `maxJump` that is shown to make an unbeatable game safe. Null if none is. */
function suggestedJump(game: Game, { timeLimitMs = Infinity, ...options }: EndlessOptions): number | null {
  const spare = new TimeShare({ ...options, timeLimitMs: Math.min(timeLimitMs, SUGGESTING_MS) });
  const unlimited = turnDial(withoutRamp(game, 'maxJump'), 'maxJump', widestJump(game));
  return spare.within('suggestion', (limits) => cureOf(unlimited, 'maxJump', { ...options, ...limits }))?.value ?? null;
}

function describeSuggestion(game: Game, maxJump: number | null): string {
  if (maxJump === null) return 'no maxJump was found that makes it safe';
  return `to make it safe, keep each top within ${formatLength(maxJump, pixelOf(game))} of the last: "maxJump": ${maxJump}${inEveryStage(game, 'maxJump')}`;
}

/** The value replaces a ramp, where `cosmo tune` would move it. */
function inEveryStage({ endless }: Game, name: Limited): string {
  return endless.stages?.some((stage) => stage[name] !== undefined) ? ', in each stage too' : '';
}
