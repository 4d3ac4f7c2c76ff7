// The picture on a card: its planets for a coordinate card, and otherwise a sign of what it does.
import type { VNode } from 'preact';
import { isMapping } from '../../../engine/core/data';
import type { Card } from '../../../engine/effects/program';
import { COLOURS } from '../../../engine/games/space-borne/content';
import { shadesOf } from './paint';

const SHIELD = 'M0-13 11-9V0Q11 9 0 14-11 9-11 0V-9Z';
const CROSSHAIR = 'M-9 0a9 9 0 1 0 18 0A9 9 0 1 0-9 0M0-14v8M0 6v8M-14 0h8M6 0h8';
const DROP = 'M0-13C4-6 9-2 9 4A9 9 0 0 1-9 4C-9-2-4-6 0-13Z';
const CARDS = 'M-10-8h13v20h-13zM-4-8v-4h13V8H3';

/** By the first of these verbs that the card's effect uses. */
const SIGNS: Record<string, string> = {
  'win-mission':
    'M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0M-5 0a5 5 0 1 0 10 0A5 5 0 1 0-5 0M-8-8l4 4M8-8 4-4M-8 8l4-4M8 8 4 4',
  warp: 'M0 0a3 3 0 0 1 3 3 5 5 0 0 1-10-1A8 8 0 0 1 9-1 12 12 0 0 1-4 12',
  repair: `${SHIELD}M0-5V6M-5 .5H5`,
  cancel: SHIELD,
  'remove-pirates': CROSSHAIR,
  reload: CROSSHAIR,
  'gain-fuel': DROP,
  refuel: DROP,
  'gain-actions': 'M3-13-8 2h7l-2 11L8-3H1Z',
  draw: CARDS,
  reorder: CARDS,
  place: 'M0 13C-14-3-8-13 0-13S14-3 0 13ZM-2-4h4',
};
const STAR = 'M0-13 3-3 13 0 3 3 0 13-3 3-13 0-3-3Z';

function verbsIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(verbsIn);
  return isMapping(node) ? [...Object.keys(node), ...verbsIn(Object.values(node))] : [String(node)];
}

export function CardArt({ card }: { card: Card }): VNode {
  const colours = COLOURS.filter((colour) => card.tags.includes(colour));
  const verbs = verbsIn(card.effect);
  const sign = Object.entries(SIGNS).find(([verb]) => verbs.includes(verb))?.[1] ?? STAR;
  const radius = colours.length > 1 ? 6 : 13;
  return (
    <svg class="card-art" viewBox="-28 -18 56 36" aria-hidden="true">
      <path class="card-stars" d="M-24-12h.1M20-14h.1M-19 13h.1M25 9h.1M-38 2h.1M37-5h.1" />
      {colours.map((colour, index) => (
        <g key={colour} transform={`translate(${(index - (colours.length - 1) / 2) * 13} 0)`}>
          <circle r={radius} fill={shadesOf(colour)[1]} />
          <ellipse
            rx={radius * 1.55}
            ry={radius * 0.35}
            transform="rotate(-20)"
            fill="none"
            stroke={shadesOf(colour)[0]}
            stroke-width="1.2"
          />
        </g>
      ))}
      {colours.length === 0 && <path class="card-sign" d={sign} />}
    </svg>
  );
}
