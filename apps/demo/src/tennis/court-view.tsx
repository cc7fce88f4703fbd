import type { VNode } from 'preact';
import { type Contest, isMatch } from './contest';
import { sideClass } from './names';

/** The court from above, with the next serve drawn in. The players start on the side of their buttons, and change ends. */
export function CourtView({ game }: { game: Contest }): VNode {
  const { server, court } = game.state;
  const changes = isMatch(game)
    ? Number(game.state.ends[0] === 'far')
    : game.timeline.filter(({ state }) => state.changeEnds).length;
  /** 1 for the player on the left, and -1 for the other. */
  const endOf = (id: string | null): number => (id === game.players[changes % 2]!.id ? 1 : -1);
  // The drawing is of a serve from the left to the deuce court; the other three are its mirror images.
  const across = endOf(server);
  const halves = court === null ? [] : { deuce: [across], ad: [-across], 'receivers-choice': [1, -1] }[court];
  return (
    <svg class="court" viewBox="-108 -48 216 96" aria-hidden="true">
      <rect class="surface" x="-84" y="-39" width="168" height="78" />
      {game.players.map(({ id }) => (
        <rect
          key={id}
          class={`end ${sideClass(game, id)}`}
          x={-103 * endOf(id) - 4}
          y="-39"
          width="8"
          height="78"
          rx="4"
        />
      ))}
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
