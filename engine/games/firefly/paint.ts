// The painter's gestures, and what each does to the map.

import type { Painted } from '../../content/definition';
import type { Change } from '../../content/editing/changes';
import { EditError } from '../../content/editing/edits';
import { distinct, type Json, listOf, tenths } from '../../core/data';
import { counted, joined, quoted, stemFor, titled, unknown } from '../../core/words';
import { gap, type Point } from '../../physics/geometry';
import { branchesOf } from './checking/check-cards';
import { PLACE_WORDS } from './checking/checks';
import { type FireflyCardText, SITE_KEYS, ZONES } from './content';
import type { FireflyScenario, Sector } from './state';

/** What can be painted on a sector. `value` is a zone, a deck, a contact or a tag. */
export type Coat = { key: 'planet' } | { key: 'zone' | 'supply' | 'contact' | 'tags'; value: string };

export type Gesture =
  | { tool: 'add'; at: Point; name?: string }
  | { tool: 'move'; sector: string; at: Point }
  | { tool: 'route'; from: string; to: string; own?: string }
  | { tool: 'erase'; sector: string }
  | { tool: 'paint'; coat: Coat; sectors: string[] };

/** In sector widths: any nearer, and two sectors are drawn over each other. */
const ELBOW_ROOM = 0.7;
/** One ship starts at each of these, so painting one moves it. */
const SINGLE_TAGS = ['capital', 'cutter-start', 'relay'];

export function isSingle(coat: Coat): boolean {
  return coat.key === 'supply' || coat.key === 'contact' || (coat.key === 'tags' && SINGLE_TAGS.includes(coat.value));
}

export function wears(sector: Sector, coat: Coat): boolean {
  if (coat.key === 'planet') return sector.planet;
  return coat.key === 'tags' ? sector.tags.includes(coat.value) : sector[coat.key] === coat.value;
}

export function nearestTo({ sectors }: FireflyScenario, at: Point, but?: string): Sector | undefined {
  let best: Sector | undefined;
  for (const sector of sectors.values())
    if (sector.id !== but && (!best || gap(sector.at, at) < gap(best.at, at))) best = sector;
  return best;
}

/** The sector that leaves no room for one at this spot. */
export function crowding(scenario: FireflyScenario, at: Point, but?: string): Sector | undefined {
  const near = nearestTo(scenario, at, but);
  return near && gap(near.at, at) < ELBOW_ROOM - 1e-9 ? near : undefined;
}

/** The file may have changed since the page sent the gesture. */
function sectorCalled({ sectors }: FireflyScenario, id: string): Sector {
  const sector = sectors.get(id);
  if (!sector) throw new EditError(unknown('sector', id, sectors.keys()));
  return sector;
}

function change({ id }: Pick<Sector, 'id'>, key: string, value: Json | undefined): Change {
  return { path: ['sectors', id, key], value: Array.isArray(value) && value.length === 0 ? undefined : value };
}

function freeSpot(scenario: FireflyScenario, [x, y]: Point, but?: string): Point {
  // Adding 0 turns -0 into 0.
  const at: Point = [tenths(x) + 0, tenths(y) + 0];
  const other = crowding(scenario, at, but);
  if (other) throw new EditError(`That is too near ${other.name}. Leave room for both.`);
  return at;
}

function idFor({ sectors }: FireflyScenario, name: string): string {
  let number = sectors.size + 1;
  while (sectors.has(`sector-${number}`)) number++;
  const id = stemFor(name) || `sector-${number}`;
  if (sectors.has(id) || PLACE_WORDS.includes(id)) throw new EditError(`${quoted(id)} is taken. Type another name.`);
  return id;
}

/** It joins its nearest neighbour, and that one's zone, so that the map plays after every gesture. */
function add(scenario: FireflyScenario, spot: Point, typed: string = ''): Painted {
  const at = freeSpot(scenario, spot);
  const [id, near] = [idFor(scenario, typed), nearestTo(scenario, at)];
  const name = typed.trim() || titled(id);
  const value = {
    ...(name !== titled(id) && { name }),
    zone: near?.zone ?? ZONES[0],
    at,
    ...(near && { adjacent: [near.id] }),
  };
  return {
    changes: [{ path: ['sectors', id], value }],
    said: `Added ${name}${near ? `, with a route to ${near.name}` : ''}.`,
  };
}

function move(scenario: FireflyScenario, sector: Sector, spot: Point): Painted {
  const at = freeSpot(scenario, spot, sector.id);
  return { changes: [change(sector, 'at', at)], said: `${sector.name} is at ${at.join(', ')}.` };
}

function unlisting(sector: Sector, other: Sector): Change[] {
  const { adjacent = [] } = sector;
  return adjacent.includes(other.id)
    ? [
        change(
          sector,
          'adjacent',
          adjacent.filter((id) => id !== other.id),
        ),
      ]
    : [];
}

