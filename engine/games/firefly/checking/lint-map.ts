// Warnings about the map, and the decks that its sectors deal from.
import { distinct, own, sum } from '../../../core/data';
import { counted, didYouMean, joined, nearest, quoted } from '../../../core/words';
import type { Finding } from '../../../lints/linting';
import { isWare, navDeckOf, SECTOR_TAGS, ZONES } from '../content';
import { sectorsWhere, stepsBetween } from '../flight/map';
import { rule } from '../state';
import type { Entry } from './blame';
import { cardsIn, cardsThatWere, emptiers, keyOf, type Review, sectorsThatWere, warning } from './review';

/** The groups of sectors that routes join, the largest first. */
function regionsOf({ table }: Review): string[][] {
  const regions: string[][] = [];
  let left = [...table.scenario.sectors.keys()];
  for (let [start] = left; start !== undefined; [start] = left) {
    const region = new Set(left.filter((id) => stepsBetween(table, start as string, id) < Infinity));
    regions.push([...region]);
    left = left.filter((id) => !region.has(id));
  }
  return regions.sort((a, b) => b.length - a.length);
}

function cutOff(review: Review): Finding[] {
  const { sectors = {} } = review.content;
  return regionsOf(review)
    .slice(1)
    .map((region) => {
      const names = joined([
        ...region.slice(0, 3).map(quoted),
        ...(region.length > 3 ? [`${region.length - 3} more`] : []),
      ]);
      const message = `No route joins ${names} to the rest of the map. Draw one, or list one under \`adjacent\`.`;
      const neighbours = sectorsThatWere(review, ({ adjacent }) => region.some((id) => adjacent?.includes(id)));
      const [first, ...others] = region.map((id) => keyOf(sectors, id));
      return warning(
        review,
        'never-holds',
        message,
        first as Entry,
        ...others,
        ...neighbours,
        keyOf(review.content, 'sectors'),
      );
    });
}

function patrolStarts(review: Review): Finding[] {
  const { content, table } = review;
  const { sectors = {} } = content;
  const tagged = (tag: string): string[] => sectorsWhere(table.scenario, ({ tags }) => tags.includes(tag));
  const start = (ship: string, tag: string, ...causes: Entry[]): Finding[] => {
    const [first, second] = tagged(tag).map((id) => ({ id, at: [own(sectors, id) as object, 'tags'] as Entry }));
    if (first && second && ship !== 'Cutter') {
      const message = `The ${ship} starts at ${quoted(first.id)}, so the tag ${quoted(tag)} does not bring it to ${quoted(second.id)}. Remove it from one.`;
      return [warning(review, 'no-effect', message, second.at, first.at)];
    }
    if (first) return [];
    const message = `No sector is tagged ${quoted(tag)}, so the ${ship} starts off the map. Tag one.`;
    const former = sectorsThatWere(review, ({ tags }) => tags?.includes(tag));
    const [at, ...others] = [...former, ...causes, keyOf(content, 'sectors')];
    return [warning(review, 'never-holds', message, at, ...others)];
  };
  return [
    ...start('Cruiser', 'capital'),
    ...(tagged('reaver-space').length > 0 ? [] : start('Cutter', 'cutter-start')),
    ...(rule(table, 'corvette') ? start('Corvette', 'relay', ...review.switches('corvette')) : []),
  ];
}

/** A tag of the designer's own is fine, unless it is a slip away from one that the rules know. */
function strayTags({ content: { sectors = {} }, words }: Review): Finding[] {
  return Object.values(sectors).flatMap(({ tags = [] }) =>
    tags.flatMap((tag, index): Finding[] => {
      const meant = words.has(tag) ? undefined : nearest(tag, SECTOR_TAGS);
      if (meant === undefined || meant === tag) return [];
      return [
        {
          code: 'unmatched',
          message: `Nothing looks for the tag ${quoted(tag)}. ${didYouMean(meant)}`,
          at: [tags, index],
        },
      ];
    }),
  );
}

function havens(review: Review): Finding[] {
  const { table, content } = review;
  const { players, reaverStarts } = table.scenario;
  const free = sectorsWhere(
    table.scenario,
    ({ id, planet, supply, contact }) => planet && !supply && !contact && !reaverStarts.includes(id),
  );
  if (!rule(table, 'havens') || free.length >= players.length) return [];
  const message = `A haven is a planet with no supply deck, contact or Cutter. The map has ${free.length} for ${counted(players.length, 'player')}. Add planets, or seat fewer.`;
  const at = [...review.switches('havens'), keyOf(content, 'players')];
  return [{ ...warning(review, 'never-holds', message, keyOf(content, 'sectors'), ...at), dependsOnTable: true }];
}

