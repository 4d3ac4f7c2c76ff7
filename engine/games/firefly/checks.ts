// The mistakes in a map or a table that only this game can see.
import type { Report } from '../../content/definition';
import { checkColours } from '../../content/seats';
import { own, sum } from '../../core/data';
import { counted, quoted } from '../../core/words';
import { checkCards, checkParts } from './check-cards';
import { COLOURS, type FireflyContent, LEADERS, MISBEHAVE, navDeckOf, SHIPS, seatsOf } from './content';
import { board } from './map';

export function check(content: FireflyContent, report: Report): void {
  checkColours(content.players, report);
  if (content.story === undefined)
    report('schema', 'A game needs a story. Name one, or remove this line.', content, 'story', 'key');
  for (const story of Object.values(content.stories ?? {})) checkParts(story, false, report);
  for (const part of [checkDecks, checkSectors, checkCards]) part(content, report);
}

function checkDecks(content: FireflyContent, report: Report): void {
  const { decks = {}, cards = {}, contacts = {} } = content;
  for (const deck of [MISBEHAVE, LEADERS, SHIPS].filter((each) => !own(decks, each))) {
    report('schema', `The rules need the ${quoted(deck)} deck, so it cannot be removed.`, decks, deck, 'key');
  }
  for (const id of Object.keys(contacts).filter((each) => !own(decks, each))) {
    report(
      'schema',
      `A contact's jobs are the deck of the same id. Add ${quoted(`${id}: { empty: nothing }`)} under \`decks\`.`,
      contacts,
      id,
      'key',
    );
  }
  const seats = seatsOf(content).length;
  for (const deck of [LEADERS, SHIPS].filter((each) => own(decks, each))) {
    const copies = sum(Object.values(cards).map((card) => (card.deck === deck ? (card.count ?? 1) : 0)));
    if (copies >= seats) continue;
    report(
      'schema',
      `The ${quoted(deck)} deck has ${counted(copies, 'card')} for ${counted(seats, 'player')}. Add one, or seat fewer.`,
      decks,
      deck,
      'key',
    );
  }
}

function checkSectors(content: FireflyContent, report: Report): void {
  const { sectors = {}, decks } = content;
  const spots = new Map<string, string>();
  if (Object.keys(sectors).length <= seatsOf(content).length) {
    report('schema', 'The map needs more sectors than there are players. Add some.', content, 'sectors', 'key');
  }
  for (const [id, sector] of Object.entries(sectors)) {
    const [deck, there] = [navDeckOf(sector.zone), spots.get(sector.at.join())];
    spots.set(sector.at.join(), id);
    if (['none', 'you', 'here', ...COLOURS, ...board.words].includes(id)) {
      report(
        'schema',
        `${quoted(id)} already means something as a place. Give the sector another id.`,
        sectors,
        id,
        'key',
      );
    } else if (!own(decks, deck)) {
      report(
        'schema',
        `A sector of this zone draws from ${quoted(deck)}. Add that deck, or change the zone.`,
        sector,
        'zone',
      );
    } else if (there) report('schema', `${quoted(there)} is drawn at this very spot. Move one of them.`, sector, 'at');
    const loop = sector.adjacent?.indexOf(id) ?? -1;
    if (sector.adjacent && loop >= 0)
      report('schema', 'A sector is not adjacent to itself. Remove it.', sector.adjacent, loop);
  }
}
