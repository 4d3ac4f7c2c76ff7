// The ids that a Space Borne scenario knows, and the mistakes that only this game can see.

import type { Report } from '../../../content/definition';
import { checkColours, unseated } from '../../../content/seats';
import { own, range, sum } from '../../../core/data';
import type { Names } from '../../../core/facts';
import { LIMITS } from '../../../core/limits';
import { quoted, unknown } from '../../../core/words';
import {
  COLOURS,
  DEFAULTS,
  MODES,
  type SpaceContent,
  type SpaceTokenText,
  seatsOf,
  TILE_KINDS,
  type TileText,
  VARIANTS,
} from '../content';
import { BLANK, ringsToDeal } from '../galaxy/deal';
import { FARTHEST_RING, isPlace, placesUpTo, ringOf } from '../galaxy/hex';
import { TARGETS } from '../settings';

const NEEDED_DECKS = ['coordinates', 'pirates', 'bonus', 'events', 'missions'];
const ALL_PLACES = placesUpTo(FARTHEST_RING).map(String);

function ringsOf(content: SpaceContent): number {
  return content.galaxy?.rings ?? DEFAULTS.rings;
}

const listedPins = new WeakMap<SpaceContent, [place: string, tile: string][]>();

/** Asked for every tile several times over, and a mapping with sparse numbers for keys is slow to list. */
function pinsOf(content: SpaceContent, id: string): string[] {
  const pins = listedPins.get(content) ?? Object.entries(content.galaxy?.tiles ?? {});
  listedPins.set(content, pins);
  return pins.filter(([, tile]) => tile === id).map(([place]) => place);
}

function dealt(content: SpaceContent, id: string, tile: TileText): number[] {
  return ringsToDeal(
    tile.kind,
    tile,
    pinsOf(content, id).map(Number),
    content.galaxy?.fill ?? 'random',
    ringsOf(content),
  );
}

function occurrences(content: SpaceContent, id: string, tile: TileText): number {
  if (tile.kind === 'black-hole') return 1;
  return id === BLANK ? Number.POSITIVE_INFINITY : pinsOf(content, id).length + dealt(content, id, tile).length;
}

export function names(content: SpaceContent, alone: boolean): Names {
  const tiles = Object.entries(content.tiles ?? {});
  const rings = alone ? LIMITS.rings : ringsOf(content);
  const single = tiles
    .filter(([id, tile]) => occurrences(content, id, tile) === 1 || (alone && id !== BLANK && (tile.count ?? 1) <= 1))
    .map(([id]) => id);
  const numbers = ALL_PLACES.filter((place) => ringOf(Number(place)) <= rings);
  const kinds: Record<string, readonly string[]> = {
    place: [...single, ...numbers],
    pin: numbers.slice(1),
    aim: ['target', 'short', ...single, ...ALL_PLACES],
    'tile-or-kind': [...TILE_KINDS, ...tiles.map(([id]) => id)],
    body: [...tiles.map(([id]) => id), ...Object.keys(content.tokens ?? {})],
    zone: [
      'main',
      ...[...tiles.map(([, tile]) => tile), ...Object.values<SpaceTokenText>(content.tokens ?? {})].flatMap(
        ({ zones }) => Object.keys(zones ?? {}),
      ),
    ],
    colour: COLOURS,
    target: TARGETS,
    mode: MODES,
    variant: VARIANTS,
    ring: ['rim'],
    abyss: ['edge', 'black-hole'],
    goal: ['turn-limit', 'black-hole', 'pilots'],
  };
  const explain = (kind: string, id: string): string | undefined => {
    if (kind === 'player' && (COLOURS as readonly string[]).includes(id)) {
      return unseated(id);
    }
    if (kind === 'tile' && own(content.tokens, id)) {
      return `${quoted(id)} is a token, not a tile. An effect names it with \`token\`, and a scenario starts it on the board with ${quoted(`given: {tokens.${id}: [PLACE]}`)}.`;
    }
    if (!['place', 'pin', 'aim'].includes(kind)) return undefined;
    if (/^-?\d+$/.test(id)) return explainNumber(Number(id), rings);
    if (kind === 'pin') return `A tile is pinned by the number of its place, such as \`401\`, not by ${quoted(id)}.`;
    const tile = own(content.tiles, id);
    if (!tile) return unknown('place', id, kind === 'aim' ? ['target', 'short', ...single] : single);
    return occurrences(content, id, tile) === 0
      ? `${quoted(id)} is not in this galaxy. Pin it under \`galaxy.tiles\`, or name another place.`
      : `${quoted(id)} occurs more than once, so it names no single place. Pin it, and use that place's number.`;
  };
  return { ids: new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)])), explain };
}

