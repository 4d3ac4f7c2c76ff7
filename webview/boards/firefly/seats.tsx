import type { VNode } from 'preact';
import type { FireflyTable } from '../../../engine/games/firefly/state';
import { Seat } from '../../panels/seat';
import type { Props } from '../../play';

export function Seats(game: Props<FireflyTable>): VNode {
  return (
    <section class="seats" aria-label="Players">
      <ul>
        {game.play.table.scenario.players.map((player) => (
          <Seat key={player} game={game} player={player} row={player} />
        ))}
      </ul>
    </section>
  );
}
