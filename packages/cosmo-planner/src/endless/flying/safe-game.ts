import { CosmoError, type GameInput } from '@games/cosmo-physics';
import * as v from 'valibot';
import type { Budget } from '../../input/budget';
import { catching } from '../../input/faults';
import { readGame } from '../../input/read';
import { compileGame } from '../../model/endless/endless-game';
import { parseEndlessProof } from '../../proof/endless-format';
import { endlessClaimsHold } from '../../proof/endless-verify';
import { PROOF_FORMAT } from '../../proof/format';
import { cutsInto } from '../cuts';
import { type EndlessOptions, endlessRules, examine } from '../judge';
import { Outlook } from '../outlook';
import { findTrap, isSupported, search, verified } from '../prove-safe';
import { Situations } from '../situations';

/** Options of `createEndlessAdvisor`. The limits hold for making it. */
export interface EndlessAdvisorOptions extends EndlessOptions {
  /** A proof from `judgeEndless`, or its JSON. It is verified, which is quicker than judging the game again. */
  readonly proof?: unknown;
}

export const advisorRules = { ...endlessRules, proof: v.unknown() };

/** The shares of the game's greatest margin that a pilot keeps, and falls back to. All of it would take bursts of taps. */
const SHARES_OF_ROOM = [0.65, 0.35];
/** Enough to know the greatest margin to a thirty-second of what the gap leaves. */
const HALVINGS = 5;
/** Each band costs the gap its width, and a chart. Into so many parts the tops are split where a proof needs fewer. */
const FINE_PARTS = [16, 64];

/** The safe states of a game, from a proof that is given or found. */
export function safeStatesOf(input: GameInput, options: EndlessAdvisorOptions, budget: Budget): Situations {
  const source = readGame(input);
  // The proof of an unbeatable verdict says as much as none.
  if (options.proof !== undefined && (options.proof as { format?: unknown }).format !== PROOF_FORMAT) {
    const proof = parseEndlessProof(options.proof);
    if (!endlessClaimsHold(source, proof, options, budget)) {
      throw new CosmoError('invalid-proof', 'proof', 'a proof that this game is safe', 'one that does not hold for it');
    }
    const game = compileGame(source, { ...options, minBounceInterval: proof.interval }, budget);
    const found = isSupported(game) && search(new Outlook(game, proof.tops, proof.sight), budget, { proof });
    if (found instanceof Situations) return found;
  }
  const found = examine(source, options, budget);
  if (!(found instanceof Situations)) {
    throw new CosmoError('not-safe', '', 'a safe game', `an ${'runs' in found ? 'unbeatable' : 'undecided'} one`);
  }
  verified(found, budget);
  return found;
}

/** The same in finer bands, which leave more states safe, if those are to be had. */
export function finerStatesOf(safe: Situations, budget: Budget): Situations {
  const { game, cuts, sight } = safe.outlook;
  const finer = cutsInto(game, FINE_PARTS[0]!);
  if (finer.length <= cuts.length) return safe;
  const found = whileTimeLasts(() => search(new Outlook(game, finer, sight), budget, { isOptional: true }));
  return found instanceof Situations ? found : safe;
}

/** The safe states for wider margins, the widest first. The start need not be among them. */
export function roomierStatesOf({ outlook }: Situations, budget: Budget): Situations[] {
  const { game, sight } = outlook;
  const aims = { isOptional: true, ignoresStart: true };
  const found: Situations[] = [];
  whileTimeLasts(() => {
    budget.begin('margin', game.timetable.all[0]!.frames);
    let [least, most] = [game.margin, (Math.min(...game.stages.map(({ gap }) => gap)) - game.source.cosmo.height) / 2];
    for (let halvings = 0; halvings < HALVINGS && least < most; halvings++) {
      const margin = (least + most) / 2;
      if (findTrap({ ...game, margin }, sight, budget, aims)) most = margin;
      else least = margin;
    }
    for (const margin of SHARES_OF_ROOM.map((share) => share * least).filter((margin) => margin > game.margin)) {
      for (const parts of FINE_PARTS) {
        const states = search(new Outlook({ ...game, margin }, cutsInto(game, parts), sight), budget, aims);
        if (states instanceof Situations && found.push(states)) break;
      }
    }
  });
  return found;
}

/** For work that only improves on what is already in hand. */
function whileTimeLasts<Result>(work: () => Result): Result | undefined {
  return catching(work, undefined, 'time-limit');
}