function navDecks(review: Review): Finding[] {
  const { decks = {}, sectors = {}, cards = {} } = review.content;
  return ZONES.flatMap((zone): Finding[] => {
    const deck = navDeckOf(zone);
    const ids = cardsIn(review, deck);
    const zoned = Object.values(sectors).filter((sector) => sector.zone === zone);
    const home = keyOf(decks, deck);
    if (zoned.length === 0) {
      if (ids.length === 0) return [];
      const message = `No sector has \`zone: ${zone}\`, so no card of ${quoted(deck)} is drawn. Give one that zone.`;
      const former = sectorsThatWere(review, (sector) => sector.zone === zone);
      return [{ ...warning(review, 'unused', message, home, ...former), dependsOnTable: true }];
    }
    if (ids.length === 0) {
      const message = `${quoted(deck)} has no cards, so a full burn through that zone meets nothing. Add some.`;
      return [
        warning(
          review,
          'no-effect',
          message,
          home,
          ...emptiers(review, deck),
          ...zoned.map((sector): Entry => [sector, 'zone']),
        ),
      ];
    }
    const reshuffles = ids.filter((id) => cards[id]?.reshuffle);
    const copies = sum(reshuffles.map((id) => cards[id]?.count ?? 1));
    if (copies === 1) return [];
    if (copies === 0) {
      const message = `${quoted(deck)} has no reshuffle card, so it is played to its end each time. Give one card \`reshuffle: true\`.`;
      return [
        warning(
          review,
          'no-effect',
          message,
          home,
          ...cardsThatWere(review, (card) => card.deck === deck && card.reshuffle),
        ),
      ];
    }
    const message = `${quoted(deck)} has ${copies} reshuffle cards (${joined(reshuffles.map(quoted))}), where a Nav deck has one. Keep one.`;
    const entries = reshuffles
      .toReversed()
      .flatMap((id) => [keyOf(cards[id] as object, 'reshuffle'), keyOf(cards, id)]);
    return [warning(review, 'no-effect', message, entries[0] as Entry, ...entries)];
  });
}

function contacts(review: Review): Finding[] {
  const { contacts: all = {}, sectors = {} } = review.content;
  const seated = new Set(Object.values(sectors).map(({ contact }) => contact));
  return Object.keys(all).flatMap((id): Finding[] => {
    if (!seated.has(id) && !review.fetched.has(id)) {
      const message = `The contact ${quoted(id)} is in no sector, so nobody can deal with them. Give a sector \`contact: ${id}\`.`;
      const former = sectorsThatWere(review, ({ contact }) => contact === id);
      return [{ ...warning(review, 'unused', message, keyOf(all, id), ...former), dependsOnTable: true }];
    }
    const message = `The contact ${quoted(id)} has no jobs to deal. Add a card with \`deck: ${id}\`.`;
    return cardsIn(review, id).length > 0
      ? []
      : [warning(review, 'no-effect', message, keyOf(all, id), ...emptiers(review, id))];
  });
}

function supplies(review: Review): Finding[] {
  const { decks = {}, sectors = {}, cards = {} } = review.content;
  const planets = Object.values(sectors).filter(({ supply }) => supply);
  const bare = planets.flatMap((sector): Finding[] => {
    const { supply = '' } = sector;
    const message = `The supply deck ${quoted(supply)} has no cards. Add crew or gear with \`deck: ${supply}\`.`;
    return cardsIn(review, supply).length > 0
      ? []
      : [warning(review, 'no-effect', message, [sector, 'supply'], ...emptiers(review, supply))];
  });
  const sold = new Set(planets.map(({ supply }) => supply));
  const unsold = Object.entries(cards).filter(
    ([id, card]) =>
      isWare(card) &&
      card.count !== 0 &&
      !sold.has(card.deck) &&
      !review.fetched.has(id) &&
      !review.fetched.has(card.deck),
  );
  const idle = distinct(unsold.map(([, { deck }]) => deck)).map((deck): Finding => {
    const wares = unsold.filter(([, card]) => card.deck === deck);
    const which = wares.length > 1 ? `its ${wares.length} cards` : quoted(wares[0]?.[0]);
    const message = `No sector sells from the deck ${quoted(deck)}, so nobody can buy ${which}. Give a sector \`supply: ${deck}\`.`;
    const former = sectorsThatWere(review, ({ supply }) => supply === deck);
    const written = wares.map(([, card]): Entry => [card, 'deck']);
    return { ...warning(review, 'unused', message, keyOf(decks, deck), ...former, ...written), dependsOnTable: true };
  });
  return [...bare, ...idle];
}

export const mapLints = [cutOff, patrolStarts, strayTags, havens, navDecks, contacts, supplies];
