// Galaxies that can be played, but that the rules would never deal.
import { type Mend, rewritten } from '../../../content/fixes';
import { distinct, leaders, listOf } from '../../../core/data';
import { joined, quoted } from '../../../core/words';
import type { Finding, Linting } from '../../../lints/linting';
import type { SpaceContent } from '../content';
import { dealGalaxy } from '../galaxy/deal';
import { distance, neighbours, type Place, placesIn, ringOf } from '../galaxy/hex';
import type { SpaceScenario, Tile } from '../state';

/** A small galaxy's outermost ring stands in for the rest. */
function ringsFor({ rings }: SpaceScenario, { ring }: Tile): number[] {
  return distinct(listOf(ring).map((each) => (each === 'rim' ? rings : Math.min(each, rings))));
}

/** Moves a pin to the free place nearest to `near`. */
function moving({ pins }: SpaceScenario, tile: Tile, places: Place[], near: Place): Mend | undefined {
  const [to] = leaders(
    places.filter((place) => !pins.has(place)),
    (place) => -distance(place, near),
  );
  return to === undefined ? undefined : rewritten(`Move ${quoted(tile.id)} to ${to}`, () => String(to));
}

export function wrongRings({ content, scenario: built }: Linting<SpaceContent>): Finding[] {
  const scenario = built as SpaceScenario;
  return [...scenario.pins].flatMap(([place, id]): Finding[] => {
    const tile = scenario.tiles.get(id);
    const rings = tile ? ringsFor(scenario, tile) : [];
    if (!tile || rings.length === 0 || rings.includes(ringOf(place))) return [];
    const isPartner = (other: string): boolean => other === tile.beside || scenario.tiles.get(other)?.beside === id;
    const [near = place] = [...scenario.pins].find(([, other]) => isPartner(other)) ?? [];
    return [
      {
        code: 'wrong-ring',
        message: `${quoted(id)} belongs in ring ${joined(rings.map(String), 'or')}, and ${place} is in ring ${ringOf(place)}. Move it, or change its \`ring\`.`,
        at: [content.galaxy?.tiles ?? {}, place, 'key'],
        mend: moving(scenario, tile, rings.flatMap(placesIn), near),
      },
    ];
  });
}

/** Judged on the deal itself, since pins can also crowd out a partner that is not pinned. */
export function tilesApart({ content, scenario: built, root, wrote }: Linting<SpaceContent>): Finding[] {
  if (!root.galaxy && !root.tiles) return [];
  const scenario = built as SpaceScenario;
  const galaxy = Object.entries(dealGalaxy(scenario, scenario.seed));
  const placesOf = (id: string | undefined): Place[] =>
    galaxy.flatMap(([place, each]) => (each === id ? [Number(place)] : []));
  const pins = content.galaxy?.tiles ?? {};
  return [...scenario.tiles.values()].flatMap((tile): Finding[] => {
    const partner = scenario.tiles.get(tile.beside ?? '');
    if (!partner || partner === tile) return [];
    const [mine, theirs] = [placesOf(tile.id), placesOf(partner.id)];
    const [[here], [there]] = [mine, theirs];
    if (here === undefined || there === undefined || mine.some((a) => theirs.some((b) => distance(a, b) === 1)))
      return [];
    const apart = `${quoted(tile.id)} belongs beside ${quoted(partner.id)}, but they are at ${here} and ${there}.`;
    if (wrote(pins, here) && wrote(pins, there)) {
      const places = neighbours(there).filter((place) => place > 0 && ringOf(place) <= scenario.rings);
      const inRing = places.filter((place) => ringsFor(scenario, tile).includes(ringOf(place)));
      const mend = moving(scenario, tile, inRing, here) ?? moving(scenario, tile, places, here);
      return [
        { code: 'tiles-apart', message: `${apart} Move one of them, or unpin it.`, at: [pins, here, 'key'], mend },
      ];
    }
    const pinned = [here, there].find((place) => wrote(pins, place));
    const message = `${apart} The deal found no room. Free a place beside it, or pin them both.`;
    const at: Finding['at'] = pinned === undefined ? [content.tiles?.[tile.id] ?? {}, 'beside'] : [pins, pinned, 'key'];
    return [{ code: 'tiles-apart', message, at, dependsOnTable: true }];
  });
}
