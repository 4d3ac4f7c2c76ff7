// Warnings about content that plays, but is unlikely to be meant. Here, settings that do not agree with the cards.
import { quoted } from '../../../core/words';
import type { Finding, GameLints } from '../../../lints/linting';
import { ALERTS, BOUNTIES, type FireflyContent, HAVEN, isWare, MISBEHAVE, type Terms } from '../content';
import { rule } from '../state';
import type { Entry } from './blame';
import { branchesOf, RULES_DECKS } from './check-cards';
import { cardLints } from './lint-cards';
import { mapLints } from './lint-map';
import { storyLints } from './lint-stories';
import { cardsIn, emptiers, keyOf, type Review, reviewOf, warning } from './review';

/** The settings that bring a deck into play, and the way to turn each on. */
const SWITCHED = [
  { setting: 'face-up-bounties', deck: BOUNTIES, on: 'face-up-bounties: 3' },
  { setting: 'alerts', deck: ALERTS, on: 'alerts: true' },
] as const;

/** Some other story or Set Up card may turn on what this table has off. */
function canBeOn({ table }: Review, setting: 'face-up-bounties' | 'alerts' | 'havens'): boolean {
  return Boolean(rule(table, setting)) || table.scenario.program.modified.has(setting);
}

function switchedDecks(review: Review): Finding[] {
  const { cards = {}, rules } = review.content;
  return SWITCHED.flatMap(({ setting, deck, on }): Finding[] => {
    const entries = cardsIn(review, deck).map((id) => keyOf(cards, id));
    const at = keyOf(rules, setting);
    if (entries.length === 0 && rule(review.table, setting)) {
      const message = `${quoted(setting)} is on, but the ${quoted(deck)} deck has no cards. Add some, or list a pack that has them.`;
      return [{ ...warning(review, 'no-effect', message, at, ...emptiers(review, deck)), dependsOnTable: true }];
    }
    if (entries.length === 0 || canBeOn(review, setting)) return [];
    const message = `No card of the ${quoted(deck)} deck comes into play. Write ${quoted(on)} under \`rules\`.`;
    // To turn off a bundled pack's rule is a choice, and no slip.
    const added = entries.filter(([, id]) => !review.before.cards?.[id]);
    return added.slice(0, 1).map((entry) => ({ code: 'unused', message, at: entry, dependsOnTable: true }));
  });
}

function noMisbehaving(review: Review): Finding[] {
  const { cards = {}, stories = {}, decks = {} } = review.content;
  const terms = [cards, stories].flatMap(Object.values).flatMap(branchesOf) as Terms[];
  if (cardsIn(review, MISBEHAVE).length > 0 || !terms.some(({ misbehave }) => misbehave)) return [];
  const message = 'Jobs or goals ask for Misbehave cards, and that deck has none. Add some.';
  return [warning(review, 'no-effect', message, keyOf(decks, MISBEHAVE), ...emptiers(review, MISBEHAVE))];
}

function noHavens(review: Review): Finding[] {
  if (canBeOn(review, 'havens')) return [];
  const { cards = {}, rules } = review.content;
  return Object.entries(cards).flatMap(([id, card]) => {
    const sites: Entry[] = [
      [card, 'site'],
      [card, 'drop-off'],
      [card.opportunity ?? {}, 'site'],
    ];
    const message = `${quoted(id)} is bound for a haven, and nobody has one. Write \`havens: true\` under \`rules\`.`;
    return sites
      .filter(([parent, key]) => Reflect.get(parent, key) === HAVEN)
      .map((at) => ({ ...warning(review, 'never-holds', message, at, keyOf(rules, 'havens')), dependsOnTable: true }));
  });
}

const LINTS = [...mapLints, ...cardLints, ...storyLints, switchedDecks, noMisbehaving, noHavens];

export const lints: GameLints<FireflyContent> = {
  own(linting): Finding[] {
    const review = reviewOf(linting);
    return LINTS.flatMap((lint) => lint(review));
  },
  idle: () => [],
  ownDecks: ({ cards = {}, contacts = {} }) => [
    ...Object.keys({ ...RULES_DECKS, ...contacts }),
    ...Object.values(cards)
      .filter(isWare)
      .map(({ deck }) => deck),
  ],
  tags: [],
  words: {},
  most: {},
  // A sector can be of several kinds at once: a planet, and in Alliance space.
  tilesCalled: ({ sectors = {} }, name) =>
    Object.entries(sectors).flatMap(([id, { zone, tags = [], planet, supply, contact }]) => {
      const kinds = [
        id,
        zone,
        ...tags,
        (planet ?? supply ?? contact) && 'planet',
        supply && 'supply',
        contact && 'contact',
      ];
      return kinds.includes(name) ? id : [];
    }),
};
