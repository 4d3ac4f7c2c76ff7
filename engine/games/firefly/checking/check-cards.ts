// The mistakes in a card that its schema cannot see, since its keys depend on its type.
import { own } from '../../../core/data';
import { joined, quoted } from '../../../core/words';
import { partsOf } from '../cards/parts';
import {
  ALERTS,
  BOUNTIES,
  type CardType,
  type FireflyCardText,
  type FireflyContent,
  isNavDeck,
  LEADERS,
  type Load,
  MISBEHAVE,
  NAV_OUTCOMES,
  navDeckOf,
  type Option,
  SHIPS,
  SUPPLY_TYPES,
  type Test,
  WORK_OUTCOMES,
  ZONES,
} from '../content';
import { cardKeys } from '../schemas';
import type { Blame, Entry } from './blame';

type Key = keyof FireflyCardText;
/** A card with no `type` is sorted by its deck. */
type Sort = CardType | 'nav' | 'misbehave' | 'plain';

const PERSON: Key[] = ['skills', 'keywords', 'professions', 'moral', 'wanted'];
const TERMS: Key[] = ['needs', 'misbehave', 'test', 'pay', 'effect'];
const ENCOUNTER: Key[] = ['effect', 'options', 'test', 'outcome'];

/** For each sort, the keys that it must have and those that it may. */
const KEYS: Record<Sort, [needed: Key[], allowed: Key[]]> = {
  crew: [[], [...PERSON, 'price', 'lawman', 'bounty-bonus']],
  leader: [[], PERSON],
  gear: [['price'], ['skills', 'keywords']],
  upgrade: [['price'], ['keywords']],
  drive: [['range'], ['price', 'keywords']],
  ship: [
    ['hold', 'crew-limit', 'drive'],
    ['stash', 'slots'],
  ],
  job: [
    ['kinds'],
    [...TERMS, 'legal', 'immoral', 'site', 'drop-off', 'load', 'bonus', 'opportunity', 'loot', 'won', 'lost'],
  ],
  challenge: [[], [...TERMS, 'legal']],
  bounty: [
    ['drop-off', 'pay'],
    ['target', 'class', 'last-seen', 'immoral', 'won', 'lost', 'effect'],
  ],
  alert: [[], []],
  nav: [[], [...ENCOUNTER, 'reshuffle']],
  misbehave: [[], [...ENCOUNTER, 'steps', 'split', 'ace']],
  plain: [[], ['effect', 'play', 'cost', 'lasts']],
};
const NOUNS: Partial<Record<Sort, string>> = {
  nav: 'Nav card',
  misbehave: 'Misbehave card',
  plain: 'card with no `type`',
};
const OWN_KEYS = [...Object.keys(cardKeys).filter((key) => key !== 'type'), ...KEYS.plain[1]] as Key[];

function sortOf({ type, deck }: FireflyCardText): Sort {
  return type ?? (isNavDeck(deck) ? 'nav' : deck === MISBEHAVE ? 'misbehave' : 'plain');
}

/** The decks that the rules know by name, and the one sort of card in each. */
export const RULES_DECKS: Record<string, Sort> = {
  ...Object.fromEntries(ZONES.map((zone) => [navDeckOf(zone), 'nav'])),
  [MISBEHAVE]: 'misbehave',
  [LEADERS]: 'leader',
  [SHIPS]: 'ship',
  [BOUNTIES]: 'bounty',
  [ALERTS]: 'alert',
};

/** The sorts that a deck holds, if the rules use it. */
function sortsIn({ sectors = {}, contacts }: FireflyContent): (deck: string) => readonly Sort[] | undefined {
  const supplies = new Set(Object.values(sectors).map(({ supply }) => supply));
  return (deck) => {
    const only = own(RULES_DECKS, deck);
    if (only) return [only];
    if (own(contacts, deck)) return ['job', 'challenge'];
    return supplies.has(deck) ? SUPPLY_TYPES : undefined;
  };
}

