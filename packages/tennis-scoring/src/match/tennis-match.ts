import { identify, onlyFields, optional, readJson, text, type GameRules } from '@games/internal';
import * as v from 'valibot';
import { awardFields, readerWith, type AwardDetails, type Incoming, type TennisChangeResult } from '../commands';
import { TennisError } from '../error';
import { history, type Position } from '../position';
import { read } from '../read';
import { asSave, readFactories, replay, workingPolicy, type LoadOptions } from '../save';
import { logOf, Scorer } from '../scorer';
import type { Scoring } from '../scoring';
import { readSetup, type TennisSetup } from '../setup';
import type { Policy } from '../policy';
import { readFormat } from './format';
import { calling, readMatch, writeMatch, type SavedTennisMatch, type StoredMatchSetup } from './save';
import { matchStateOf } from './state';
import { matchServerAt, matchTallyAfter, startOfMatch, type MatchRules, type MatchTally } from './tally';
import type { MatchEvent, MatchSetup, MatchState } from './types';

// The fields that a game has too are checked as a game's are.
const shared = optional(v.unknown());
const setupSchema = onlyFields({ players: shared, format: text, server: shared, game: shared, clock: shared });

const scoring: Scoring<MatchTally, MatchState> = {
  after: matchTallyAfter,
  isOver: (_, { winner }) => winner !== null,
  server: matchServerAt,
  state: matchStateOf,
};

const logRules: GameRules<Position, unknown, Incoming> = {
  ...history,
  read: readerWith({ 'award-match': awardFields }),
  setupOf({ rules }) {
    const { sides, code, policy } = rules as MatchRules;
    return [sides[0].id, sides[1].id, code, policy.id, policy.options];
  },
};

const rulesOf = (match: TennisMatch): MatchRules => logOf(match).position.rules as MatchRules;

/**
 * A whole match: an append-only log of who won each point, read as games and sets.
 * @example
 * ```ts
 * import { TennisMatch } from '@games/tennis-scoring/match';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const match = new TennisMatch({ players, format: 'SET3-S:6/TB7' });
 * for (const id of 'aaaab') match.recordPoint(id);
 * console.log(match.state.score); // 1-0 Love-15
 * ```
 */
export class TennisMatch extends Scorer<MatchState, MatchEvent> {
  protected static override readonly brand = /* @__PURE__ */ identify(this, 'TennisMatch');

  /** Throws a `TennisError` that names the field if the set-up is malformed, or the format not supported. */
  constructor(setup: MatchSetup) {
    const { players, format: code, server, game, clock } = read(setupSchema, setup, 'invalid-setup');
    const base = calling('policy', 'game', () =>
      readSetup({ players, server, policy: game, clock } as TennisSetup, scoring),
    );
    const rules: MatchRules = {
      ...base,
      code,
      format: readFormat(code, base.policy),
      blank: ({ policy, ...rest }) => new TennisMatch({ ...rest, format: code, game: policy! }),
    };
    super(logRules, rules, startOfMatch(rules));
  }

  /** Rebuilds a match from its log, or the log's text or bytes. Throws for a gap, a repeat or an impossible event. */
  static fromEvents(setup: StoredMatchSetup, events: unknown, options?: Pick<LoadOptions, 'policies'>): TennisMatch {
    const factories = readFactories(options);
    const game = calling('policy', 'game', () =>
      workingPolicy((setup as StoredMatchSetup | undefined)?.game, factories),
    );
    return replay(new TennisMatch({ ...setup, game }), events);
  }

  /** Loads what `toJSON` gave, or its text or bytes. Throws a `TennisError` that names the field or event at fault. */
  static fromJSON(saved: unknown, options?: LoadOptions): TennisMatch {
    const factories = readFactories(options);
    return asSave(() => {
      const { setup, events } = readMatch(readJson(TennisError, saved), factories);
      return replay(new TennisMatch({ ...setup, clock: options?.clock }), events);
    });
  }

  /** The format code, as it was given. */
  get format(): string {
    return rulesOf(this).code;
  }

  /** The policy of the ordinary games, in the sets whose code does not say `NOAD`. */
  get game(): Policy {
    return rulesOf(this).policy;
  }

  /** Ends the match in favour of the player with this id, for a retirement or a default. The score stays as it stood. */
  awardMatch(id: string, details?: AwardDetails): TennisChangeResult<MatchState, MatchEvent> {
    return this.apply({ ...details, type: 'award-match', player: id });
  }

  /** The set-up and the log as plain JSON, for `fromJSON`. `JSON.stringify(match)` calls it. */
  toJSON(): SavedTennisMatch {
    return writeMatch(rulesOf(this), logOf(this).events.items);
  }
}
