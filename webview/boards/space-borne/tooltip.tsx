// What is on the tile under the pointer.

import type { ComponentChildren, VNode } from 'preact';
import { counted, titled } from '../../../engine/core/words';
import { serves } from '../../../engine/games/space-borne/actions';
import { piratesOn } from '../../../engine/games/space-borne/battle/pirates';
import { exists, placeName, tileAt } from '../../../engine/games/space-borne/galaxy/galaxy';
import { distance, type Place, ringOf } from '../../../engine/games/space-borne/galaxy/hex';
import { isFullGame, playing, rule, type SpaceTable, shipOf } from '../../../engine/games/space-borne/state';
import { type Pointer, Tip } from '../tip';

function aboutTile(table: SpaceTable, place: Place, player: string): string {
  const { type, text, color } = tileAt(table, place);
  if (!isFullGame(table) && (type === 'hazard' || !text)) {
    const hurts = type === 'hazard' && table.scenario.variant === 'family';
    return hurts ? `Take ${rule['hazard-damage'](table, player)} damage.` : '';
  }
  if (text) return text;
  if (type === 'black-hole') return 'Harmless until the first Black Hole card.';
  if (type === 'secret-satellite') return 'Deliver crystals here.';
  if (type === 'open-space') {
    return ringOf(place) === 1
      ? 'Never a recon.'
      : `Rest clear of the borders after ${rule['recon-distance'](table, player)} tiles for a recon.`;
  }
  const services = (['refuel', 'repair', 'reload'] as const).filter((service) =>
    serves(rule[`${service}-at`](table, player), { type, color }, player),
  );
  return type === 'hazard'
    ? 'It does nothing.'
    : `Land to ${[...services, ...(type === 'planet' && color ? [`find the ${color} crystal`] : [])].join(', ') || 'end a flight'}.`;
}

function piecesOn(table: SpaceTable, place: Place): string[] {
  const { state, scenario } = table;
  const { type, color = '' } = tileAt(table, place);
  const planet = type === 'planet' ? color : '';
  return [
    ...playing(table).flatMap((player) => (shipOf(table, player).at === place ? [`${titled(player)}'s ship.`] : [])),
    piratesOn(table, place) > 0 &&
      `${counted(piratesOn(table, place), 'pirate')}; at ${rule['pirates-per-base'](table)} they build a base.`,
    state.bases.includes(place) && 'A pirate base: resting here forces a battle.',
    state.patrols.includes(place) && 'A patrol: it stops the next pirate.',
    state.dropped.includes(planet) && `The ${planet} crystal: land to collect it.`,
    ...Object.entries(state.flags[planet] ?? {}).map(
      ([player, count]) => count > 0 && `${counted(count, `${player} flag`)}.`,
    ),
    state.rulers[planet] && `${titled(state.rulers[planet])} rules this planet.`,
    ...[...scenario.program.tokens.values()].map(
      ({ id, name, text }) => state.tokens[id]?.includes(place) && `${name}${text ? `: ${text}` : '.'}`,
    ),
  ].filter((line) => typeof line === 'string');
}

export interface Hover extends Pointer {
  place: Place;
}

export function Tooltip({
  table,
  player,
  hover: { place, ...pointer },
  children,
}: {
  table: SpaceTable;
  player: string;
  hover: Hover;
  children: ComponentChildren;
}): VNode | null {
  if (ringOf(place) > table.scenario.rings) return null;
  return (
    <Tip pointer={pointer}>
      {exists(table, place) ? (
        <>
          <strong>{placeName(table, place)}</strong>{' '}
          <small>{counted(distance(shipOf(table, player).at, place), 'tile')} away</small>
          <p>{aboutTile(table, place, player)}</p>
          {piecesOn(table, place).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </>
      ) : (
        <strong>The black hole. A ship that passes over it falls in.</strong>
      )}
      {children}
    </Tip>
  );
}
