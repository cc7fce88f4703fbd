import type { TennisEvent } from './commands';
import type { Position } from './position';
import { linksAfter } from './scoring';
import type { TimelineEntry } from './types';

type Remarks = Pick<TimelineEntry, 'note' | 'data'>;

function remarksOf({ note, data }: Remarks): Remarks {
  return { ...(note !== undefined && { note }), ...(data !== undefined && { data }) };
}

/** The points that stand, with their corrections and annotations. */
export function timelineOf({ rules, tally }: Position, events: readonly TennisEvent[]): TimelineEntry<unknown>[] {
  const annotations = new Map<number, Remarks>();
  for (const event of events) {
    if (event.type === 'annotate')
      annotations.set(event.target, { ...annotations.get(event.target), ...remarksOf(event) });
  }
  return linksAfter(tally)
    .filter(({ type }) => type === 'point')
    .map((point) => {
      const event = events[point.seq - 1] as TennisEvent & { type: 'point' };
      const player = rules.sides[point.side!].id;
      const state = rules.scoring.state(rules, point) as { score: string };
      return Object.freeze({
        seq: point.seq,
        player,
        penalty: !!event.penalty && player === event.player,
        server: rules.sides[rules.scoring.server(rules, point.before!)].id,
        at: event.at,
        ...remarksOf(event),
        ...annotations.get(point.seq),
        score: state.score,
        state,
      });
    });
}
