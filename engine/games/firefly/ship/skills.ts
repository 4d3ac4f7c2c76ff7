// What a crew brings to a test or a need: skill points, keywords and professions.
import { sum } from '../../../core/data';
import { joined, titled } from '../../../core/words';
import { spaced, withArticle } from '../../../effects/english';
import { testDice, totalOf } from '../cards/dice';
import { type Needs, SKILLS, type Skill } from '../content';
import { type Bonus, cardOf, type FireflyTable, type Member, NONE, nameOf, type Roll, rule, shipOf } from '../state';
import { hasProfession, memberName, partyOf, withCrew } from './crew';

/** Each source of points, as a test shows them (FF-TEST-1). A Kosherized test leaves out gear and its abilities. */
export function bonusesFor(
  table: FireflyTable,
  player: string,
  skill: Skill,
  kosherized: boolean = false,
  party: Member[] = partyOf(table, player),
): Bonus[] {
  const bonuses: Bonus[] = [];
  for (const member of party) {
    const own = cardOf(table, member.card).skills?.[skill];
    if (own) bonuses.push({ name: memberName(table, member), points: own });
    const carried = kosherized || member.gear === NONE ? 0 : cardOf(table, member.gear).skills?.[skill];
    if (carried) bonuses.push({ name: nameOf(table, member.gear), points: carried });
  }
  const bare = kosherized ? party.map((member) => ({ ...member, gear: NONE })) : undefined;
  const points = rule(bare ? withCrew(table, player, bare) : table, `${skill}-bonus`, player);
  return points === 0 ? bonuses : [...bonuses, { name: 'abilities', points }];
}

export function pointsOf(table: FireflyTable, player: string, skill: Skill, party?: Member[]): number {
  return sum(bonusesFor(table, player, skill, false, party).map(({ points }) => points));
}

export function skillRoll(
  table: FireflyTable,
  player: string,
  skill: Skill,
  bonuses: Bonus[] = bonusesFor(table, player, skill),
): Pick<Roll, 'roller' | 'skill' | 'dice' | 'bonuses' | 'total'> {
  const dice = testDice(table, player);
  return { roller: titled(player), skill, dice, bonuses, total: totalOf({ dice, bonuses }) };
}

/** The cards that count for a party: its members, the gear that they carry, and the ship's upgrades and drive. */
function cardsWith(table: FireflyTable, player: string, party: Member[]): string[] {
  const { upgrades, drive } = shipOf(table, player);
  return [...party.flatMap(({ card, gear }) => [card, gear]), ...upgrades, drive].filter((card) => card !== NONE);
}

export function keywordsOf(table: FireflyTable, player: string, party: Member[] = partyOf(table, player)): string[] {
  return cardsWith(table, player, party).flatMap((card) => cardOf(table, card).keywords ?? []);
}

/** FF-WORK-10. */
export function hasAce(table: FireflyTable, player: string, ace: string): boolean {
  const party = partyOf(table, player);
  return (
    cardsWith(table, player, party).includes(ace) ||
    hasProfession(table, party, ace) ||
    keywordsOf(table, player, party).includes(ace)
  );
}

/** The part of some needs that a party does not meet, or nothing if it meets them all. */
export function unmet(
  table: FireflyTable,
  player: string,
  needs: Needs | undefined,
  party: Member[] = partyOf(table, player),
): Needs | undefined {
  if (!needs) return undefined;
  const lacking: Needs = {};
  for (const skill of SKILLS) {
    if (needs[skill] && pointsOf(table, player, skill, party) < needs[skill]) lacking[skill] = needs[skill];
  }
  const keywords = needs.keywords?.filter((keyword) => !keywordsOf(table, player, party).includes(keyword));
  const professions = needs.professions?.filter((profession) => !hasProfession(table, party, profession));
  if (keywords?.length) lacking.keywords = keywords;
  if (professions?.length) lacking.professions = professions;
  if (needs.solid && !shipOf(table, player).solid.includes(needs.solid)) lacking.solid = needs.solid;
  return Object.keys(lacking).length > 0 ? lacking : undefined;
}

export function describeNeeds({ keywords = [], professions = [], solid, ...points }: Needs): string {
  return joined([
    ...SKILLS.flatMap((skill) => (points[skill] ? `${points[skill]} ${skill}` : [])),
    ...keywords.map(spaced),
    ...professions.map((profession) => withArticle(spaced(profession))),
    ...(solid ? [`solid status with ${titled(solid)}`] : []),
  ]);
}
