// What is in a sector, in words.

import type { VNode } from 'preact';
import { titled } from '../../../engine/core/words';
import { board, planetAt, sectorName } from '../../../engine/games/smugglers/board';
import { brushesOf } from '../../../engine/games/smugglers/paint';
import { strength } from '../../../engine/games/smugglers/ship';
import { type SmugglersTable, shipOf } from '../../../engine/games/smugglers/state';
import type { Square } from '../../../engine/grid/grid';
import { PlaceNote } from '../tip';
import { shipsOn } from './galaxy';
import { PlanetCard } from './prices';

function shipLine(table: SmugglersTable, player: string): string {
  const { away, hull, bounty } = shipOf(table, player);
  const systems = (['engines', 'shields', 'lasers'] as const).map(
    (system) => `${titled(system)} ${strength(table, player, system)}`,
  );
  if (away) return `${titled(player)} left by this wormhole, and is off the board.`;
  return `${titled(player)}: Hull ${hull}, ${systems.join(', ')}${bounty > 0 ? `, Bounty ${bounty}` : ''}.`;
}

/** `action` says what a click would do. */
export function About({ table, sector, action }: { table: SmugglersTable; sector: Square; action?: string }): VNode {
  const { scenario, state } = table;
  const planet = planetAt(table, sector);
  const absent = planet ? undefined : scenario.sites.get(sector);
  const lines = [
    ...(absent ? [`${absent.name} is here whenever its card is in a slot.`] : []),
    ...board
      .piecesAt(table, sector)
      .map(
        ({ piece }) =>
          brushesOf(scenario).find(({ tile }) => tile === piece)?.description ?? `${piece.name}. ${piece.text ?? ''}`,
      ),
    ...shipsOn(table, sector).map((player) => shipLine(table, player)),
  ];
  return (
    <PlaceNote name={sectorName(table, sector)} {...{ lines, action }}>
      {planet && <PlanetCard table={table} player={state.turn} planet={planet} />}
    </PlaceNote>
  );
}
