import type { TennisMatch } from '@games/tennis-scoring/match';
import type { VNode } from 'preact';
import { nameOf, sideClass } from './names';

/** A row for each player and a column for each set, with the points of a tie-break raised. */
export function SetsTable({ match }: { match: TennisMatch }): VNode {
  const { sets, winner } = match.state;
  return (
    <table class="sets" aria-label="Sets">
      <tbody>
        {match.players.map(({ id }, side) => (
          <tr key={id} class={sideClass(match, id)}>
            <th scope="row">{nameOf(match, id)}</th>
            {sets.map(({ games, tiebreak }, set) => (
              <td key={set} class={winner === null && set === sets.length - 1 ? 'in-play' : undefined}>
                {games[side]}
                {tiebreak && (
                  <sup>
                    <span class="visually-hidden">, tie-break </span>
                    {tiebreak[side]}
                  </sup>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
