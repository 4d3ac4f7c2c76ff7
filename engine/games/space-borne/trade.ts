// Handing a card to another ship.

import { distinct, has, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import type { MoveRule, Refusal } from '../../core/game';
import { Named, Shape } from '../../core/schema';
import { counted, titled } from '../../core/words';
import { pile } from '../../effects/piles';
import { stillFlying } from './actions';
import { COLOURS } from './content';
import { planetUnder } from './crystals';
import { controllerOf } from './flags';
import { endFlight } from './flight/flight';
import { landedOn } from './galaxy/galaxy';
import { lacksActions, onlyInFullGame, playing, report, rule, type SpaceTable, shipOf } from './state';

interface Gift {
  card: string;
  to: string;
}

function landedTogether(table: SpaceTable, a: string, b: string): boolean {
  const body = landedOn(table, a);
  return body !== undefined && body.type !== 'secret-satellite' && shipOf(table, a).site === shipOf(table, b).site;
}

function company(table: SpaceTable, player: string): string[] {
  const sameTile = (other: string): boolean => shipOf(table, other).at === shipOf(table, player).at;
  return playing(table).filter(
    (other) => other !== player && (sameTile(other) || landedTogether(table, player, other)),
  );
}

/** Which hand the card is in, and who pays how many shields for passing it. */
function terms(
  table: SpaceTable,
  player: string,
  { card, to }: Gift,
): { hand: string; payers: string[]; shields: number; rule: string } {
  const { intelGiven, bonusGiven } = table.state.now;
  const shields = rule['trade-shields'](table, player);
  return pile(table, dotted(player, 'bonus')).includes(card)
    ? { hand: 'bonus', payers: bonusGiven > 0 ? [player, to] : [], shields, rule: 'SB-ACT-11' }
    : { hand: 'hand', payers: intelGiven > 0 ? [player] : [], shields, rule: 'SB-ACT-7' };
}

function whyNotIntel(table: SpaceTable, player: string, { card, to }: Gift): string | undefined {
  const { deck, tags, name } = table.scenario.program.card(card);
  if (deck !== 'coordinates') return `${name} is neither a coordinate card nor a bonus card.`;
  if (rule['intel-anywhere'](table, player)) return undefined;
  const planet = planetUnder(table, player);
  if (!planet || !landedTogether(table, player, to)) return 'Both ships must have landed on the same planet.';
  return tags.includes(planet) ? undefined : `Only ${planet} cards can change hands on the ${planet} planet.`;
}

function whyNotBonus(table: SpaceTable, player: string, to: string): string | undefined {
  return landedTogether(table, player, to)
    ? undefined
    : 'Both ships must have landed on the same planet, moon or satellite.';
}

/** "Give Red to Red" would not say what changes hands. */
function named({ scenario }: SpaceTable, card: string): string {
  const { name } = scenario.program.card(card);
  return has(COLOURS, card) ? `a ${name} card` : name;
}

export const give: MoveRule<SpaceTable, Gift> = {
  description: 'An action to hand a coordinate card or a bonus card to a ship in the same place.',
  schema: Shape({ card: Named('card', 'The card.'), to: Named('player', 'Who gets it.') }, 'A card and who gets it.'),
  during: ['turn'],
  absent: onlyInFullGame,
  closed: (table, player) =>
    company(table, player).length === 0
      ? { why: 'No other ship is here.', rule: 'SB-ACT-7' }
      : (stillFlying(table, player) ?? lacksActions(table, player)),
  offers(table, player): Gift[] {
    const cards = distinct([...pile(table, dotted(player, 'hand')), ...pile(table, dotted(player, 'bonus'))]);
    return company(table, player).flatMap((to) => cards.map((card) => ({ card, to })));
  },
  refuse(table, player, gift): Refusal | undefined {
    const { card, to } = gift;
    const { hand, payers, shields, rule: ruleId } = terms(table, player, gift);
    if (!pile(table, dotted(player, hand)).includes(card)) {
      return { why: `${titled(player)} has no ${card} card.`, rule: ruleId };
    }
    if (!company(table, player).includes(to)) {
      return { why: `${titled(to)} is not another ship in the same place.`, rule: ruleId };
    }
    if (hand === 'bonus' && controllerOf(table, player)) {
      return { why: "A controlled player's bonus cards are not theirs to give.", rule: 'SB-SEMI-2' };
    }
    const poor = payers.find((payer) => shipOf(table, payer).shields < shields);
    const why =
      (hand === 'bonus' ? whyNotBonus(table, player, to) : whyNotIntel(table, player, gift)) ??
      (poor && `Another card costs ${counted(shields, 'shield')}, which ${titled(poor)} does not have.`);
    return why ? { why, rule: ruleId } : undefined;
  },
  label: (table, _, gift) => (gift ? `Give ${named(table, gift.card)} to ${titled(gift.to)}` : 'Give a card'),
  apply(table, player, gift): void {
    const { card, to } = gift;
    const { now } = table.state;
    const { hand, payers, shields, rule: ruleId } = terms(table, player, gift);
    shipOf(table, player).actions -= 1;
    endFlight(table, player);
    for (const payer of payers) shipOf(table, payer).shields -= shields;
    takeOut(pile(table, dotted(player, hand)), card);
    pile(table, dotted(to, hand)).push(card);
    // Of two like cards the newly earned one goes, and it is no more playable in its new hand.
    if (takeOut(now.fresh, `${player}.bonus/${card}`)) now.fresh.push(`${to}.bonus/${card}`);
    now[hand === 'bonus' ? 'bonusGiven' : 'intelGiven'] += 1;
    const price = payers.length > 0 ? `, for ${counted(shields, 'shield')}${payers.length > 1 ? ' each' : ''}` : '';
    report(table, 'give', ruleId, player, () => `gives ${named(table, card)} to ${titled(to)}${price}.`);
  },
};
