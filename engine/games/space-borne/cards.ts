// When bonus and event cards may be played, and what a bare pirate card does.

import { copiesOf, dictionary, type Mapping } from '../../core/data';
import { dotted, slashed } from '../../core/dotted';
import { tell } from '../../core/events';
import type { Refusal } from '../../core/game';
import { topStep } from '../../core/run';
import { titled } from '../../core/words';
import { draw, pile } from '../../effects/piles';
import type { Card } from '../../effects/program';
import { placeToken } from '../../effects/tokens';
import type { CardRules } from '../../effects/vocabulary';
import { baseOn, pirateCardPlace } from './battle/pirates';
import { COLOURS } from './content';
import { commandedBy, controllerOf } from './flags';
import { lacksActions, report, rule, type SpaceTable, shipOf } from './state';

/** A reward under the rules. A card's own draws are not earned, so no base stops them. */
export function earnBonus(table: SpaceTable, player: string, amount: number, ruleId: string): void {
  if (amount === 0) return;
  if (baseOn(table, 'planet', player)) {
    report(table, 'no-bonus', 'SB-PIRATE-5', player, () => 'earns no bonus card while a base stands at home.');
  } else draw(table, player, 'bonus', amount, ruleId);
}

/** Whether SB-CARD-1 and SB-CARD-2 count this play. A saving card is outside them (SB-RECOVER-7). */
function isRationed(table: SpaceTable, player: string, card: Card): boolean {
  const inBonusHand = table.scenario.program.decks.get(card.deck)?.hand === 'bonus';
  const { during } = card.timing;
  const saving =
    during === 'recovery' ||
    (during === 'mission' && table.scenario.vocabulary.periods.recovery?.whose(table) !== undefined);
  return inBonusHand && !saving && table.state.turn === player;
}

function playActions(table: SpaceTable, player: string): number | undefined {
  return rule['bonus-play-actions'](table, player)[table.state.now.bonusPlayed];
}

export function isBarePirateCard({ deck, effect, text }: Card | Mapping): boolean {
  return deck === 'pirates' && effect === undefined && text === undefined;
}

const OWN_PILES = dictionary(COLOURS.map((colour) => [colour, [dotted(colour, 'hand'), dotted(colour, 'bonus')]]));

export const cardRules: CardRules<SpaceTable> = {
  hands: ['hand', 'bonus'],
  // A controlled player's own cards come last, so that playing one is refused with the reason.
  pilesOf(table, player): readonly string[] {
    if (table.scenario.variant !== 'semi-coop') return OWN_PILES[player] ?? [];
    const piles = [dotted(player, 'hand')];
    for (const owner of commandedBy(table, player)) piles.push(dotted(owner, 'bonus'));
    if (controllerOf(table, player)) piles.push(dotted(player, 'bonus'));
    return piles;
  },
  refuse(table, player, card, from): Refusal | undefined {
    const { state } = table;
    const { when, before, during } = card.timing;
    const ownWindow = (when ?? before ?? during) !== undefined;
    if (state.outcome !== 'playing' || (state.turnNumber === 0 && !ownWindow)) {
      return { why: 'The game is not under way.' };
    }
    if (from === dotted(player, 'hand')) return undefined;
    const controller = from === dotted(player, 'bonus') ? controllerOf(table, player) : undefined;
    if (controller) {
      return { why: `${titled(controller)} controls your planet, and so your bonus cards.`, rule: 'SB-SEMI-2' };
    }
    const waiting = topStep(table)?.kind;
    const deciding = state.turn === player && (waiting === 'turn' || waiting === 'mission') && !state.now.over;
    if (!ownWindow && !deciding) return { why: "A bonus card is played on its holder's turn.", rule: 'SB-CARD-1' };
    if (!isRationed(table, player, card)) return undefined;
    if (copiesOf(state.now.fresh, slashed(from, card.id)) >= copiesOf(pile(table, from), card.id)) {
      return { why: 'A bonus card cannot be played in the turn that earned it.', rule: 'SB-CARD-2' };
    }
    const actions = playActions(table, player);
    if (actions === undefined) return { why: 'No more bonus cards can be played this turn.', rule: 'SB-CARD-1' };
    const short = lacksActions(
      table,
      player,
      actions + (typeof card.cost?.actions === 'number' ? card.cost.actions : 0),
    );
    return short && actions > 0
      ? { why: 'Another bonus card takes an action, and there is none to spare.', rule: 'SB-CARD-1' }
      : undefined;
  },
  played(table, player, card): string {
    if (!isRationed(table, player, card)) return card.timing.during === 'recovery' ? 'SB-RECOVER-7' : 'SB-CARD-4';
    const ship = shipOf(table, player);
    ship.actions = Math.max(0, ship.actions - (playActions(table, player) ?? 0));
    table.state.now.bonusPlayed += 1;
    return 'SB-CARD-1';
  },
  kept(table, player, card): void {
    table.state.now.fresh.push(slashed(dotted(player, 'bonus'), card.id));
  },
  resolve(table, card): boolean {
    if (!isBarePirateCard(card)) return card.deck === 'missions';
    const place = pirateCardPlace(table, card.id);
    if (place !== undefined) placeToken(table, 'pirate', place);
    else {
      tell(table, { type: 'no-pirate', rule: 'SB-RULING-13' }, () => `The pirate card for ${card.name} finds no tile.`);
    }
    return true;
  },
};
