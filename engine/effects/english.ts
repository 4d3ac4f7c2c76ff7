// The nouns of an effect in plain English: amounts, facts, places and what a query finds.
import { isMapping, type Json, own, type Scalar } from '../core/data';
import { written } from '../core/script';
import { joined, titled } from '../core/words';
import type { Amount, Cost, Query, Reach, TileFilter, Who } from './language';
import type { Phrasing } from './vocabulary';

export function spaced(id: Scalar): string {
  return String(id).replaceAll('-', ' ');
}

/** The shared wording says "tile", which becomes the game's own word wherever it is shown. Quoted words stay. */
export function inOwnWords(text: string, { vocabulary }: Pick<Phrasing, 'vocabulary'>): string {
  const { place } = vocabulary.wording;
  return place === undefined
    ? text
    : text.replace(/`[^`]*`|\btile(?=s?\b)/g, (word) => (word === 'tile' ? place : word));
}

/** "1 shield", "2 shields", "2 song": a fact's name is already the word for several. */
export function describeUnits(amount: Amount, units: string): string {
  if (typeof amount !== 'number') return `${spaced(units)} equal to ${describeAmount(amount)}`;
  return `${amount} ${amount === 1 ? spaced(units).replace(/s( |$)/, '$1') : spaced(units)}`;
}

const OWNERS = new Map([
  ['you', 'your'],
  ['them', "that player's"],
  ['chosen', "that player's"],
  ['event', 'the'],
  ['campaign', "the campaign's"],
]);

export function describeFact(name: string): string {
  const [first = '', ...rest] = name.split('.');
  if (name === 'die' || name === 'it') return name === 'die' ? 'the result' : name;
  if (rest.at(-1) === 'size') return `the size of ${describePile(name.slice(0, -'.size'.length))}`;
  if (rest.length === 0) return `the ${spaced(first)}`;
  if (first === 'event' && rest.length > 1) return describeFact(['them', ...rest.slice(1)].join('.'));
  const words = rest.map((word) => (word === 'at' ? 'tile' : spaced(word))).join(' ');
  if (OWNERS.has(first)) return `${OWNERS.get(first)} ${words}`;
  return first.endsWith('s')
    ? `the ${spaced(first)} on ${describePlace(rest.join('.'))}`
    : `the ${spaced(first)}'s ${words}`;
}

export function describeAmount(amount: Amount = 1): string {
  if (typeof amount === 'number') return String(amount);
  const { fact, rule, count, roll, times, plus, min, max } = amount;
  const parts = [
    times !== undefined && (times === 0.5 ? 'half' : `${times} times`),
    fact !== undefined && describeFact(fact),
    rule !== undefined && `the ${spaced(rule)} limit`.replace('limit limit', 'limit'),
    count && `the number of ${describeQuery(count, 's')}`,
    roll && `a roll of a ${roll}-sided die`,
    plus !== undefined && `plus ${describeAmount(plus)}`,
    times !== undefined && !Number.isInteger(times) && '(rounded down)',
    min !== undefined && `but at least ${min}`,
    max !== undefined && `but at most ${max}`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function negation(clause: string): string {
  return clause.replace(/\b(is|are|have|could|can)\b/, '$1 not').replace('can not', 'cannot');
}

export function describeValue(value: Json): string {
  return isMapping(value) ? describeAmount(value) : spaced(written(value)).replace(/^\[(.*)\]$/, '$1');
}

const PLACES = new Map([
  ['you', 'your tile'],
  ['here', 'this tile'],
  ['home', 'your home'],
  ['it', 'it'],
  ['there', 'that tile'],
  ['event.at', 'that tile'],
  ['them', "that player's tile"],
  ['chosen', "that player's tile"],
  ['event.player', "that player's tile"],
]);

export function describePlace(place: Scalar = 'you'): string {
  return /^([a-z]-?)?\d+$/i.test(String(place))
    ? `tile ${place}`
    : (PLACES.get(String(place)) ?? `the ${spaced(place)}`);
}

export function describeReach({ within, of }: Reach): string {
  if (within === undefined && of === undefined) return '';
  if (!within) return ` on ${describePlace(of)}`;
  return ` within ${describeUnits(within, 'tiles')}${of === undefined || of === 'you' ? '' : ` of ${describePlace(of)}`}`;
}

export function describeTiles(filter: TileFilter, plural: string): string {
  if (typeof filter === 'string') return spaced(filter) + plural;
  return `${spaced(filter.is ?? 'tile')}${plural}${filter.ring === undefined ? '' : ` in ring ${filter.ring}`}${describeReach(filter)}`;
}

/** `coordinates` and `events` name decks, whose cards are "coordinate" and "event" cards. */
export function describeDeck(deck: string): string {
  return spaced(deck).replace(/([^su])s$/, '$1');
}

/** The noun for what a query finds, without an article. */
export function describeQuery({ tile, player, card, token, at }: Query, plural: '' | 's' = ''): string {
  if (token !== undefined) return spaced(token) + plural + (at === undefined ? '' : ` on ${describePlace(at)}`);
  if (card) {
    const kind = [card.tag, card.deck && describeDeck(card.deck), `card${plural}`].filter(Boolean).join(' ');
    return `${kind} ${card.top ? `among the top ${describeAmount(card.top)} of` : 'in'} ${describePile(card.in)}`;
  }
  if (player === undefined) return describeTiles(tile ?? {}, plural);
  const other = player === 'other' || (typeof player === 'object' && player.other);
  return `${other ? 'other ' : ''}player${plural}${typeof player === 'object' ? describeReach(player) : ''}`;
}

export function describePile(name: string): string {
  const [first, deck = ''] = name.split('.');
  if (first === 'decks') return `the ${describeDeck(deck)} deck`;
  return first === 'discards' ? `the ${describeDeck(deck)} discards` : describeFact(name);
}

export function withArticle(noun: string): string {
  if (noun.startsWith('any ')) return noun;
  return noun.startsWith('other') ? `an${noun}` : `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** Turns "repair 1 shield" into "have each player repair 1 shield". */
export function forWhom(who: Who | undefined, action: string): string {
  if (who === undefined || who === 'you') return action;
  const theirs = action.replace(/\byour\b/g, 'their');
  if (typeof who !== 'string') return `have each ${describeQuery(who)} ${theirs}`;
  if (who === 'each-player' || who === 'each-other') {
    return `have each ${who === 'each-other' ? 'other ' : ''}player ${theirs}`;
  }
  return `have ${who === 'chosen' ? 'a player of your choice' : 'that player'} ${theirs}`;
}

/** "repair 1 shield" becomes "repairs 1 shield". */
export function thirdPerson(action: string): string {
  return action.replace(/^\w+/, (verb) =>
    verb === 'have' ? 'has' : /(s|sh|ch|o)$/.test(verb) ? `${verb}es` : `${verb}s`,
  );
}

export function describeCost(cost: Cost, { vocabulary }: Phrasing): string {
  const prices = Object.entries(cost).map(([fact, amount]) => {
    const key = fact.replace(/^you\./, '');
    const { reads = key, sign } = own(vocabulary.wording.facts, key) ?? {};
    return sign && typeof amount === 'number' ? sign + amount : describeUnits(amount, reads);
  });
  return joined(prices);
}

export function cardName({ program }: Phrasing, id: string): string {
  return program.cards.get(id)?.name ?? titled(id);
}