/** A new route is listed by the end that is the designer's `own`, or else by the later one. */
function route({ sectors }: FireflyScenario, from: Sector, to: Sector, own?: string): Painted {
  const between = `between ${from.name} and ${to.name}`;
  if (from === to) throw new EditError('A route runs between two sectors.');
  if (from.routes.includes(to.id))
    return { changes: [...unlisting(from, to), ...unlisting(to, from)], said: `Cut the route ${between}.` };
  const order = [...sectors.keys()];
  const fromLists = own === undefined ? order.indexOf(from.id) > order.indexOf(to.id) : own === from.id;
  const [lister, listed] = fromLists ? [from, to] : [to, from];
  return {
    changes: [change(lister, 'adjacent', [...(lister.adjacent ?? []), listed.id])],
    said: `Drew a route ${between}.`,
  };
}

function few(names: string[], noun: string): string {
  return joined(names.length > 4 ? [...names.slice(0, 3), counted(names.length - 3, `other ${noun}`)] : names);
}

function erase(scenario: FireflyScenario, sector: Sector): Painted {
  const { program, stories, sectors } = scenario;
  const others = [...sectors.values()].filter((each) => each !== sector);
  const sites = [sector.id, ...sector.tags.filter((tag) => !others.some(({ tags }) => tags.includes(tag)))];
  const naming = [...program.cards.values(), ...stories.values()].filter((piece) =>
    (branchesOf(piece) as FireflyCardText[]).some((part) => SITE_KEYS.some((key) => sites.includes(part[key] ?? ''))),
  );
  if (naming.length > 0) {
    const [names, verb, them] = [
      few(
        naming.map(({ name }) => name),
        'card',
      ),
      ...(naming.length > 1 ? ['name', 'those'] : ['names', 'that']),
    ];
    throw new EditError(`${sector.name} stays, as ${names} still ${verb} it. Change or remove ${them} first.`);
  }
  const given = scenario.given.find(({ value }) => listOf(value).includes(sector.id) && !program.cards.has(sector.id));
  if (given)
    throw new EditError(`${sector.name} stays, as ${quoted(given.fact)} under \`given\` names it. Change that first.`);
  const changes = [{ path: ['sectors', sector.id] }, ...others.flatMap((other) => unlisting(other, sector))];
  const routes =
    sector.routes.length > 0 ? ` and its ${sector.routes.length > 1 ? `${sector.routes.length} routes` : 'route'}` : '';
  return { changes, said: `Erased ${sector.name}${routes}.` };
}

function coating(sector: Sector, coat: Coat, on: boolean): Change {
  if (coat.key === 'planet') {
    const implied = (sector.supply ?? sector.contact) !== undefined;
    return change(sector, 'planet', on === implied ? undefined : on);
  }
  if (coat.key !== 'tags') return change(sector, coat.key, on ? coat.value : undefined);
  return change(sector, 'tags', on ? [...sector.tags, coat.value] : sector.tags.filter((tag) => tag !== coat.value));
}

function coatName({ program, contacts }: FireflyScenario, coat: Coat): string {
  if (coat.key === 'planet') return 'a planet';
  const { key, value } = coat;
  if (key === 'contact') return contacts.get(value)?.name ?? quoted(value);
  if (key === 'supply') return `the ${program.decks.get(value)?.name ?? quoted(value)} supply deck`;
  return key === 'zone' ? `${titled(value)} space` : `the tag ${quoted(value)}`;
}

/** A stroke on sectors that all have it takes it off, but for a zone: each sector has one. */
function paintOn(scenario: FireflyScenario, coat: Coat, ids: string[]): Painted {
  const stroke = distinct(isSingle(coat) ? ids.slice(-1) : ids).map((id) => sectorCalled(scenario, id));
  if (stroke.length === 0) throw new EditError('Paint on a sector.');
  const bare = stroke.filter((sector) => !wears(sector, coat));
  const [what, names] = [
    coatName(scenario, coat),
    (sectors: Sector[]): string =>
      few(
        sectors.map(({ name }) => name),
        'sector',
      ),
  ];
  if (bare.length === 0) {
    if (coat.key === 'zone') return { changes: [], said: `That is ${what} already.` };
    return {
      changes: stroke.map((sector) => coating(sector, coat, false)),
      said: `Took ${what} off ${names(stroke)}.`,
    };
  }
  const left = isSingle(coat) ? [...scenario.sectors.values()].filter((sector) => wears(sector, coat)) : [];
  const changes = [
    ...left.map((sector) => coating(sector, coat, false)),
    ...bare.map((sector) => coating(sector, coat, true)),
  ];
  const ousted = coat.key === 'supply' || coat.key === 'contact' ? bare[0]?.[coat.key] : undefined;
  const instead = ousted === undefined ? '' : `, in place of ${coatName(scenario, { ...coat, value: ousted } as Coat)}`;
  const said =
    left.length > 0 ? `Moved ${what} from ${names(left)} to ${names(bare)}` : `Painted ${what} on ${names(bare)}`;
  return { changes, said: `${said}${instead}.` };
}

export function paint(scenario: FireflyScenario, gesture: Gesture): Painted {
  const sector = (id: string): Sector => sectorCalled(scenario, id);
  switch (gesture.tool) {
    case 'add':
      return add(scenario, gesture.at, gesture.name);
    case 'move':
      return move(scenario, sector(gesture.sector), gesture.at);
    case 'route':
      return route(scenario, sector(gesture.from), sector(gesture.to), gesture.own);
    case 'erase':
      return erase(scenario, sector(gesture.sector));
    case 'paint':
      return paintOn(scenario, gesture.coat, gesture.sectors);
  }
}
