import { TennisGame } from '@games/tennis-scoring';
import { TennisMatch } from '@games/tennis-scoring/match';
import { Changing } from '../ui/changes';
import { type Contest, MATCH_FILE_FORMAT } from './contest';

export const SERVE_PERCENT = { min: 5, max: 95 };
export const USUAL_SERVE_PERCENT = 60;

/** The percentage of points that each player wins on serve, in the order of the players. */
export type OnServe = readonly [number, number];

export function isServePercent(value: unknown): value is number {
  return typeof value === 'number' && value >= SERVE_PERCENT.min && value <= SERVE_PERCENT.max;
}

/** A game or a match, and how well each of its players serves. */
export class Scoresheet extends Changing {
  constructor(
    readonly game: Contest,
    public onServe: OnServe = [USUAL_SERVE_PERCENT, USUAL_SERVE_PERCENT],
  ) {
    super();
    game.subscribe(() => this.tell());
  }

  /** Opens a save. `assumed` is for one that does not say how the players serve. */
  static fromJSON(saved: unknown, assumed?: OnServe): Scoresheet {
    const isMatchFile = (saved as { format?: unknown } | null)?.format === MATCH_FILE_FORMAT;
    const game = isMatchFile ? TennisMatch.fromJSON(saved) : TennisGame.fromJSON(saved);
    const { playground } = saved as { playground?: { onServe?: unknown } | null };
    if (!playground) return new Scoresheet(game, assumed);
    const { onServe } = playground;
    if (!Array.isArray(onServe) || onServe.length !== 2 || !onServe.every(isServePercent)) {
      throw new Error(`playground.onServe: expected two percentages from ${SERVE_PERCENT.min} to ${SERVE_PERCENT.max}`);
    }
    return new Scoresheet(game, [onServe[0]!, onServe[1]!]);
  }

  /** A sheet for a new game. Each player serves as in the first of the `past` sheets that has their name. */
  static after(past: readonly Scoresheet[], game: Contest): Scoresheet {
    const percentOf = (side: 0 | 1): number => {
      const { name } = game.players[side];
      for (const sheet of past) {
        // Their own side comes first, since two players may share a name.
        const found = [side, 1 - side].find((place) => sheet.game.players[place]!.name === name);
        if (found !== undefined) return sheet.onServe[found]!;
      }
      return USUAL_SERVE_PERCENT;
    };
    return new Scoresheet(game, [percentOf(0), percentOf(1)]);
  }

  setOnServe(side: number, percent: number): void {
    this.onServe = side === 0 ? [percent, this.onServe[1]] : [this.onServe[0], percent];
    this.tell();
  }

  /** The library's own save, with one more field that it ignores. */
  toJSON(): object {
    return { ...this.game.toJSON(), playground: { onServe: this.onServe } };
  }
}
