// What is in a sector, for its tip and for a screen reader.
import type { VNode } from 'preact';
import { own } from '../../../engine/core/data';
import { capitalised, counted, joined, titled } from '../../../engine/core/words';
import { alarmsAt } from '../../../engine/games/firefly/flight/alarms';
import { playersAt, stepsBetween } from '../../../engine/games/firefly/flight/map';
import { ALARMS, type FireflyTable, type Sector, shipOf } from '../../../engine/games/firefly/state';
import { ZONE_LOOKS } from './chart';
import { goalsAt, patrolsAt, stopsAt } from './pieces';

interface AboutProps {
  table: FireflyTable;
  /** Whose ship and jobs the sector is seen from. */
  player: string;
  sector: Sector;
  /** What a click would do, or why it would not. */
  action?: string;
}

export function About({ table, player, sector, action }: AboutProps): VNode {
  const { scenario, state } = table;
  const { id, name, zone, planet, supply, contact, tags, text } = sector;
  const steps = stepsBetween(table, shipOf(table, player).at, id);
  const ships = [...playersAt(table, id).map(titled), ...patrolsAt(table, id).map((patrol) => `the ${titled(patrol)}`)];
  const lines = [
    capitalised([...(planet ? ['planet'] : []), ...tags.map(titled)].join(', ')),
    supply && 'Supplies: crew, gear, fuel and parts to buy.',
    contact && `Contact: ${scenario.contacts.get(contact)?.name} deals here.`,
    text,
    ships.length > 0 && `Here: ${joined(ships)}.`,
    ...scenario.players.map((owner) => shipOf(table, owner).haven === id && `${titled(owner)}'s haven.`),
    ...ALARMS.map((alarm) => {
      const tokens = alarmsAt(table, alarm, id);
      return tokens > 0 && `${counted(tokens, `${titled(alarm)} alert`)}.`;
    }),
    ...[...scenario.program.tokens.values()].map(
      (token) => own(state.tokens, token.id)?.includes(id) && [`${token.name}.`, token.text].join(' '),
    ),
    ...goalsAt(table, player, id).map((goal) => `Goal ${goal + 1}. ${scenario.story.goals?.[goal]?.name ?? ''}`),
    ...stopsAt(table, player, id).map((stop) => `(${stop.letter}) ${stop.name}: ${stop.task} here.`),
  ];
  return (
    <>
      <strong>{name}</strong>{' '}
      <small>
        {ZONE_LOOKS[zone].name}
        {steps > 0 && steps < Infinity && `, ${steps} away`}
      </small>
      {lines.filter(Boolean).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {action && <p class="how">{action}</p>}
    </>
  );
}
