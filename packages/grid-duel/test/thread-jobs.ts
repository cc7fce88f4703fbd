// The worker of threads.test.ts: it runs the job named in `workerData` and posts the result.
import { parentPort, workerData } from 'node:worker_threads';
import { SharedDuel } from '../src/shared';

const { job, handle, gate, player, id } = workerData;
const duel = SharedDuel.attach(handle);

const jobs = {
  /** Moves for whoever is to play, until the end. Gives its accepted moves and the reasons for the others. */
  race() {
    const [accepted, reasons] = [[], new Set()];
    for (let state = duel.state, tries = id; !state.outcome; state = duel.state, tries += id + 1) {
      const legal = duel.legalMoves();
      const step = legal[(Math.imul(tries, 0x9e3779b1) >>> 16) % legal.length];
      const result = duel.move(state.turn, step, { revision: state.revision });
      if (!result.ok) {
        reasons.add(result.reason);
        continue;
      }
      accepted.push({ ply: state.ply, step });
      // Sleeping now and then lets every thread in, even on a single core.
      if (accepted.length % 1000 === 0) Atomics.wait(gate, 0, 1, 1);
    }
    return { accepted, reasons: [...reasons] };
  },

  /** Gives every different state that it reads, until the end. */
  watch() {
    const seen = [duel.state];
    while (!seen.at(-1).outcome) {
      const { state } = duel;
      if (state !== seen.at(-1)) seen.push(state);
    }
    return seen.map((state) => JSON.stringify(state));
  },

  /** Plays one side, sleeping between its turns. Gives its number of moves. */
  playSide() {
    let moves = 0;
    while (!duel.waitForTurnSync(player).outcome) moves += Number(duel.move(player, [0, 0]).ok);
    return moves;
  },

  /** Hangs inside a move, at the named atomic call, until it is terminated. */
  hang() {
    Atomics[workerData.at] = () => {
      parentPort.postMessage('hanging');
      Atomics.wait(gate, 0, 1);
    };
    duel.move(1, [1, 0]);
  },
};

parentPort.postMessage('ready');
Atomics.wait(gate, 0, 0);
parentPort.postMessage(jobs[job]());
