import { Duel, type DuelResult, type Player, type Step } from '@games/grid-duel';
import { MAX_SOLVER_CELLS } from '@games/grid-duel/solver';
import { Changing } from '../ui/changes';
import { TooLarge } from '../ui/opening';
import { counted } from '../ui/words';

const OPPONENTS = ['solver-second', 'solver-first', 'person'] as const;

export type Opponent = (typeof OPPONENTS)[number];

/** The reason that the log gives for a draw which both players want. */
export const AGREEMENT = 'agreement';

export function isOpponent(value: unknown): value is Opponent {
  return OPPONENTS.some((opponent) => opponent === value);
}

function solverOf(opponent: Opponent, { board: { firstPlayer = 1 } }: Duel): Player | null {
  if (opponent === 'person') return null;
  return opponent === 'solver-first' ? firstPlayer : firstPlayer === 1 ? 2 : 1;
}

/** A duel, who it is played against, and which moves the solver made. Every change to the duel goes through it. */
export class Match extends Changing {
  /** Whether the person has let the solver move although there are moves to redo. */
  private released = false;

  constructor(
    readonly duel: Duel,
    public opponent: Opponent,
    /** Places in the history, and past its end in the redo list. */
    private solverMoves: readonly number[] = [],
  ) {
    super();
  }

  /** Opens a save. One that names no opponent is taken to have been played against `assumed` throughout. */
  static fromJSON(saved: unknown, assumed: Opponent): Match {
    const duel = Duel.fromJSON(saved);
    const cells = duel.board.width * duel.board.height;
    if (cells > MAX_SOLVER_CELLS) {
      throw new TooLarge(
        `Its board has ${counted(cells, 'cell')}, and this page shows at most ${counted(MAX_SOLVER_CELLS, 'cell')}. Choose a smaller duel.`,
      );
    }
    const { playground } = saved as { playground?: Record<string, unknown> | null };
    if (!playground) return new Match(duel, assumed, placesOfMovesBy(solverOf(assumed, duel), saved));
    const { opponent, solverMoves } = playground;
    if (!isOpponent(opponent) || !Array.isArray(solverMoves) || !solverMoves.every(Number.isInteger)) {
      throw new Error('playground: expected an opponent and a list of the solver’s moves');
    }
    return new Match(duel, opponent, solverMoves as number[]);
  }

  get solver(): Player | null {
    return solverOf(this.opponent, this.duel);
  }

  /** The player whom a click moves. */
  get person(): Player {
    return this.solver === null ? this.duel.state.turn : this.solver === 1 ? 2 : 1;
  }

  /** It is the solver's turn, but its move would drop the redo list. */
  get solverWaits(): boolean {
    return this.isSolversTurn && this.duel.canRedo && !this.released;
  }

  get solverMayMove(): boolean {
    return this.isSolversTurn && !this.solverWaits;
  }

  get canUndo(): boolean {
    return this.isRuled || this.lastUndoable >= 0;
  }

  get canRedo(): boolean {
    return this.duel.canRedo;
  }

  madeBySolver(place: number): boolean {
    return this.solverMoves.includes(place);
  }

  lastPlayedBySolver(side: Player): boolean {
    const place = this.duel.history.findLastIndex(({ player }) => player === side);
    return place < 0 ? side === this.solver : this.madeBySolver(place);
  }

  setOpponent(opponent: Opponent): void {
    this.opponent = opponent;
    this.changed();
  }

  letSolverMove(): void {
    this.released = true;
    this.tell();
  }

  move(step: Step): DuelResult {
    return this.record(this.duel.move(this.person, step), false);
  }

  resign(): void {
    this.record(this.duel.resign(this.person), false);
  }

  agreeDraw(): void {
    if (this.duel.end({ winner: null, reason: AGREEMENT }).ok) this.changed();
  }

  /** The solver's move, unless the duel has moved on from `revision`. */
  reply(step: Step, revision: number): void {
    if (this.solverMayMove) this.record(this.duel.move(this.duel.state.turn, step, { revision }), true);
  }

  // Against the solver, undo and redo go from one of the person's turns to another.

  undo(): void {
    if (!this.canUndo) return;
    const steps = this.isRuled ? 1 : this.duel.history.length - this.lastUndoable;
    for (let step = 0; step < steps; step++) this.duel.undo();
    this.changed();
  }

  redo(): void {
    this.duel.redo();
    if (this.isSolversTurn) this.duel.redo();
    this.changed();
  }

  /** A duel's own save, with one more field that `Duel.fromJSON` ignores. */
  toJSON(): object {
    return { ...this.duel.toJSON(), playground: { opponent: this.opponent, solverMoves: this.solverMoves } };
  }

  private get isSolversTurn(): boolean {
    const { outcome, turn } = this.duel.state;
    return !outcome && turn === this.solver;
  }

  /** A ruling is a step to undo, but no part of the history. */
  private get isRuled(): boolean {
    return this.duel.state.outcome?.by === 'ruling';
  }

  private get lastUndoable(): number {
    return this.duel.history.findLastIndex(({ player }, place) => player !== this.solver || !this.madeBySolver(place));
  }

  private record(result: DuelResult, bySolver: boolean): DuelResult {
    if (!result.ok) return result;
    const place = this.duel.history.length - 1;
    this.solverMoves = [...this.solverMoves.filter((other) => other < place), ...(bySolver ? [place] : [])];
    this.changed();
    return result;
  }

  private changed(): void {
    this.released = false;
    this.tell();
  }
}

function placesOfMovesBy(side: Player | null, saved: unknown): number[] {
  if (side === null) return [];
  const whole = Duel.fromJSON(saved);
  while (whole.canRedo && whole.redo().ok);
  return whole.history.flatMap(({ player }, place) => (player === side ? [place] : []));
}
