// The painter's palette: its tools, and what can be painted on a sector.
import type { Container } from '@svgdotjs/svg.js';
import { distinct } from '../../../../engine/core/data';
import { titled } from '../../../../engine/core/words';
import { RULES_DECKS } from '../../../../engine/games/firefly/checking/check-cards';
import { isWare, navDeckOf, SECTOR_TAGS, ZONES } from '../../../../engine/games/firefly/content';
import { type Coat, isSingle } from '../../../../engine/games/firefly/paint';
import type { FireflyCard, FireflyScenario } from '../../../../engine/games/firefly/state';
import { groupAt, label, shape, stroke } from '../../paint';
import { ERASER } from '../../swatch';
import { CONTACT_COLOUR, drawZone, SUPPLY_COLOUR, ZONE_LOOKS } from '../chart';
import { drawBadge, drawGlobe } from '../pictures';
import { BASKET, FANGS, MAST, PERSON, STAR } from '../signs';

export interface Brush {
  /** `sector`, `route`, `erase`, or the key and value of its coat. */
  id: string;
  name: string;
  group: string;
  description: string;
  /** A tool has an icon, and any other brush a coat. */
  icon?: string;
  coat?: Coat;
}

export const TOOLS: [Brush, ...Brush[]] = [
  {
    id: 'sector',
    name: 'Add or move',
    group: 'Tools',
    description: 'Click empty space to add a sector. Drag a sector to move it.',
    icon: 'M8 1.5a6.5 6.5 0 1 0 .01 0M8 5v6M5 8h6',
  },
  {
    id: 'route',
    name: 'Route',
    group: 'Tools',
    description: 'Drag from one sector to another, or click both, to draw a route or cut it.',
    icon: 'M3.5 10.5a2 2 0 1 0 .01 0M12.5 1.5a2 2 0 1 0 .01 0M5 11l6-6',
  },
  {
    id: 'erase',
    name: 'Eraser',
    group: 'Tools',
    description: 'Click a route, or a sector with its routes.',
    icon: ERASER,
  },
];

const TAGS: Record<string, [sign: string, meaning: string]> = {
  capital: [STAR, 'The Cruiser starts here.'],
  'cutter-start': [FANGS, 'With no Reaver Space, the Cutter starts here.'],
  'reaver-space': [FANGS, 'A Cutter starts here, with a permanent Reaver alert.'],
  relay: [MAST, 'The Corvette starts here.'],
};
const tagLook = (tag: string): [string, string] | undefined => (Object.hasOwn(TAGS, tag) ? TAGS[tag] : undefined);

function coated(group: string, name: string, coat: Coat, meaning: string): Brush {
  const again = isSingle(coat)
    ? ' Click a sector to move it there, or again to take it off.'
    : ' Paint again to take it off.';
  return {
    id: Object.values(coat).join(':'),
    name,
    group,
    coat,
    description: meaning + (coat.key === 'zone' ? '' : again),
  };
}

export function tagBrush(value: string): Brush {
  return coated(
    'Tags',
    titled(value),
    { key: 'tags', value },
    tagLook(value)?.[1] ?? 'A job or an effect can name this tag.',
  );
}

/** Those that hold only things to buy. A ship's own drive is not for sale. */
function supplyDecks({ program, contacts }: FireflyScenario): string[] {
  const cards = [...program.cards.values()] as FireflyCard[];
  const fitted = new Set(cards.map(({ drive }) => drive));
  const unfit = new Set(cards.filter((card) => !isWare(card) || fitted.has(card.id)).map(({ deck }) => deck));
  return [...program.decks.keys()].filter(
    (id) => !unfit.has(id) && !contacts.has(id) && !Object.hasOwn(RULES_DECKS, id),
  );
}

export function brushesOf(scenario: FireflyScenario): Brush[] {
  const { program, contacts, sectors } = scenario;
  const tags = distinct([...SECTOR_TAGS, ...[...sectors.values()].flatMap((sector) => sector.tags)]);
  return [
    ...TOOLS,
    ...ZONES.map((value) => {
      const deck = program.decks.get(navDeckOf(value));
      const meaning = deck
        ? `A full burn into it draws from ${deck.name}.`
        : `It needs a ${navDeckOf(value)} deck, as Blue Sun and Kalidasa have.`;
      return coated('Zones and planets', ZONE_LOOKS[value].name, { key: 'zone', value }, meaning);
    }),
    coated('Zones and planets', 'Planet', { key: 'planet' }, "A planet, which goes by its sector's name."),
    ...supplyDecks(scenario).map((value) =>
      coated(
        'Supply decks',
        program.decks.get(value)?.name ?? value,
        { key: 'supply', value },
        'Ships buy from this deck here.',
      ),
    ),
    ...[...contacts.values()].map(({ id, name }) =>
      coated('Contacts', name, { key: 'contact', value: id }, `${name} deals here.`),
    ),
    ...tags.map(tagBrush),
  ];
}

/** About the origin, and the size of a sector. */
export function drawCoat(parent: Container, coat: Coat): void {
  const large = groupAt(parent, [0, 0], coat.key === 'zone' ? 1 : coat.key === 'planet' ? 1.6 : 2.2);
  if (coat.key === 'zone') for (const zone of ZONES.filter((each) => each === coat.value)) drawZone(large, zone);
  else if (coat.key === 'planet') drawGlobe(large, { id: 'planet', hue: 200 });
  else if (coat.key === 'supply') drawBadge(large, BASKET, [0, 0], SUPPLY_COLOUR, true);
  else if (coat.key === 'contact') drawBadge(large, PERSON, [0, 0], CONTACT_COLOUR);
  else {
    const [sign] = tagLook(coat.value) ?? [];
    if (sign) shape(large, sign, stroke(sign === FANGS ? '#ff8a7a' : '#eef1ff', 1.6));
    else label(large, '#', [0, 0], { fill: '#eef1ff', 'font-size': 24 });
  }
}
