// Firefly on paper.
import type { Container } from '@svgdotjs/svg.js';
import { joined, titled } from '../../../engine/core/words';
import type { Piece } from '../../../engine/effects/program';
import { storyLines } from '../../../engine/games/firefly/cards/faces';
import { PATROLS } from '../../../engine/games/firefly/flight/patrols';
import { dollars, type FireflyScenario } from '../../../engine/games/firefly/state';
import { times } from '../../../engine/physics/geometry';
import { SQUARE } from '../grid/layout';
import { counter } from '../grid/print';
import { groupAt, INK, initialOf, shadesOf } from '../paint';
import type { Cutout, GamePrint } from '../print';
import { fireflyArt } from './art';
import { drawChart } from './chart';
import { boundsOf, PITCH } from './layout';
import { drawFreighter, drawPatrol } from './pictures';

/** A sector's width is 40 mm, so that its plate takes a counter. */
const SCALE = 40 / PITCH;

function board(scenario: FireflyScenario): Cutout {
  const { centre, size } = boundsOf(scenario);
  return {
    name: 'Map',
    shape: 'rectangle',
    size: times(size, SCALE),
    copies: 1,
    ground: INK,
    draw: (parent) => drawChart(groupAt(parent, times(centre, -SCALE), SCALE), scenario),
  };
}

function counters({ players, reaverStarts, program }: FireflyScenario): Cutout[] {
  const fleet = { cruiser: 1, cutter: reaverStarts.length, corvette: program.rules.corvette ? 1 : 0 };
  return [
    ...players.map((player) =>
      counter(`${titled(player)} ship`, 1, (parent) => drawFreighter(parent, shadesOf(player), initialOf(player))),
    ),
    ...PATROLS.map((patrol) => counter(titled(patrol), fleet[patrol], (parent) => drawPatrol(parent, patrol))),
  ];
}

function cutout(scenario: FireflyScenario, piece: Piece): Cutout {
  const drawAt = (scale: number) => (parent: Container) =>
    void fireflyArt.figure(groupAt(parent, [0, 0], scale), scenario, piece);
  const small = counter(piece.name, 1, drawAt(SQUARE / PITCH));
  // A sector is laid on the map, so it has the map's scale.
  return piece.kind === 'sector' ? { ...small, size: times([PITCH, PITCH], SCALE), draw: drawAt(SCALE) } : small;
}

function notes(scenario: FireflyScenario, { kind, id }: Piece): string[] {
  const story = kind === 'story' ? scenario.stories.get(id) : undefined;
  const contact = kind === 'contact' ? scenario.contacts.get(id) : undefined;
  if (story) return storyLines({ ...story, text: undefined }, scenario);
  if (!contact) return [];
  const sites = [...scenario.sectors.values()].filter((sector) => sector.contact === id).map(({ name }) => name);
  const deals = (['buys', 'sells'] as const).flatMap((deal) => {
    const prices = Object.entries(contact[deal] ?? {}).map(([freight, price]) => `${freight} at ${dollars(price)}`);
    return prices.length > 0 ? `${titled(deal)} ${joined(prices)}.` : [];
  });
  return [[...(sites.length > 0 ? [`At ${joined(sites)}.`] : []), ...deals].join(' ')];
}

export const fireflyPrint: GamePrint<FireflyScenario> = {
  board,
  counters,
  cutout,
  uncut: ['sectors', 'contacts', 'stories', 'setups'],
  notes,
};
