// Warnings about cards and goals that ask for what no crew can have, or that lead nowhere.
import { type Json, same } from '../../../core/data';
import { LIMITS } from '../../../core/limits';
import { didYouMean, nearest, quoted, wayOut } from '../../../core/words';
import type { Condition } from '../../../effects/language';
import type { Finding } from '../../../lints/linting';
import { eachMapping } from '../../../lints/mappings';
import {
  type Branch,
  canBeAce,
  type FireflyCardText,
  FREIGHT,
  isNavDeck,
  MEDIC,
  type Option,
  SKILLS,
} from '../content';
import { sectorsOfSite } from '../flight/map';
import { spacesFor } from '../ship/hold';
import type { Entry } from './blame';
import { branchesOf } from './check-cards';
import { cardsThatWere, keyOf, type Review, warning } from './review';

/** A word that a piece looks for on cards. An ace may be of either sort, or a card's id. */
interface Demand {
  word: string;
  sort: keyof typeof NOUNS;
  at: Entry;
}

const NOUNS = {
  keywords: 'No card has the keyword',
  professions: 'No crew has the profession',
  class: 'No crew for hire has the profession',
  ace: 'No crew, gear, upgrade, keyword or profession is called',
};
const SORTS = ['keywords', 'professions'] as const;

function demandsOf(piece: Partial<FireflyCardText>): Demand[] {
  const demands: Demand[] = [];
  const add = (sort: Demand['sort'], parent: object | Json | undefined, key: string | number): void => {
    const word = typeof parent === 'object' && parent ? Reflect.get(parent, key) : undefined;
    if (typeof word === 'string') demands.push({ word, sort, at: [parent as object, key] });
  };
  for (const { needs } of branchesOf(piece))
    for (const sort of SORTS) for (const index of needs?.[sort]?.keys() ?? []) add(sort, needs?.[sort], index);
  add('ace', piece, 'ace');
  add('class', piece, 'class');
  add('professions', piece.bonus, 'profession');
  eachMapping(piece as Json, (mapping) => {
    add('keywords', mapping.seize, 'keyword');
    const sort = SORTS.find((each) => typeof mapping.fact === 'string' && mapping.fact.endsWith(`.${each}`));
    if (sort) add(sort, mapping, 'has');
  });
  return demands;
}

function offers(
  { type, keywords = [], professions = [] }: FireflyCardText,
  id: string,
): Record<Demand['sort'], string[]> {
  const ace = [...keywords, ...professions, ...(canBeAce({ type }) ? [id] : [])];
  return { keywords, professions, class: type === 'crew' ? professions : [], ace };
}

function piecesOf({ content }: Review): [id: string, piece: Partial<FireflyCardText>][] {
  const { cards = {}, stories = {}, contacts = {}, sectors = {}, setups = {} } = content;
  return [cards, stories, contacts, sectors, setups].flatMap(Object.entries);
}

function unmetWords(review: Review): Finding[] {
  const offered = Object.entries(review.content.cards ?? {}).map(([id, card]) => offers(card, id));
  const setOf = (sort: Demand['sort']): Set<string> => new Set(offered.flatMap((each) => each[sort]));
  const known = {
    keywords: setOf('keywords'),
    professions: setOf('professions'),
    class: setOf('class'),
    ace: setOf('ace'),
  };
  const unmet = piecesOf(review).flatMap(([id, piece]) =>
    demandsOf(piece).flatMap((demand) => (known[demand.sort].has(demand.word) ? [] : [{ ...demand, id }])),
  );
  return unmet.slice(0, LIMITS.problems).map(({ word, sort, at, id }) => {
    const lack = `${NOUNS[sort]} ${quoted(word)}`;
    const finding = warning(
      review,
      'unmatched',
      '',
      at,
      ...cardsThatWere(review, (card, each) => offers(card, each)[sort].includes(word)),
    );
    if (finding.at !== at)
      return { ...finding, message: `${lack} any more, and ${quoted(id)} looks for it. Keep one, or change that.` };
    const other = SORTS.find((each) => each !== sort && SORTS.some((one) => one === sort) && known[each].has(word));
    const way = other ? `It is one of the ${quoted(other)}.` : wayOut(word, known[sort]);
    return {
      ...finding,
      message: `${lack}, so this is never met. ${way}`,
      dependsOnTable: !other && !nearest(word, known[sort]),
    };
  });
}

/** A word that nothing looks for is the designer's own, unless it is on one card and a slip away from one that counts. */
function strayWords({ content: { cards = {} }, words }: Review): Finding[] {
  return SORTS.flatMap((sort) => {
    const lists = Object.values(cards).map((card) => card[sort] ?? []);
    const uses = new Map<string, number>();
    for (const word of lists.flat()) uses.set(word, (uses.get(word) ?? 0) + 1);
    const counts = (word: string): boolean => words.has(word) || word === MEDIC;
    const sought = [...uses.keys()].filter(counts).slice(0, LIMITS.problems);
    return lists.flatMap((list) =>
      list.flatMap((word, index): Finding[] => {
        const meant = counts(word) || uses.get(word) !== 1 ? undefined : nearest(word, sought);
        if (meant === undefined || list.includes(meant)) return [];
        return [
          { code: 'unmatched', message: `Nothing looks for ${quoted(word)}. ${didYouMean(meant)}`, at: [list, index] },
        ];
      }),
    );
  });
}

