import { type Cosmo, CosmoError, type GameInput, type Pipe } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { readGame } from '../input/game';
import { compileGame } from '../model/endless/endless-game';
import { FAR } from '../model/endless/grid';
import type { Move } from '../model/motion/moves';
import { settle } from '../model/motion/stops';
import { checkOptions } from '../input/options';
import { type EndlessProofData, parseEndlessProof } from '../proof/endless-format';
import { endlessClaimsHold } from '../proof/endless-verify';
import { Charts } from './charts';
import { type EndlessOptions, endlessRules, judgeEndless } from './judge';
import { bandsUpTo, Outlook } from './outlook';
import { indexOfBest, PipeTracker } from './pipe-tracker';
import { States } from './states';

/** What an endless pilot reads of a game's params. The constants are those of the game that it was made for. */
export interface EndlessParams {
  readonly cosmo: Pick<Cosmo, 'x' | 'y' | 'velocity' | 'phase'>;
  /** The pipes in sight, in any order. Those that are behind Cosmo, or beyond the sight, are ignored. */
  readonly pipes: readonly Pipe[];
}

/** Says whether to bounce in the coming frame. Call it before every frame, from the first. */
export type EndlessPilot = (params: EndlessParams) => boolean;

/** Options of `createEndlessPilot`. The limits hold for making the pilot. */
export interface EndlessPilotOptions extends EndlessOptions {
  /** A proof from `judgeEndless`, or its JSON. It is verified, which is quicker than judging the game again. */
  readonly proof?: unknown;
}

/** The pilot keeps this many pixels inside the states that it may be in, where a bounce helps with that. */
const COMFORT = 6;

/**
 * A pilot that never dies in a safe game, whether x moves or the pipes scroll. Shown fewer pipes than its sight, it does
 * its best. Throws `not-safe` for a game that is not shown safe.
 *
 * @example
 * ```ts
 * import { createEndlessPilot } from '@games/cosmo-planner/endless';
 *
 * const pilot = createEndlessPilot({
 *   cosmo: { x: 60, y: 200, velocity: 0, gravity: 0.5, bouncePower: -8, width: 30, height: 24 },
 *   pipeSpeed: 3,
 *   pipeWidth: 50,
 *   canvasHeight: 500,
 *   groundHeight: 60,
 *   endless: { firstPosition: 400, spacing: 210, topHeight: { min: 60, max: 240 }, gap: 130 },
 * });
 * const pipes = [{ position: 400, topHeight: 150, gap: 130 }];
 * console.log(pilot({ cosmo: { x: 60, y: 200, velocity: 0 }, pipes })); // false
 * ```
 */
export function createEndlessPilot(game: GameInput, options: EndlessPilotOptions = {}): EndlessPilot {
  const { proof: given, ...limits } = checkOptions(options, { ...endlessRules, proof: ['a proof', () => true] });
  const source = readGame(game);
  let proof: EndlessProofData;
  if (given === undefined) {
    const judgement = judgeEndless(source, limits);
    if (judgement.verdict !== 'safe')
      throw new CosmoError('not-safe', '', 'a safe game', `an ${judgement.verdict} one`);
    proof = judgement.proof as EndlessProofData;
  } else {
    proof = parseEndlessProof(given);
    const budget = new Budget(limits);
    if (!endlessClaimsHold(source, proof, budget)) {
      throw new CosmoError('invalid-proof', 'proof', 'a proof that this game is safe', 'one that does not hold for it');
    }
  }
  const compiled = compileGame(source, proof.velocities);
  const timetable = { ...compiled.timetable!, strides: proof.strides };
  const outlook = new Outlook(compiled, timetable, bandsUpTo(compiled, proof.tops), proof.sight);
  const pilot = new Autopilot(
    outlook,
    new Charts(
      outlook,
      proof.safe.map((lists) => States.fromLists(lists)),
    ),
  );
  return (params) => pilot.decide(params);
}

/**
 * Every state on a chart has a move that stays on it, and each chart ends in safe states, which are on the next chart
 * whatever comes into sight. So the deeper of the two moves is never fatal, and nor is one of any depth from 0 up.
 */
