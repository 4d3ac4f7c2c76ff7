// Each player's ship sheet, and the prices of the planets in play.
import type { VNode } from 'preact';
import { range } from '../../../engine/core/data';
import { counted, titled } from '../../../engine/core/words';
import { pile } from '../../../engine/effects/piles';
import { planetsInPlay } from '../../../engine/games/smugglers/board';
import { DESTINY, SYSTEMS } from '../../../engine/games/smugglers/content';
import { freePods, goodNamed, speedOf, strength, systemsTotal } from '../../../engine/games/smugglers/ship';
import { rule, type SmugglersTable, shipOf } from '../../../engine/games/smugglers/state';
import { Pip, SourceLink } from '../../panels/bits';
import { Gauge, Seat, TableNotes } from '../../panels/seat';
import type { Props } from '../../state/play';
import { runGoalOf } from './galaxy';
import { Crate, Wares } from './prices';

/** More would not fit on a line. */
const MOST_PODS_DRAWN = 16;

function Sheet({ table, player }: { table: SmugglersTable; player: string }): VNode {
  const ship = shipOf(table, player);
  const limit = rule(table, 'system-limit', player);
  return (
    <div class="ship-sheet">
      <dl>
        {SYSTEMS.map((system) => {
          const counts = system === 'lightspeed' ? speedOf(table, player) : strength(table, player, system);
          const bonus = counts - ship[system];
          return (
            <div key={system} data-system={system} title={bonus === 0 ? undefined : `It counts as ${counts} now`}>
              <dt>{titled(system)}</dt>
              <dd>
                <b>{ship[system]}</b>
                {bonus !== 0 && <small>{bonus > 0 ? `+${bonus}` : `−${-bonus}`}</small>}
                <span class="tank">
                  <i style={{ width: `${Math.min(100, (100 * ship[system]) / limit)}%` }} />
                </span>
              </dd>
            </div>
          );
        })}
      </dl>
      <div class="row">
        <span class="unseen">Cargo: {ship.cargo.map((id) => goodNamed(table, id).name).join(', ') || 'none'}</span>
        {ship.cargo.toSorted().map((id, index) => (
          <Crate key={index} good={goodNamed(table, id)} />
        ))}
        {range(Math.min(MOST_PODS_DRAWN, freePods(table, player))).map((pod) => (
          <span key={pod} class="crate spare" title="An empty Pod" />
        ))}
        <span class="grow" />
        <span class="quiet">
          Systems {systemsTotal(ship)} of {rule(table, 'system-total-limit', player)}
        </span>
      </div>
    </div>
  );
}

function Smuggler({ game, player }: { game: Props<SmugglersTable>; player: string }): VNode {
  const { table } = game.play;
  const { credits, hull, cargo, bounty, run, away } = shipOf(table, player);
  const goal = runGoalOf(table, player);
  const notes = [
    bounty > 0 && `Bounty ${bounty}`,
    goal && `Run: ${counted(run, 'turn')} to reach ${goal.name}`,
    away && 'In a wormhole',
  ];
  const row = (
    <>
      <span class="seat-name">
        <Pip player={player} />
        {table.scenario.seats.find(({ color }) => color === player)?.name ?? titled(player)}
      </span>
      <span class="credits">
        <b>{credits}</b> <small>credits</small>
      </span>
      <Gauge label="Hull" have={hull} of={rule(table, 'max-hull', player)} />
      <Gauge label="Cargo" have={cargo.length} of={strength(table, player, 'pods')} />
    </>
  );
  return (
    <Seat {...{ game, player, row, notes }}>
      <Sheet table={table} player={player} />
    </Seat>
  );
}

function Markets({ store, play: { table } }: Props<SmugglersTable>): VNode {
  const visit = { table, player: table.state.turn };
  return (
    <details class="markets">
      <summary>Planets and prices</summary>
      <table>
        <thead>
          <tr>
            <td />
            <th>Sells</th>
            <th>Buys</th>
          </tr>
        </thead>
        <tbody>
          {planetsInPlay(table).map((planet) => (
            <tr key={planet.id}>
              <th scope="row">
                <SourceLink store={store} source={planet.source()}>
                  {planet.name}
                </SourceLink>
              </th>
              <td>
                <Wares {...visit} planet={planet} deal="buy" />
              </td>
              <td>
                <Wares {...visit} planet={planet} deal="sell" />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Seats(game: Props<SmugglersTable>): VNode {
  const { table } = game.play;
  const { scenario, state } = table;
  return (
    <section class="seats smugglers" aria-label="Players">
      <div class="tracks">
        <span>
          Round <b>{state.round}</b> of {rule(table, 'round-limit')}
        </span>
        <span>
          Destiny deck <b>{pile(table, `decks.${DESTINY}`).length}</b>
        </span>
        <span>
          Planet deck <b>{state.planetDeck.length}</b>
        </span>
        <TableNotes table={table} />
      </div>
      <ul>
        {scenario.players.map((player) => (
          <Smuggler key={player} game={game} player={player} />
        ))}
      </ul>
      <Markets {...game} />
    </section>
  );
}