function tooMuch(review: Review): Finding[] {
  const { points, spaces } = review.means;
  const ships = cardsThatWere(review, ({ type }) => type === 'ship');
  const { rules } = review.content;
  return piecesOf(review).flatMap(([id, piece]) =>
    branchesOf(piece).flatMap(({ needs = {}, cost }, index): Finding[] => {
      const findings = SKILLS.filter((skill) => (needs[skill] ?? 0) > Math.max(0, points[skill])).map((skill) => {
        const message = `${quoted(id)} needs ${needs[skill]} ${skill}, and the best crew with the best gear has ${points[skill]}. Lower it, or add cards.`;
        return warning(review, 'never-holds', message, [needs, skill], keyOf(rules, `${skill}-bonus`));
      });
      const [key, load = {}] = index === 0 && piece.load ? ['load', piece.load] : ['cost', cost];
      const size = spacesFor(
        Object.fromEntries(Object.entries(load).filter(([, amount]) => typeof amount === 'number')),
      );
      if (size <= Math.max(0, spaces)) return findings;
      const message = `The ${key} of ${quoted(id)} fills ${size} spaces, and no ship can have over ${spaces}. Lower it, or add a larger ship.`;
      const amounts = FREIGHT.map((kind): Entry => [load, kind]).filter(([, kind]) => kind in load);
      return [
        ...findings,
        warning(review, 'never-holds', message, amounts[0] as Entry, ...amounts, ...ships, keyOf(rules, 'hold-bonus')),
      ];
    }),
  );
}

function areOpposites(one: Condition, other: Condition): boolean {
  const flags = typeof one.is === 'boolean' && other.is === !one.is && one.fact === other.fact;
  return flags || (one.not !== undefined && same(one.not as Json, other as Json));
}

function isAlwaysOpen(options: Option[]): boolean {
  const asksNothing = (part: object = {}): boolean =>
    Object.values(part).every((value) => value === 0 || same(value, []));
  const free = options.filter(({ needs, cost }) => asksNothing(needs) && asksNothing(cost));
  return free.some(({ if: one }) => !one || free.some(({ if: other }) => other && areOpposites(one, other)));
}

function closedCards(review: Review): Finding[] {
  return piecesOf(review).flatMap(([id, piece]) =>
    branchesOf(piece)
      .filter(({ options }) => options && !isAlwaysOpen(Object.values(options)))
      .map((branch) => {
        const fate = isNavDeck(piece.deck ?? '') ? 'comes to a Full Stop' : 'botches';
        const message = `No option of ${quoted(id)} is always open, and a crew that can take none ${fate}. Add one with no \`needs\`, \`if\` or \`cost\`.`;
        return warning(review, 'no-effect', message, keyOf(branch, 'options'));
      }),
  );
}

/** Whether some way through a part of a card leaves an attempt going. */
export function canProceed({ options, test, outcome }: Branch): boolean {
  if (outcome === 'botched' || outcome === 'warrant') return false;
  return (!options || Object.values(options).some(canProceed)) && (!test || test.results.some(canProceed));
}

export const NO_WAY_THROUGH = 'Give one result `outcome: proceed`.';

function oddJobs(review: Review): Finding[] {
  const { table, content } = review;
  const { cards = {} } = content;
  const sectorsOf = (site: string): string[] => sectorsOfSite(table, table.state.turn, site);
  return Object.entries(cards).flatMap(([id, card]): Finding[] => {
    const { type, site = '', 'drop-off': dropOff = '', opportunity } = card;
    const findings = [card, opportunity ?? {}]
      .filter((terms: Branch) => type && terms.test && !canProceed({ test: terms.test }))
      .map((terms) =>
        warning(
          review,
          'never-holds',
          `Each result of this test ends the attempt, so ${quoted(id)} never pays. ${NO_WAY_THROUGH}`,
          keyOf(terms, 'test'),
        ),
      );
    if (type !== 'job') return findings;
    const ends = new Set([...sectorsOf(site), ...sectorsOf(dropOff)]);
    if (
      dropOff &&
      (site === dropOff ? ends.size <= 1 : ends.size === 1 && sectorsOf(site).length === sectorsOf(dropOff).length)
    ) {
      const message = `${quoted(id)} is picked up where it is dropped off, so no ship has to fly it. Change \`site\` or \`drop-off\`.`;
      findings.push(warning(review, 'no-effect', message, [card, 'drop-off'], [card, 'site']));
    }
    if (
      [card.pay, card.effect, card.text, card.loot, card.won, card.abilities, card.test].every(
        (gain) => gain === undefined,
      )
    ) {
      const message = `${quoted(id)} pays nothing. Give it \`pay\` or an \`effect\`, or write \`pay: 0\`.`;
      findings.push(warning(review, 'no-effect', message, keyOf(cards, id)));
    }
    return findings;
  });
}

export const cardLints = [unmetWords, strayWords, tooMuch, closedCards, oddJobs];