class Autopilot {
  private readonly tracker: PipeTracker;
  /** The phase that the last answer leads to. */
  private expected: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly charts: Charts,
  ) {
    this.tracker = new PipeTracker(outlook);
    this.expected = outlook.game.moves.start;
  }

  decide(params: EndlessParams): boolean {
    checkParams(params);
    const { cosmo, pipes } = params;
    const { moves, course, lowest, highest } = this.outlook.game;
    const { y } = cosmo;
    const isStart = this.isStart(params);
    if (isStart) this.tracker.reset();
    this.tracker.see(cosmo.x, pipes);
    const phase = isStart ? moves.start : this.phaseOf(cosmo);
    const [fall, bounce] = [moves.list[moves.fall[phase]!]!, moves.list[moves.bounce[phase]!]!];
    const waiting = this.depthAfter(fall, y);
    let bounces = false;
    if (waiting < COMFORT && y > course.stops.noBounceAbove) {
      const bouncing = this.depthAfter(bounce, y);
      bounces = Math.max(waiting, bouncing) > -Infinity ? bouncing > waiting : y > (highest + lowest) / 2;
    }
    this.expected = this.phaseAfter(bounces ? bounce : fall, y);
    return bounces;
  }

  /** The proof holds from the start, so a frame that looks like it may be taken for it. */
  private isStart({ cosmo, pipes }: EndlessParams): boolean {
    const { source, moves } = this.outlook.game;
    return (
      cosmo.y === source.cosmo.y &&
      cosmo.velocity === source.cosmo.velocity &&
      (!moves.isTable || (cosmo.phase ?? moves.start) === moves.start) &&
      this.tracker.isAtStart(cosmo.x, pipes)
    );
  }

  /** Rows of a table may share a velocity, so without a `phase` the pilot goes by its own last answer. */
  private phaseOf({ velocity, phase }: EndlessParams['cosmo']): number {
    const { velocities, phaseOf, isTable } = this.outlook.game.moves;
    if (isTable && phase !== undefined && velocities[phase] === velocity) return phase;
    if (this.expected >= 0 && velocities[this.expected] === velocity) return this.expected;
    return phaseOf.get(velocity) ?? indexOfBest(velocities, (other) => -Math.abs(other - velocity));
  }

  private phaseAfter({ velocity, to, atCeiling, atFloor }: Move, y: number): number {
    const { ceiling, floor } = this.outlook.game.course.stops;
    return y + velocity > floor ? atFloor : y + velocity < ceiling ? atCeiling : to;
  }

  private depthAfter(move: Move, y: number): number {
    const { charts, outlook } = this;
    const { ahead, clock } = this.tracker;
    const [phase, moved] = [this.phaseAfter(move, y), settle(outlook.game.course.stops, y + move.velocity)];
    const framesLeft = (ahead.length > 0 ? ahead[0]!.checkpoint - clock : outlook.strides.at(-1)!) - 1;
    if (ahead.length === outlook.sight) return charts.depth(this.viewWith(0), framesLeft, phase, moved);
    // The pipes that it is not shown may be high or low. It tries to be ready for both, and else for one of them.
    const high = charts.depth(this.viewWith(0), framesLeft, phase, moved);
    const low = charts.depth(this.viewWith(outlook.bands.length - 1), framesLeft, phase, moved);
    const [worse, better] = [Math.min(high, low), Math.max(high, low)];
    return better >= 0 ? Math.max(worse, -FAR) : better - FAR;
  }

  /** The view of the pipes in sight, filled up with the nearest possible pipes of one band. */
  private viewWith(band: number): number {
    const { kinds, strides, sight } = this.outlook;
    const { ahead } = this.tracker;
    let view = ahead[0]?.band ?? band;
    for (let index = 1; index < sight; index++) {
      view = view * kinds + (ahead[index]?.band ?? band) * strides.length + (ahead[index]?.stride ?? 0);
    }
    return view;
  }
}

function checkParams(params: Partial<EndlessParams> | null | undefined): void {
  const { cosmo, pipes } = params ?? {};
  if (!(Number.isFinite(cosmo?.x) && Number.isFinite(cosmo?.y) && Number.isFinite(cosmo?.velocity))) {
    refuseNumbers(cosmo, 'cosmo', ['x', 'y', 'velocity']);
  }
  if (!Array.isArray(pipes)) throw CosmoError.forValue('invalid-level', 'pipes', 'a list', pipes);
  for (let index = 0; index < pipes.length; index++) {
    const pipe = pipes[index] as Pipe | null | undefined;
    if (Number.isFinite(pipe?.position) && Number.isFinite(pipe?.topHeight) && Number.isFinite(pipe?.gap)) continue;
    refuseNumbers(pipe, `pipes[${index}]`, ['position', 'topHeight', 'gap']);
  }
}

function refuseNumbers(holder: unknown, path: string, keys: readonly string[]): never {
  const values = (holder ?? {}) as Record<string, unknown>;
  const key = keys.find((name) => !Number.isFinite(values[name]))!;
  throw CosmoError.forValue('invalid-level', `${path}.${key}`, 'a finite number', values[key]);
}
