// The mistakes in a map or a table that only this game can see.
import type { Report } from '../../../content/definition';
import { checkColours } from '../../../content/seats';
import { own, sum } from '../../../core/data';
import { counted, quoted } from '../../../core/words';
import {
  COLOURS,
  type FireflyContent,
  HAVEN,
  LEADERS,
  MISBEHAVE,
  navDeckOf,
  SECTOR_TAGS,
  type SectorText,
  SHIPS,
  seatsOf,
  ZONES,
} from '../content';
import { board, SECTOR_KINDS } from '../flight/map';
import { NONE } from '../state';
import { type Blame, blaming, type Entry } from './blame';
import { checkCards, checkParts, RULES_DECKS } from './check-cards';

export function check(content: FireflyContent, report: Report): void {
  const { stories = {} } = content;
  const blame = blaming(content, report);
  checkColours(content.players, report);
  if (content.story === undefined)
    blame('A game needs a story. Name one, or remove this line.', [content, 'story', 'key']);
  for (const [id, story] of Object.entries(stories))
    checkParts(story, false, (why, at) => blame(why, at, [stories, id, 'key']));
  for (const part of [checkDecks, checkContacts, checkSectors, checkRoom, checkCards]) part(content, blame);
}

function checkDecks(content: FireflyContent, blame: Blame): void {
  const { decks = {}, cards = {} } = content;
  const seats = seatsOf(content).length;
  for (const deck of [MISBEHAVE, LEADERS, SHIPS]) {
    const at: Entry = [decks, deck, 'key'];
    const copies = sum(Object.values(cards).map((card) => (card.deck === deck ? (card.count ?? 1) : 0)));
    if (!own(decks, deck)) {
      blame(`The rules need the ${quoted(deck)} deck, so it cannot be removed.`, at, [content, 'decks', 'key']);
    } else if (deck !== MISBEHAVE && copies < seats) {
      const why = `The ${quoted(deck)} deck has ${counted(copies, 'card')} for ${counted(seats, 'player')}. Add one, or seat fewer.`;
      blame(why, at, [content, 'cards', 'key'], [content, 'players']);
    }
  }
}

function checkContacts({ decks = {}, contacts = {} }: FireflyContent, blame: Blame): void {
  for (const id of Object.keys(contacts)) {
    const at: Entry = [contacts, id, 'key'];
    if (own(RULES_DECKS, id) || id === NONE) {
      blame(`${quoted(id)} already means something to the rules. Give the contact another id.`, at);
    } else if (!own(decks, id)) {
      const entry = quoted(`${id}: { empty: nothing, hand: hand }`);
      blame(`A contact's jobs are the deck of the same id. Add ${entry} under \`decks\`.`, at, [decks, id, 'key']);
    }
  }
}

/** Words that stand where a sector's id can. */
export const PLACE_WORDS: readonly string[] = [
  ...[NONE, 'you', 'here', 'it', 'event'],
  ...[...COLOURS, ...board.words],
  ...[...ZONES, ...SECTOR_KINDS, ...SECTOR_TAGS],
];

function checkSectors(content: FireflyContent, blame: Blame): void {
  const { sectors = {}, decks = {} } = content;
  const spots = new Map<string, [id: string, sector: SectorText]>();
  const lacking = new Set<string>();
  for (const [id, sector] of Object.entries(sectors)) {
    const [deck, there] = [navDeckOf(sector.zone), spots.get(sector.at.join())];
    spots.set(sector.at.join(), [id, sector]);
    if (PLACE_WORDS.includes(id)) {
      blame(`${quoted(id)} already means something as a place. Give the sector another id.`, [sectors, id, 'key']);
    } else if (!own(decks, deck) && !lacking.has(deck)) {
      lacking.add(deck);
      const why = `A sector of this zone draws Nav cards from ${quoted(deck)}. Add that under \`decks\`, or change the zone.`;
      blame(why, [sector, 'zone'], [decks, deck, 'key']);
    } else if (there) {
      blame(`${quoted(there[0])} and ${quoted(id)} are drawn at one spot. Move one.`, [sector, 'at'], [there[1], 'at']);
    }
    checkSector(content, id, sector, blame);
  }
}

function checkSector(
  { sectors = {}, contacts = {} }: FireflyContent,
  id: string,
  sector: SectorText,
  blame: Blame,
): void {
  const { adjacent = [], tags = [], supply = '' } = sector;
  if (adjacent.includes(id)) blame('A sector is not adjacent to itself. Remove it.', [adjacent, adjacent.indexOf(id)]);
  if (own(RULES_DECKS, supply) || own(contacts, supply)) {
    const why = `${quoted(supply)} has another use. A supply deck is one of its own, with crew, gear, upgrades and drives.`;
    blame(why, [sector, 'supply'], [contacts, supply, 'key']);
  }
  for (const [index, tag] of tags.entries()) {
    if (tag === 'planet') blame('A planet is no tag. Write `planet: true`.', [tags, index]);
    else if (tag === HAVEN || (tag !== id && own(sectors, tag) && !PLACE_WORDS.includes(tag))) {
      const why = `As a site, ${quoted(tag)} would be both a tag and ${tag === HAVEN ? "a player's haven" : 'a sector'}. Use another word for one.`;
      blame(why, [tags, index], [sectors, tag, 'key']);
    }
  }
}

/** A ship starts where there is no rival and no Cutter (FF-SET-4). */
function checkRoom(content: FireflyContent, blame: Blame): void {
  const sectors = Object.values(content.sectors ?? {});
  const tagged = (tag: string): number => sectors.filter(({ tags }) => tags?.includes(tag)).length;
  const [free, seats] = [sectors.length - (tagged('reaver-space') || tagged('cutter-start')), seatsOf(content).length];
  if (free >= seats) return;
  const why = `The map has ${counted(free, 'sector')} with no Cutter, for ${counted(seats, 'ship')} to start in. Add some, or seat fewer.`;
  blame(why, [content, 'sectors', 'key'], [content, 'players']);
}
