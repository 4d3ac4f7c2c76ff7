// The Alert card that is in force.
import { dotted } from '../../../core/dotted';
import { tell } from '../../../core/events';
import { ALERTS } from '../content';
import { type FireflyTable, NONE, nameOf, rule } from '../state';

/** The Alert deck, if the game has one in use. */
function alertDeck(table: FireflyTable): string[] | undefined {
  return rule(table, 'alerts') ? table.state.piles[dotted('decks', ALERTS)] : undefined;
}

/** The one in force goes under the deck, and the top one takes its place. */
export function newAlert(table: FireflyTable, ruleId: string): void {
  const { state } = table;
  const deck = alertDeck(table);
  if (!deck) return;
  if (state.alert !== NONE) deck.push(state.alert);
  state.alert = deck.shift() ?? NONE;
  if (state.alert !== NONE)
    tell(table, { type: 'alert', rule: ruleId }, () => `Alliance Alert: ${nameOf(table, state.alert)}.`);
}
