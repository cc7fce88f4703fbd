import type { TennisGame } from '@games/tennis-scoring';
import type { VNode } from 'preact';

/** The court from above, with each player on the side of their button and the next serve drawn in. */
export function CourtView({ game }: { game: TennisGame }): VNode {
  const { server, court } = game.state;
  // The drawing is of a serve from the left to the deuce court; the other three are its mirror images.
  const across = server === game.players[0].id ? 1 : -1;
  const halves = court === null ? [] : { deuce: [across], ad: [-across], 'receivers-choice': [1, -1] }[court];
  return (
    <svg class="court" viewBox="-100 -48 200 96" aria-hidden="true">
      <rect class="surface" x="-84" y="-39" width="168" height="78" />
      {halves.map((down) => (
        <g key={down} transform={`scale(${across} ${down})`}>
          <rect class="box" y="-29" width="45" height="29" />
          <path class="serve" d="M-91 14L24-15" />
          <circle cx="-91" cy="14" r="4.5" />
        </g>
      ))}
      <path d="M-84-29H84M-84 29H84M-45-29v58M45-29v58M-45 0h90M0-45v90" />
    </svg>
  );
}