function explainNumber(place: number, rings: number): string {
  const ring = ringOf(place);
  if (place === 0) return 'The centre always holds the black hole. Choose a place from 101 up.';
  if (ring < 1 || ring > FARTHEST_RING) {
    return `There is no place ${place}. A place is ring x 100 + position, such as 401.`;
  }
  if (!isPlace(place) && ring <= rings) {
    return `There is no place ${place}. Ring ${ring} runs from ${ring * 100 + 1} to ${ring * 100 + ring * 6}.`;
  }
  return `${place} is past the rim: the galaxy has ${rings} rings. Choose a place further in, or raise \`galaxy.rings\`.`;
}

export function check(content: SpaceContent, report: Report, everKnown: Map<string, Set<string>>): void {
  checkColours(content.players, report);
  checkPilotsSeated(content, report);
  checkTiles(content, report);
  checkRings(content, report);
  for (const deck of NEEDED_DECKS) {
    if (!own(content.decks, deck)) {
      report(
        'schema',
        `The rules need the ${quoted(deck)} deck, so it cannot be removed.`,
        content.decks ?? content,
        deck,
        'key',
      );
    }
  }
  const tiles = everKnown.get('tiles') ?? new Set();
  for (const [id, card] of Object.entries(content.cards ?? {})) {
    if (card.deck === 'missions' && !card.mission) {
      report(
        'schema',
        'A card of the `missions` deck needs a `mission` with its `crystal`, `destination` and `flags`.',
        content.cards ?? {},
        id,
        'key',
      );
    } else if (card.deck === 'pirates' && !card.effect && !card.text && !tiles.has(id)) {
      report(
        'unknown-id',
        `A pirate card with no effect is named after its tile. ${unknown('tile', id, tiles)}`,
        content.cards ?? {},
        id,
        'key',
      );
    }
  }
}

function checkPilotsSeated({ players }: SpaceContent, report: Report): void {
  if (!Array.isArray(players)) return;
  for (const [index, seat] of players.entries()) {
    const earlier = players.slice(0, index);
    const twin = seat.pilot !== undefined && earlier.find(({ pilot }) => pilot === seat.pilot);
    if (twin) {
      report(
        'schema',
        `There is one ${quoted(seat.pilot)} card, and ${twin.color} has it. Choose another pilot.`,
        seat,
        'pilot',
      );
    }
  }
}

function checkTiles(content: SpaceContent, report: Report): void {
  const tiles = content.tiles ?? {};
  const entries = Object.entries(tiles);
  const pins = content.galaxy?.tiles ?? {};
  if (!own(tiles, BLANK)) {
    report('schema', `The ${quoted(BLANK)} tile fills the gaps, so it cannot be removed.`, tiles, BLANK, 'key');
  }
  for (const colour of COLOURS) {
    const planets = entries.filter(([, tile]) => tile.kind === 'planet' && tile.color === colour);
    const total = sum(planets.map(([id, tile]) => occurrences(content, id, tile)));
    const [last = `${colour}-planet`] = planets.at(-1) ?? [];
    const secondPin = pinsOf(content, last)[1];
    const needs = `The galaxy needs one ${colour} planet, and has ${total}.`;
    if (secondPin) report('schema', `${needs} Remove one of its pins.`, pins, secondPin);
    else if (total > 1) report('schema', `${needs} Remove one, or take away its \`color\`.`, tiles, last, 'key');
    else if (total === 0 && seatsOf(content).some(({ color }) => color === colour)) {
      report('schema', `${needs} Restore it, or seat another colour.`, tiles, last, 'key');
    }
  }
}

function checkRings(content: SpaceContent, report: Report): void {
  const { tiles = {}, galaxy = {} } = content;
  const rings = ringsOf(content);
  const deals = Object.entries(tiles).map(([id, tile]) => ({ id, to: dealt(content, id, tile) }));
  for (const ring of range(rings).map((index) => index + 1)) {
    const due = deals.map(({ id, to }): [string, number] => [id, to.filter((each) => each === ring).length]);
    const pinned = Object.keys(galaxy.tiles ?? {}).filter((place) => ringOf(Number(place)) === ring).length;
    const total = sum(due.map(([, copies]) => copies)) + pinned;
    if (total <= 6 * ring) continue;
    const message = `Ring ${ring} has ${6 * ring} places, but ${total} tiles are due there. Lower a \`count\`, move a tile to another ring, or use \`fill: open\`.`;
    const [id, copies] = due.reduce((a, b) => (b[1] >= a[1] ? b : a));
    if (rings < DEFAULTS.rings) report('schema', message, galaxy, 'rings');
    else if (pinned > copies) report('schema', message, galaxy, 'tiles', 'key');
    else report('schema', message, tiles, id, 'key');
  }
}
