// The questions that a bot answers by habit, with no trial.

import type { Decision } from '../../../core/game';
import type { Move } from '../../../core/moves';
import { topStep } from '../../../core/run';
import { pile } from '../../../effects/piles';
import type { Card } from '../../../effects/program';
import type { ReinforcementOffer } from '../battle/battle';
import { piratesOn } from '../battle/pirates';
import { isBarePirateCard } from '../cards';
import { placesOfTile, tileAt } from '../galaxy/galaxy';
import { rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { heldWorth, searchesOf } from './intel';
import { failChance, flicksIn } from './lane';
import { WORTH } from './weights';

type Score = (answer: string) => number;

/** A card that has been held longest has been weighed most often, and found no use. */
function keeping(table: SpaceTable, almanac: Almanac): Score {
  const { player } = almanac;
  const searches = searchesOf(table, player, almanac);
  const needed = rule['crystal-cards'](table, player);
  const bonus = pile(table, almanac.bonus);
  return (id) => {
    const card = table.scenario.program.card(id);
    const held = heldWorth(almanac.coloursOf(id), player, searches, needed);
    if (card.deck === 'coordinates') return held;
    const spare = bonus.indexOf(id) !== bonus.lastIndexOf(id);
    const saves = card.timing.during !== undefined && !spare;
    return held + WORTH.eventCard * (saves ? 1.5 : 1) + 0.01 * bonus.indexOf(id);
  };
}

function drawing(table: SpaceTable, almanac: Almanac): Score {
  const kept = keeping(table, almanac);
  return (id) => {
    const card: Card = table.scenario.program.card(id);
    if (!isBarePirateCard(card)) return card.deck === 'pirates' || card.timing.when === 'drawn' ? -5 : kept(id);
    const [place = 0] = placesOfTile(table, id);
    return table.state.patrols.includes(place) ? 0 : -piratesOn(table, place);
  };
}

function scoreFor(table: SpaceTable, almanac: Almanac, { id }: Decision): Score | undefined {
  if (id === 'keep') return keeping(table, almanac);
  if (id === 'reorder') return drawing(table, almanac);
  if (id === 'discard') {
    const kept = keeping(table, almanac);
    return (card) => -kept(card);
  }
  if (id === 'wash-up') return (place) => (tileAt(table, Number(place)).type === 'hazard' ? -1 : 0);
  if (id === 'vote') return (player) => (player === almanac.player ? 1 : 0);
  return id === 'crystal' || id === 'plant' || id === 'rescue' || id === 'pilot' ? () => 0 : undefined;
}

export function answerByHabit(table: SpaceTable, almanac: Almanac, decision: Decision): Move | undefined {
  const [by] = decision.players;
  // Event cards are weighed on their holder's own turn.
  if (decision.id === 'last-call') return { name: 'decline', arg: true, by };
  if (decision.id === 'reinforce' && by !== undefined) {
    const { target } = topStep(table) as ReinforcementOffer;
    const willing = failChance(almanac.hits[target], flicksIn(table, by, shipOf(table, by).fuel)) < WORTH.longOdds;
    return willing ? { name: 'choose', arg: 'yes', by } : { name: 'decline', arg: true, by };
  }
  const score = decision.answers && scoreFor(table, almanac, decision);
  if (!score) return undefined;
  let [arg, best] = ['', Number.NEGATIVE_INFINITY];
  for (const answer of decision.answers ?? []) {
    const scored = score(answer);
    if (scored > best) [arg, best] = [answer, scored];
  }
  return { name: 'choose', arg, by };
}
