import type { MatchEvent } from '@games/tennis-scoring/match';

const UNDOABLE = ['point', 'award', 'award-match', 'correct', 'server'];

export interface UndoTrail {
  /** The changes that have been taken back and not put back, by `seq`. */
  readonly undone: ReadonlySet<number>;
  /** For each undo and redo, the change that it acted on. */
  readonly targets: ReadonlyMap<number, number>;
}

export function undoTrailOf(events: readonly MatchEvent[]): UndoTrail {
  const [inForce, takenBack]: [number[], number[]] = [[], []];
  const targets = new Map<number, number>();
  for (const { type, seq } of events) {
    if (UNDOABLE.includes(type)) inForce.push(seq);
    if (type !== 'undo' && type !== 'redo') continue;
    const [from, to] = type === 'undo' ? [inForce, takenBack] : [takenBack, inForce];
    const target = from.pop()!;
    to.push(target);
    targets.set(seq, target);
  }
  return { undone: new Set(takenBack), targets };
}
