import { noAd, TennisGame } from '@games/tennis-scoring';
import { call, fr } from '@games/tennis-scoring/calls';
import { oddsTimeline } from '@games/tennis-scoring/odds';

const players = [
  { id: 'a', name: 'Ana' },
  { id: 'b', name: 'Bo' },
];
const game = new TennisGame({ players, policy: noAd() });
game.recordPoint('a');
game.correct(1, 'b'); // The first point was Bo's after all.
console.log(call(game, fr)); // Zéro-quinze

const chances = oddsTimeline(game, [0.6, 0.6]).map(({ win }) => win[0].toFixed(2));
console.log(chances); // [ '0.71', '0.54' ]
console.log(TennisGame.fromJSON(JSON.stringify(game)).state.score); // Love-15
