// Each ship's shields and dice, and who is still choosing.
import type { VNode } from 'preact';
import { titled } from '../../../engine/core/words';
import { bonusOf } from '../../../engine/games/space-mercenaries/energy';
import { type MercTable, rule, shipOf } from '../../../engine/games/space-mercenaries/state';
import { Pip } from '../../panels/bits';
import { Seat, TableNotes } from '../../panels/seat';
import type { Props } from '../../state/play';
import { Die } from '../die';
import { SHIELD } from '../signs';

function Mercenary({ game, player }: { game: Props<MercTable>; player: string }): VNode {
  const { table } = game.play;
  const { phase, turn } = table.state;
  const { at, shields, dice, ready, energy } = shipOf(table, player);
  const isFighting = at !== null && phase !== 'shop';
  const bonus = isFighting && phase !== 'resolve' ? bonusOf(table, player) : 0;
  const doing = phase === 'resolve' ? `Energy ${energy}` : ready && 'Ready';
  const row = (
    <>
      <span class="seat-name">
        <Pip player={player} />
        {table.scenario.seats.find(({ color }) => color === player)?.name ?? titled(player)}
        {isFighting && turn === player && <small title="The leader settles ties"> leads</small>}
      </span>
      <span class="quiet">{at === null ? 'Destroyed' : doing}</span>
      <span class="row" title="Energy dice still to be played, and what is added to the next">
        {isFighting && dice.map((face, index) => <Die key={index} face={face} />)}
        {bonus !== 0 && (bonus > 0 ? `+${bonus}` : `−${-bonus}`)}
      </span>
      <span class="stat" title="Shields">
        {isFighting && (
          <>
            <svg viewBox="-14 -14 28 28" aria-hidden="true">
              <path d={SHIELD} />
            </svg>
            {shields}
            <span class="unseen"> shields</span>
          </>
        )}
      </span>
    </>
  );
  // Its items are laid out as its cards, so the open seat need not list them.
  return <Seat {...{ game, player, row }}>{false}</Seat>;
}

export function Seats(game: Props<MercTable>): VNode {
  const { table } = game.play;
  const suddenDeath = rule(table, 'sudden-death-turn');
  return (
    <section class="seats mercenaries" aria-label="Players">
      <div class="tracks">
        <span title="Every ship then loses shields as each turn ends">
          {table.state.turnNumber < suddenDeath ? `Sudden death from turn ${suddenDeath}` : <b>Sudden death</b>}
        </span>
        <TableNotes table={table} />
      </div>
      <ul>
        {table.scenario.players.map((player) => (
          <Mercenary key={player} game={game} player={player} />
        ))}
      </ul>
    </section>
  );
}
