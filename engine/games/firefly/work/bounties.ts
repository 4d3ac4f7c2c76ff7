// The bounties that lie face up, and those that a ship holds.
import { takeOut } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { tell } from '../../../core/events';
import { joined } from '../../../core/words';
import { BOUNTIES } from '../content';
import { type Captive, cardOf, type FireflyTable, nameOf, rule, shipOf } from '../state';

export function bountyDeck({ state }: FireflyTable): string[] {
  return state.piles[dotted('decks', BOUNTIES)] ?? [];
}

/** Whether a bounty is on this crew card, by name or by class (FF-PBH-19). */
export function isOn(table: FireflyTable, bounty: string, crew: string): boolean {
  const { target, class: profession } = cardOf(table, bounty);
  const { type, professions } = cardOf(table, crew);
  return type === 'crew' && (profession === undefined ? target === crew : (professions?.includes(profession) ?? false));
}

/** Takes a bounty off a ship, and returns its captives. */
export function giveUp(table: FireflyTable, player: string, bounty: string): Captive[] {
  const ship = shipOf(table, player);
  const held = ship.captives.filter((captive) => captive.bounty === bounty);
  ship.captives = ship.captives.filter((captive) => !held.includes(captive));
  return held;
}

function isVoid(table: FireflyTable, bounty: string): boolean {
  const { target } = cardOf(table, bounty);
  const gone = table.state.removed.filter((card) => card === target).length;
  return target !== undefined && gone > 0 && gone >= cardOf(table, target).count;
}

/** Removes those whose fugitive is out of the game, and reveals more until enough lie face up. */
export function renewBounties(table: FireflyTable): void {
  const { state } = table;
  const deck = bountyDeck(table);
  for (;;) {
    for (const bounty of state.bounties.filter((each) => isVoid(table, each))) {
      takeOut(state.bounties, bounty);
      state.removed.push(bounty);
      tell(
        table,
        { type: 'bounty', rule: 'FF-PBH-10' },
        () => `${nameOf(table, bounty)} is void: its fugitive is gone.`,
      );
    }
    const fresh = deck.splice(0, Math.max(0, rule(table, 'face-up-bounties') - state.bounties.length));
    if (fresh.length === 0) return;
    state.bounties.push(...fresh);
    tell(
      table,
      { type: 'bounty', rule: 'FF-PBH-8' },
      () => `Posted: ${joined(fresh.map((card) => nameOf(table, card)))}.`,
    );
  }
}

export function cycleBounties(table: FireflyTable): void {
  const { bounties } = table.state;
  if (bounties.length === 0) return;
  bountyDeck(table).push(...bounties.splice(0));
  tell(table, { type: 'bounty', rule: 'FF-PBH-9' }, () => 'The face-up bounties go under their deck.');
  renewBounties(table);
}
