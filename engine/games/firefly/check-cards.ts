// The mistakes in a card that its schema cannot see, since its keys depend on its type.
import type { Report } from '../../content/definition';
import { own } from '../../core/data';
import { joined, quoted } from '../../core/words';
import {
  ALERTS,
  BOUNTIES,
  type Branch,
  type CardType,
  type FireflyCardText,
  type FireflyContent,
  isNavDeck,
  LEADERS,
  type Load,
  MISBEHAVE,
  NAV_OUTCOMES,
  SHIPS,
  SUPPLY_TYPES,
  type Test,
  WORK_OUTCOMES,
} from './content';
import { partsOf } from './parts';
import { cardKeys } from './schemas';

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
const OWN_KEYS = [...Object.keys(cardKeys).filter((key) => key !== 'type'), ...KEYS.plain[1]] as Key[];

function sortOf({ type, deck }: FireflyCardText): Sort {
  return type ?? (isNavDeck(deck) ? 'nav' : deck === MISBEHAVE ? 'misbehave' : 'plain');
}

/** The types that a deck holds, if the rules use it. */
function typesIn({ sectors = {}, contacts }: FireflyContent): (deck: string) => readonly Sort[] | undefined {
  const supplies = new Set(Object.values(sectors).map(({ supply }) => supply));
  const fixed: Record<string, Sort[]> = {
    [LEADERS]: ['leader'],
    [SHIPS]: ['ship'],
    [BOUNTIES]: ['bounty'],
    [ALERTS]: ['alert'],
    [MISBEHAVE]: ['misbehave'],
  };
  return (deck) =>
    isNavDeck(deck)
      ? ['nav']
      : own(contacts, deck)
        ? ['job', 'challenge']
        : supplies.has(deck)
          ? SUPPLY_TYPES
          : own(fixed, deck);
}

function wrongDeck(
  { contacts }: FireflyContent,
  card: FireflyCardText,
  types: readonly Sort[] | undefined,
): string | undefined {
  const sort = sortOf(card);
  if (types?.[0] === 'nav' || types?.[0] === 'misbehave')
    return card.type && 'A Nav or Misbehave card has no `type`. Remove it.';
  if (types && !types.includes(sort))
    return `A card of ${quoted(card.deck)} has \`type\` ${joined(types.map(quoted), 'or')}. Give it one.`;
  const dealt = sort === 'job' || sort === 'challenge';
  return dealt && !own(contacts, card.deck)
    ? `A ${sort} belongs to a contact's deck. Add ${quoted(card.deck)} under \`contacts\`, or name another deck.`
    : undefined;
}

export function checkCards(content: FireflyContent, report: Report): void {
  const { cards = {} } = content;
  const typesOf = typesIn(content);
  for (const [id, card] of Object.entries(cards)) {
    const sort = sortOf(card);
    const [needed, allowed] = KEYS[sort];
    const misplaced = wrongDeck(content, card, typesOf(card.deck));
    const stray = OWN_KEYS.find((key) => card[key] !== undefined && !needed.includes(key) && !allowed.includes(key));
    const missing = needed.find((key) => card[key] === undefined);
    const noun = sort === 'plain' ? 'card with no `type`' : `${sort} card`;
    if (misplaced) report('schema', misplaced, card, card.type ? 'type' : 'deck');
    else if (stray) {
      const way =
        stray === 'cost' && [...needed, ...allowed].includes('price')
          ? 'Did you mean `price`?'
          : stray === 'effect'
            ? 'Put it in `abilities`.'
            : 'Remove it.';
      report('schema', `${quoted(stray)} does not go on this ${noun}. ${way}`, card, stray, 'key');
    } else if (missing) report('schema', `This ${noun} needs ${quoted(missing)}.`, cards, id, 'key');
    else {
      const [key, why] = (sort === 'job' ? faultInJob(card) : faultIn(card)) ?? [];
      if (key && why) report('schema', why, card, key, 'key');
    }
    checkParts(card, sort === 'nav', report);
  }
}

type Fault = [key: Key, why: string] | undefined;

function faultIn(card: FireflyCardText): Fault {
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

function checkTest(test: Test, report: Report): void {
  const { skill, results } = test;
  if (test.kosherized && skill !== 'fight')
    report('schema', 'Only a test of fight is Kosherized. Remove this.', test, 'kosherized', 'key');
  if (test.bribes && skill !== 'negotiate')
    report('schema', 'Only a test of negotiate takes bribes. Remove this.', test, 'bribes', 'key');
  const stray = results.findIndex(({ from }, at) =>
    at === 0 ? (from ?? 1) > 1 : (from ?? 0) <= (results[at - 1]?.from ?? 1),
  );
  if (stray < 0) return;
  const why =
    stray === 0
      ? 'The first result is for the lowest totals, and has no `from`. Put such a result before this.'
      : 'Each result after the first has a higher `from` than the one before. Give it one.';
  report('schema', why, results, stray);
}

export function checkParts(piece: object, nav: boolean, report: Report): void {
  const outcomes: readonly string[] = nav ? NAV_OUTCOMES : WORK_OUTCOMES;
  for (const branch of [piece, ...partsOf(piece).map(({ part }) => part)] as Branch[]) {
    if (branch.test) checkTest(branch.test, report);
    if (branch.outcome === undefined || outcomes.includes(branch.outcome)) continue;
    report(
      'schema',
      `${nav ? 'A Nav card' : 'Work'} ends in ${joined(outcomes.map(quoted), 'or')}. Choose one.`,
      branch,
      'outcome',
    );
  }
}
