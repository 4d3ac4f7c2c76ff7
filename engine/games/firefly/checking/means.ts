// The most that any crew could have, with every card of the content to choose from. The lints hold demands against it.
import { isMapping, type Json, sum } from '../../../core/data';
import type { Ability, PieceText } from '../../../effects/language';
import { eachMapping } from '../../../lints/mappings';
import { type FireflyCardText, type FireflyContent, SKILLS, type Skill } from '../content';

export interface Means {
  points: Record<Skill, number>;
  /** In the hold and the stash together. */
  spaces: number;
}

/** A setting, with every standing bonus at once. One that is worked out, or given by an effect, has no bound. */
function mostOf(content: FireflyContent, roots: Json[], setting: string): number {
  const { cards = {}, contacts = {}, sectors = {}, stories = {}, setups = {} } = content;
  const pieces: (PieceText & { count?: number })[] = [cards, contacts, sectors, stories, setups].flatMap(Object.values);
  const copies = new Map<Ability, number>();
  for (const { abilities = [], count = 1 } of [...pieces, ...(roots as typeof pieces)])
    for (const ability of abilities) copies.set(ability, count || 1);
  let most = Number(content.rules[setting]);
  eachMapping([{ ...(content as unknown as object), abilities: null }, ...roots], (mapping) => {
    const { modify } = mapping;
    if (!isMapping(modify) || modify.rule !== setting) return;
    const amount = modify.by ?? modify.to;
    if (typeof amount !== 'number') most = Infinity;
    else if (amount > 0) most += amount * (copies.get(mapping) ?? Infinity);
  });
  return most;
}

/** `roots` hold the `abilities` of each layer, which add up. */
export function meansOf(content: FireflyContent, roots: Json[]): Means {
  const cards = Object.values(content.cards ?? {});
  const bonus = (setting: string): number => mostOf(content, roots, setting);
  const bestShip = (size: (ship: FireflyCardText) => number): number =>
    cards.reduce((best, card) => (card.type === 'ship' ? Math.max(best, size(card)) : best), 0);
  const berths = bestShip((ship) => ship['crew-limit'] ?? 0) + bonus('crew-bonus');
  const best = (type: string, skill: Skill, places: number): number =>
    sum(
      cards
        .filter((card) => card.type === type)
        .flatMap(({ skills, count }) => Array<number>(count || 1).fill(skills?.[skill] ?? 0))
        .sort((a, b) => b - a)
        .slice(0, Math.max(0, places)),
    );
  const pointsOf = (skill: Skill): number =>
    best('leader', skill, 1) + best('crew', skill, berths - 1) + best('gear', skill, berths) + bonus(`${skill}-bonus`);
  return {
    points: Object.fromEntries(SKILLS.map((skill) => [skill, pointsOf(skill)])) as Means['points'],
    spaces: bestShip(({ hold = 0, stash = 0 }) => hold + stash) + bonus('hold-bonus') + bonus('stash-bonus'),
  };
}
