// A game that cannot be won, because no hand can ever hold the cards for a crystal.
import { isMapping, type Json, listOf, type Mapping, own, sum } from '../../../core/data';
import { counted, joined } from '../../../core/words';
import { changing } from '../../../lints/changing';
import type { Finding, Linting } from '../../../lints/linting';
import { eachMapping } from '../../../lints/mappings';
import { COLOURS, type SpaceContent, seatsOf } from '../content';
import type { SpaceScenario } from '../state';

type SpaceLinting = Linting<SpaceContent>;

/** The facts by which a crystal can be had without cards. */
const CRYSTAL_FACT = /^(delivered|dropped|.*\.carrying)$/;

/** How many crystals it takes, if that is the only way to win. */
function crystalsToWin({ goals = {} }: SpaceContent): number {
  const needs = Object.values(goals)
    .filter(({ outcome }) => outcome === 'won')
    .map(({ if: { fact, above, is } = {} }) => {
      if (fact !== 'delivered.size') return 0;
      return typeof above === 'number' ? above + 1 : typeof is === 'number' ? is : 0;
    });
  return needs.length > 0 ? Math.min(...needs) : 0;
}

/** Every mapping of the content that can act at this table. */
function inPlay({ content, owners }: SpaceLinting): Mapping[] {
  const { cards, tiles, tokens, powers, pilots = {}, stickers = {}, given = {} } = content;
  const seats = seatsOf(content);
  const found: Mapping[] = [];
  const add = (pieces: unknown[]): void => eachMapping(pieces as Json, (mapping) => found.push(mapping));
  add([cards, tiles, tokens, powers, owners.map(({ root }) => root.abilities)]);
  add(
    seats.flatMap((seat) => [own(pilots, seat.pilot ?? ''), ...(seat.stickers ?? []).map((id) => own(stickers, id))]),
  );
  const swaps = /take-pilot|\.pilot"/.test(JSON.stringify([given, found.map(({ effect }) => effect)]));
  if (swaps || seats.some(({ pilot }) => pilot === undefined)) add([pilots]);
  return found;
}

/** The fewest cards that a crystal can take anyone; 0 where only play can tell. */
function cheapestCrystal(printed: number, mappings: Mapping[]): number {
  const prices = mappings.map(({ modify, set }) => {
    if (isMapping(set) && Object.keys(set).some((fact) => CRYSTAL_FACT.test(fact))) return 0;
    if (!isMapping(modify) || modify.rule !== 'crystal-cards') return printed;
    const { by = 0, to = printed } = modify;
    return typeof by === 'number' && by >= 0 && typeof to === 'number' ? to : 0;
  });
  return prices.reduce((a, b) => Math.min(a, b), printed);
}

/** The cards of a colour that effects can bring from the box. Only a magic crystal is known to run out. */
function conjured({ content }: SpaceLinting, mappings: Mapping[], colour: string): number {
  const fits = (id: Json): boolean => {
    const card = own(content.cards, String(id));
    return !card || (card.tags?.includes(colour) ?? false);
  };
  const makes = (step: Json): boolean =>
    isMapping(step) &&
    ((isMapping(step.place) && step.place.card !== undefined && fits(step.place.card)) ||
      (isMapping(step.set) && Object.values(step.set).some((cards) => Array.isArray(cards) && cards.some(fits))));
  const makers = mappings.filter(makes);
  const paid = mappings.flatMap(({ cost, effect }) =>
    isMapping(cost) && cost['usable-magic-crystals'] ? listOf(effect) : [],
  );
  if (makers.length === 0) return 0;
  if (makers.some((step) => !paid.includes(step))) return Number.POSITIVE_INFINITY;
  const more = JSON.stringify([content.given, mappings.map(({ modify, add, set }) => [modify, add, set])]);
  return more.includes('magic-crystals')
    ? Number.POSITIVE_INFINITY
    : seatsOf(content).length * Number(content.rules['magic-crystals']);
}

/** The entry of this file that did it: a card's count, its removal, the price, or else the packs together. */
function blame(
  { root, content, wrote }: SpaceLinting,
  colours: string[],
  lacking: number,
): Pick<Finding, 'at' | 'mend'> {
  const cards = (root.cards ?? {}) as Record<string, Mapping | null>;
  const id = Object.keys(cards).find((each) =>
    [each, ...(own(content.cards, each)?.tags ?? [])].some((tag) => colours.includes(tag)),
  );
  const card = own(cards, id ?? '');
  if (id !== undefined && typeof card?.count === 'number') {
    const value = card.count + lacking;
    return {
      at: [card, 'count'],
      mend: changing(`Raise the count to ${value}`, { path: ['cards', id, 'count'], value }),
    };
  }
  if (id !== undefined) return { at: [cards, id, 'key'] };
  return { at: wrote(content.rules, 'crystal-cards') ? [content.rules, 'crystal-cards'] : [root, 'packs', 'key'] };
}

export function tooFewCards(linting: SpaceLinting): Finding[] {
  const { content, owners } = linting;
  const { variant, printed, program } = linting.scenario as SpaceScenario;
  if (variant === 'family' || variant === 'training' || owners.some(({ root }) => root.unlocks)) return [];
  const given = Object.entries(content.given ?? {});
  const listed = (fact: RegExp): Json[] => given.flatMap(([name, value]) => (fact.test(name) ? listOf(value) : []));
  const [found, handed] = [listed(CRYSTAL_FACT), listed(/^(decks|discards)\.|\.(hand|bonus)$/)];
  // `given` takes no card from the box, so what it hands out comes on top.
  const cards = [...program.cards.values(), ...handed.map((id) => ({ ...program.card(String(id)), count: 1 }))];
  const inBox = (colour: string): number => sum(cards.map(({ tags, count }) => (tags.includes(colour) ? count : 0)));
  const doubtful = COLOURS.filter((colour) => !found.includes(colour) && inBox(colour) < printed['crystal-cards']);
  const spare = COLOURS.length - crystalsToWin(content);
  if (doubtful.length <= Math.max(0, spare)) return [];
  const mappings = inPlay(linting);
  const price = cheapestCrystal(printed['crystal-cards'], mappings);
  const short = doubtful.filter((colour) => inBox(colour) + conjured(linting, mappings, colour) < price);
  if (short.length <= Math.max(0, spare)) return [];
  const has = joined(short.map((colour) => counted(inBox(colour), `${colour} card`)));
  const lacking = printed['crystal-cards'] - Math.min(...short.map(inBox));
  return [
    {
      code: 'unwinnable',
      message: `This game cannot be won: a crystal takes ${price < printed['crystal-cards'] ? 'at least ' : ''}${price} cards of its colour, and the game has ${has}. Add cards, lower \`crystal-cards\` or change the goals.`,
      ...blame(linting, short, lacking),
    },
  ];
}
