import './home.css';
import type { VNode } from 'preact';
import { CosmoArt, DuelArt, TennisArt } from './home-art';

const GAMES = [
  {
    href: '#/cosmo',
    name: 'Cosmo',
    Art: CosmoArt,
    pitch:
      'Prove a real Flappy Bird game safe for ever, or your own. Watch a planner thread a gap, or fly it yourself.',
    action: 'Open the level lab',
    packages: ['@games/cosmo-physics', '@games/cosmo-planner'],
  },
  {
    href: '#/duel',
    name: 'Duel',
    Art: DuelArt,
    pitch: 'Chase each other along a line or round walls of your own. Play a friend, or a solver that never errs.',
    action: 'Start a duel',
    packages: ['@games/grid-duel'],
  },
  {
    href: '#/tennis',
    name: 'Tennis',
    Art: TennisArt,
    pitch:
      'A scoreboard for a match or a game, with the umpire’s call, live odds, and a log in which any point can be put right.',
    action: 'Score a game',
    packages: ['@games/tennis-scoring'],
  },
];

export function HomePage(): VNode {
  return (
    <>
      <div class="hero">
        <h1>Three small games, worked out exactly.</h1>
        <p>
          TypeScript libraries for the rules, the solvers and the history. Each page is built on their public exports
          alone, and shows the calls that it makes.
        </p>
      </div>
      <ul class="game-cards">
        {GAMES.map(({ href, name, Art, pitch, action, packages }) => (
          <li key={href} class="card">
            <Art />
            <div>
              <h2>{name}</h2>
              <p>{pitch}</p>
              <p class="chips">
                {packages.map((id) => (
                  <code key={id}>{id}</code>
                ))}
              </p>
              <a href={href}>
                {action} <span aria-hidden="true">→</span>
              </a>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
