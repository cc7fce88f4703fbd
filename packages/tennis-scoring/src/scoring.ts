import type { Rules } from './setup';
import type { RefusalReason, Side } from './types';

/** A point, an award or a change of server that stands, linked to the one before it. It is never written to. */
export interface Link {
  /** The event that recorded it. The start has 0, and no side and nothing before it. */
  readonly seq: number;
  /** The type of that event. */
  readonly type: string;
  /** Who won the point, or was given the award or the serve. */
  readonly side: Side | null;
  readonly before: this | null;
}

/** How a game or a match keeps its score, which each link carries. Undo and corrections need no more than this. */
export interface Scoring<Tally extends Link = Link, State = unknown> {
  after(rules: Rules, before: Tally, type: string, side: Side, seq: number): Tally;
  isOver(rules: Rules, tally: Tally): boolean;
  /** Who serves the next point, while play goes on. */
  server(rules: Rules, tally: Tally): Side;
  state(rules: Rules, tally: Tally): State;
}

/** The latest link that is no later than event `seq`. */
export function linkAt(link: Link, seq: number): Link {
  while (link.before && link.seq > seq) link = link.before;
  return link;
}

/** The links after `from`, oldest first. */
export function linksAfter<Tally extends Link>(link: Tally, from?: Link): Tally[] {
  const links: Tally[] = [];
  for (; link.before && link !== from; link = link.before) links.push(link);
  return links.reverse();
}

/** Gives what event `seq` recorded to a side, or to neither, and plays what came later again. */
export function reassign(rules: Rules, last: Link, step: Omit<Link, 'before'>): Link | RefusalReason {
  const { scoring } = rules;
  const at = linkAt(last, step.seq);
  let tally = at.seq === step.seq ? at.before! : at;
  for (const { type, side, seq } of [step, ...linksAfter(last, at)]) {
    if (side === null) continue;
    if (type !== 'server' && scoring.isOver(rules, tally)) return 'would-end-earlier';
    tally = scoring.after(rules, tally, type, side, seq);
  }
  return tally;
}
