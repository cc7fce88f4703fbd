import { identify, readJson, type GameRules } from '@games/internal';
import { readerWith, type Incoming, type TennisEvent } from './commands';
import { TennisError } from './error';
import type { Policy } from './policy';
import { history, type Position } from './position';
import { asSave, readFactories, readLog, readPolicy, replay, workingPolicy, writeLog } from './save';
import type { LoadOptions, SavedTennisGame, StoredSetup } from './save';
import { logOf, Scorer } from './scorer';
import type { Scoring } from './scoring';
import { readSetup, type TennisSetup } from './setup';
import { stateOf } from './state';
import { serverAt, startOf, tallyAfter, winnerAt, type Tally } from './tally';
import type { TennisState } from './types';

const FORMAT = '@games/tennis-scoring';
const VERSION = 3;

const scoring: Scoring<Tally, TennisState> = {
  after: ({ policy }, before, type, side, seq) => tallyAfter(policy, before, type, side, seq),
  isOver: ({ policy }, tally) => winnerAt(policy, tally) !== null,
  server: ({ policy }, tally) => serverAt(policy, tally),
  state: (rules, tally) => Object.freeze(stateOf(rules, tally)),
};

const logRules: GameRules<Position, unknown, Incoming> = {
  ...history,
  read: readerWith({}),
  // Without the names, which an event may change.
  setupOf: ({ rules: { sides, policy } }) => [sides[0].id, sides[1].id, policy.id, policy.options],
};

/**
 * One game between two sides: an append-only log of who won each point, read through a policy.
 * @example
 * ```ts
 * import { TennisGame } from '@games/tennis-scoring';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players });
 * game.recordPoint('a');
 * console.log(game.state.score); // 15-Love
 * ```
 */
export class TennisGame extends Scorer<TennisState, TennisEvent> {
  protected static override readonly brand = /* @__PURE__ */ identify(this, 'TennisGame');

  /** Throws a `TennisError` that names the field if the set-up is malformed. */
  constructor(setup: TennisSetup) {
    const rules = readSetup(setup, scoring);
    super(logRules, rules, startOf(rules.policy));
  }

  /** Rebuilds a game from its log, or the log's text or bytes. Throws for a gap, a repeat or an impossible event. */
  static fromEvents(setup: StoredSetup, events: unknown, options?: Pick<LoadOptions, 'policies'>): TennisGame {
    const policy = workingPolicy((setup as StoredSetup | undefined)?.policy, readFactories(options));
    return replay(new TennisGame({ ...setup, policy }), events);
  }

  /** Loads what `toJSON` gave, or its text or bytes. Throws a `TennisError` that names the field or event at fault. */
  static fromJSON(saved: unknown, options?: LoadOptions): TennisGame {
    const factories = readFactories(options);
    return asSave(() => {
      const value = readJson(TennisError, saved);
      const { players, server, events } = readLog(value, FORMAT, VERSION);
      const policy = readPolicy((value as SavedTennisGame).policy, factories, true);
      return replay(new TennisGame({ players, server, policy, clock: options?.clock }), events);
    });
  }

  /** The rules, fixed for the life of the game. */
  get policy(): Policy {
    return logOf(this).position.rules.policy;
  }

  /** The set-up and the log as plain JSON, for `fromJSON`. `JSON.stringify(game)` calls it. */
  toJSON(): SavedTennisGame {
    const { position, events } = logOf(this);
    return { format: FORMAT, version: VERSION, ...writeLog(position.rules, events.items) };
  }
}
