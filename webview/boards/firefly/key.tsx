// What the marks on the map mean.
import { type Container, SVG } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { titled } from '../../../engine/core/words';
import { ZONES } from '../../../engine/games/firefly/content';
import { PATROLS } from '../../../engine/games/firefly/flight/patrols';
import { ALARMS } from '../../../engine/games/firefly/state';
import { groupAt } from '../paint';
import { CONTACT_COLOUR, drawZone, SUPPLY_COLOUR, ZONE_LOOKS } from './chart';
import { drawAlarm, drawBadge, drawGoal, drawPatrol, drawPin } from './pictures';
import { BASKET, HOUSE, PERSON } from './signs';

type Entry = [meaning: string, draw: (parent: Container) => void];

function Sample({ draw }: { draw: Entry[1] }): VNode {
  const element = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => draw(SVG(element.current as SVGSVGElement).clear() as Container), [draw]);
  return <svg ref={element} viewBox="-15 -15 30 30" aria-hidden="true" />;
}

const ENTRIES: Entry[] = [
  ...ZONES.map((zone): Entry => [ZONE_LOOKS[zone].name, (parent) => drawZone(groupAt(parent, [0, 0], 0.34), zone)]),
  ['Supplies: Buy here', (parent) => drawBadge(parent, BASKET, [0, 0], SUPPLY_COLOUR, true)],
  ['A contact: Deal here', (parent) => drawBadge(parent, PERSON, [0, 0], CONTACT_COLOUR)],
  ['A haven', (parent) => drawBadge(parent, HOUSE, [0, 0], '#eef1f7')],
  ["A job's next site", (parent) => drawPin(parent, 'a', undefined, true)],
  ['A later site', (parent) => drawPin(parent, 'a', undefined, false)],
  ["The story's goals", (parent) => drawGoal(parent, 1)],
  ...PATROLS.map((patrol): Entry => [titled(patrol), (parent) => drawPatrol(groupAt(parent, [0, 0], 0.6), patrol)]),
  ...ALARMS.map((alarm): Entry => [`${titled(alarm)} alerts`, (parent) => drawAlarm(parent, alarm, 1)]),
];

export function Key(): VNode {
  return (
    <details class="map-key">
      <summary>Key</summary>
      <ul>
        {ENTRIES.map(([meaning, draw]) => (
          <li key={meaning}>
            <Sample draw={draw} />
            {meaning}
          </li>
        ))}
      </ul>
    </details>
  );
}