function wrongDeck(card: FireflyCardText, sorts: readonly Sort[] | undefined): string | undefined {
  const sort = sortOf(card);
  if (sorts?.includes(sort)) return undefined;
  if (sorts?.[0] === 'nav' || sorts?.[0] === 'misbehave')
    return 'A Nav or Misbehave card has no `type`. Remove it, or name another deck.';
  if (sorts) {
    const way = card.type ? 'Change it, or name another deck.' : 'Give it one.';
    return `A card of ${quoted(card.deck)} has \`type\` ${joined(sorts.map(quoted), 'or')}. ${way}`;
  }
  if (sort === 'job' || sort === 'challenge')
    return `A ${sort} belongs to a contact's deck. Add ${quoted(card.deck)} under \`contacts\`, or name another deck.`;
  return sort === 'bounty' || sort === 'alert'
    ? `Each ${sort} belongs to the ${quoted(sort === 'bounty' ? BOUNTIES : ALERTS)} deck. Name that one.`
    : undefined;
}

function wayWith(stray: Key, sort: Sort): string {
  const keys = KEYS[sort].flat();
  if (stray === 'cost' && keys.includes('price')) return 'Did you mean `price`?';
  if (stray === 'price' && keys.includes('pay')) return 'Did you mean `pay`?';
  if (stray === 'effect') return 'Put it in `abilities`.';
  if (keys.includes('options') && (stray === 'needs' || stray === 'cost')) return 'Put it in one of its `options`.';
  if (keys.includes('needs') && ['skills', 'keywords', 'professions'].includes(stray)) return 'Put it in `needs`.';
  return sort === 'plain' ? 'Give it a `type`, or name a Nav deck or `misbehave`.' : 'Remove it.';
}

export function checkCards(content: FireflyContent, blameAny: Blame): void {
  const { cards = {} } = content;
  const sortsOf = sortsIn(content);
  for (const [id, card] of Object.entries(cards)) {
    // A patch can make a mistake of what an earlier layer wrote.
    const blame: Blame = (why, at, ...causes) => blameAny(why, at, ...causes, [cards, id, 'key']);
    const sort = sortOf(card);
    const [needed, allowed] = KEYS[sort];
    const misplaced = wrongDeck(card, sortsOf(card.deck));
    const stray = OWN_KEYS.find((key) => card[key] !== undefined && !needed.includes(key) && !allowed.includes(key));
    const missing = needed.find((key) => card[key] === undefined);
    const noun = NOUNS[sort] ?? `${sort} card`;
    if (misplaced) blame(misplaced, [card, card.type ? 'type' : 'deck'], ...causesOfUse(content, card.deck));
    else if (stray)
      blame(`${quoted(stray)} does not go on this ${noun}. ${wayWith(stray, sort)}`, [card, stray, 'key']);
    else if (missing) blame(`This ${noun} needs ${quoted(missing)}. Add it.`, [cards, id, 'key']);
    else {
      const [key, why] = (sort === 'job' ? faultInJob(card) : faultIn(card)) ?? [];
      if (key && why) blame(why, [card, key, 'key']);
      checkParts(card, sort === 'nav', blame);
    }
    const [, first = '', copy] = /^(.+)-([2-9]|[1-9]\d)$/.exec(id) ?? [];
    const namesake = own(cards, first);
    if (isPerson(card) && namesake && isPerson(namesake) && (namesake.count ?? 1) >= Number(copy)) {
      const why = `In a crew, a copy of ${quoted(first)} goes by ${quoted(id)}. Give one of the two cards another id.`;
      blame(why, [cards, id, 'key'], [namesake, 'count']);
    }
  }
}

function isPerson({ type }: FireflyCardText): boolean {
  return type === 'crew' || type === 'leader';
}

/** The entries that give a deck its use, or took it away. */
function causesOfUse({ sectors = {}, contacts = {} }: FireflyContent, deck: string): Entry[] {
  const planets = Object.values(sectors).filter(({ supply }) => supply === deck);
  return [[contacts, deck, 'key'], ...planets.map((sector): Entry => [sector, 'supply'])];
}

type Fault = [key: Key, why: string] | undefined;

