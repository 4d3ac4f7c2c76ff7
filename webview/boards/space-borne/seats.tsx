// The state of the table as a whole, and each player's own board.

import type { VNode } from 'preact';
import { range } from '../../../engine/core/data';
import { titled } from '../../../engine/core/words';
import { pile } from '../../../engine/effects/piles';
import { supplyOf } from '../../../engine/games/space-borne/battle/pirates';
import { COLOURS } from '../../../engine/games/space-borne/content';
import { controllerOf, scoringFlags } from '../../../engine/games/space-borne/flags';
import { entry, isFullGame, rule, type SpaceTable, shipOf } from '../../../engine/games/space-borne/state';
import { Pip } from '../../panels/bits';
import { Seat, TableNotes } from '../../panels/seat';
import type { Props } from '../../state/play';

const ICONS = {
  shields: 'M8 1.5 13.5 3.5V8c0 3-2.5 5.3-5.5 6.5C5 13.3 2.5 11 2.5 8V3.5z',
  weapons: 'M9.5 1 3 9h4l-.5 6L13 7H9z',
  pilots: 'M8 1.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM2 14.5c0-4 2.5-5.5 6-5.5s6 1.5 6 5.5z',
  flags: 'M3 1h1.5v1H14l-2.5 3.5L14 9H4.5v6H3z',
  cards: 'M4 1.5h8a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1v-11a1 1 0 0 1 1-1z',
  'magic crystals': 'M8 .5 10 6l5.5 2L10 10l-2 5.5L6 10 .5 8 6 6z',
};

function Stat({ icon, value }: { icon: keyof typeof ICONS; value: number }): VNode {
  return (
    <span class={`stat ${value === 0 ? 'quiet' : ''}`} title={titled(icon)}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {value}
      <span class="unseen"> {icon}</span>
    </span>
  );
}

function Gem({ crystal, lit, title }: { crystal: string; lit: boolean; title: string }): VNode {
  return (
    <span class={`gem colour-${crystal} ${lit ? 'lit' : ''}`} role="img" title={title} aria-label={title}>
      {titled(crystal).charAt(0)}
    </span>
  );
}

function Tracks({ table }: { table: SpaceTable }): VNode | null {
  const { state, scenario } = table;
  if (scenario.variant === 'training') return null;
  const mission = scenario.program.cards.get(state.now.voyage?.card ?? '');
  return (
    <div class="tracks">
      <span>
        Crystals{' '}
        {COLOURS.map((crystal) => (
          <Gem
            key={crystal}
            crystal={crystal}
            lit={state.delivered.includes(crystal)}
            title={`${titled(crystal)} crystal: ${state.delivered.includes(crystal) ? 'delivered' : 'not delivered'}`}
          />
        ))}
      </span>
      <span title={`Stage ${state.stage}`}>
        Black hole{' '}
        <span class="track" role="img" aria-label={`stage ${state.stage}`}>
          {range(5).map((stage) => (
            <i key={stage} class={stage < state.stage ? 'lit' : ''} />
          ))}
        </span>
      </span>
      {isFullGame(table) && (
        <>
          <span title="Coordinate cards left">
            Deck <b>{pile(table, 'decks.coordinates').length}</b>
          </span>
          <span title="Pirates in the supply, and pirate cards drawn after each turn">
            Pirates <b>{supplyOf(table, 'pirate')}</b> to come, {entry(rule['pirate-track'](table), state.stage)} a turn
          </span>
          <span title="Bases in the supply">
            Bases <b>{supplyOf(table, 'base')}</b> to come
          </span>
        </>
      )}
      <TableNotes table={table} />
      {mission && (
        <span>
          Mission <b>{mission.name}</b>. {mission.text}
        </span>
      )}
    </div>
  );
}

function ShipBoard({ player, ...props }: Props<SpaceTable> & { player: string }): VNode {
  const { table } = props.play;
  const { scenario, state } = table;
  const ship = shipOf(table, player);
  const { name, shared } = scenario.seats.find(({ color }) => color === player) ?? {};
  const controller = controllerOf(table, player);
  const notes = [
    ship.pilots === 0 && 'Out',
    ship.actions > 0 && `Actions ${ship.actions}`,
    ship.recons > 0 && `Recons ${ship.recons}`,
    ship.strikes > 0 && isFullGame(table) && `Strikes ${ship.strikes}`,
    ship.reserveOpen && 'Reserve open',
    ship.skips && 'Skips a turn',
    controller && `Controlled by ${titled(controller)}`,
    state.general === player && 'General',
  ];
  const row = (
    <>
      <span class="seat-name">
        <Pip player={player} />
        {name ?? titled(player)}
        {shared && ' (shared)'}
        {ship.carrying.map((crystal) => (
          <Gem key={crystal} crystal={crystal} lit title={`Carrying the ${crystal} crystal`} />
        ))}
      </span>
      <Stat icon="shields" value={ship.shields} />
      <Stat icon="weapons" value={ship.weapons} />
      <Stat icon="pilots" value={ship.pilots} />
      <Stat icon="flags" value={scoringFlags(table, player)} />
      <Stat icon="magic crystals" value={ship.magicCrystals} />
      <Stat icon="cards" value={pile(table, `${player}.hand`).length + pile(table, `${player}.bonus`).length} />
      <span class="gauge" title="Seconds in the main tank, plus the reserve">
        <span>
          {Math.ceil(ship.fuel)}+{Math.ceil(ship.reserve)} s<span class="unseen"> of fuel</span>
        </span>
        <span class="tank">
          <i style={{ width: `${Math.min(100, (100 * ship.fuel) / (rule.fuel(table, player) || 1))}%` }} />
        </span>
      </span>
    </>
  );
  return <Seat game={props} {...{ player, row, notes }} />;
}

export function Seats(props: Props<SpaceTable>): VNode {
  const { table } = props.play;
  return (
    <section class="seats space-borne" aria-label="Players">
      <Tracks table={table} />
      <ul>
        {table.scenario.players.map((player) => (
          <ShipBoard key={player} {...props} player={player} />
        ))}
      </ul>
    </section>
  );
}
