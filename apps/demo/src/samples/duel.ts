import { Duel, parseBoard } from '@games/grid-duel';
import { solveDuel } from '@games/grid-duel/solver';

const duel = new Duel({ ...parseBoard('1.#.\n...2'), stay: false });
duel.move(1, [1, 0]);
console.log(duel.move(2, [1, 0])); // { ok: false, reason: 'off-board' }

// Solve the board once; the page does so in a worker. Each hint is then a look-up.
const [best] = solveDuel(duel.board).rankMoves(duel.state);
if (best) duel.move(2, best.step);

duel.undo();
console.log(Duel.fromJSON(JSON.stringify(duel)).canRedo); // true