function faultIn(card: FireflyCardText): Fault {
  if (card.type === 'bounty' && (card.count ?? 1) > 1)
    return ['count', 'Each bounty is one of a kind. Give the copy an id of its own.'];
  if (card.type && card.abilities?.some(({ when, before }) => (when ?? before) === 'setup')) {
    return ['abilities', 'Nobody has this card yet at `setup`. Use `when: acquire`, or `modify` a starting setting.'];
  }
  if (card.lawman && card.price) return ['price', 'Lawmen are free. Remove this.'];
  if (card['bounty-bonus'] && !card.lawman)
    return ['bounty-bonus', 'Only a lawman has a bounty bonus. Add `lawman: true`.'];
  if (card.type === 'crew' && !card.lawman && card.price === undefined) return ['type', 'A crew card needs a `price`.'];
  if (card.split && card.steps?.length !== 2) return ['split', 'A split needs two `steps`, one for each team.'];
  if (card.type === 'bounty' && (card.target === undefined) === (card.class === undefined)) {
    return ['type', 'A bounty has either a `target` or, as a cortex alert, a `class`. Give it one.'];
  }
  return undefined;
}

/** FF-WORK-2. */
const CARRIES: Record<string, (keyof Load)[]> = {
  shipping: ['cargo'],
  smuggling: ['contraband'],
  transport: ['passengers', 'fugitives'],
};

function faultInJob(card: FireflyCardText): Fault {
  const { kinds = [], site, load, 'drop-off': dropOff } = card;
  if (kinds.includes('piracy')) {
    const placed = (['site', 'drop-off', 'load'] as const).find((key) => card[key] !== undefined);
    return placed && [placed, 'A piracy job is worked wherever a rival is. Remove this.'];
  }
  const raiding = (['loot', 'won', 'lost'] as const).find((key) => card[key] !== undefined);
  const empty = kinds.find((kind) => own(CARRIES, kind)?.every((freight) => !load?.[freight]));
  if (raiding) return [raiding, 'Only a piracy job has this. Remove it, or add `piracy` to `kinds`.'];
  if (site === undefined) return ['kinds', 'This job needs a `site`.'];
  if (empty)
    return ['kinds', `A ${empty} job has a \`load\` of ${joined(own(CARRIES, empty) ?? [], 'or')}. Give it one.`];
  if (load && dropOff === undefined) return ['load', 'A job with a load needs a `drop-off`.'];
  if (kinds.includes('crime') && !card.misbehave)
    return ['kinds', 'A crime needs Misbehave cards. Give it `misbehave`.'];
  return undefined;
}

function checkTest(test: Test, blame: Blame): void {
  const { skill, results } = test;
  if (test.kosherized && skill !== 'fight')
    blame('Only a test of fight is Kosherized. Remove `kosherized`.', [test, 'kosherized', 'key'], [test, 'skill']);
  if (test.bribes && skill !== 'negotiate')
    blame('Only a test of negotiate takes bribes. Remove `bribes`.', [test, 'bribes', 'key'], [test, 'skill']);
  const stray = results.findIndex(({ from }, at) =>
    at === 0 ? (from ?? 1) > 1 : (from ?? 0) <= (results[at - 1]?.from ?? 1),
  );
  if (stray < 0) return;
  const why =
    stray === 0
      ? 'The first result is for the lowest totals, and has no `from`. Put such a result before this.'
      : 'Each result after the first has a higher `from` than the one before. Give it one.';
  const result = results[stray];
  blame(why, result?.from === undefined ? [results, stray, 'key'] : [result, 'from']);
}

export function checkParts(piece: object, nav: boolean, blame: Blame): void {
  const outcomes: readonly string[] = nav ? NAV_OUTCOMES : WORK_OUTCOMES;
  for (const branch of branchesOf(piece)) {
    if (branch.test) checkTest(branch.test, blame);
    if (branch.outcome === undefined || outcomes.includes(branch.outcome)) continue;
    blame(`${nav ? 'A Nav card' : 'Work'} ends in ${joined(outcomes.map(quoted), 'or')}. Choose one.`, [
      branch,
      'outcome',
    ]);
  }
}

/** A card or a story, and each of its parts. */
export function branchesOf(piece: object): Option[] {
  return [piece, ...partsOf(piece).map(({ part }) => part)];
}
