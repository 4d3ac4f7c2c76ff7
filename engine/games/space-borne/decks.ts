// What the odds of a draw must know of Space Borne's set-up.
import type { DeckRules } from '../../content/definition';
import type { Pile } from '../../decks/odds';
import { pile } from '../../effects/piles';
import type { Card } from '../../effects/program';
import type { MissionText } from './content';
import { missionOn } from './family';
import { BLACK_HOLE_CARD, coordinatePiles } from './setup';
import type { SpaceTable } from './state';

export const deckRules: DeckRules<SpaceTable> = {
  countedBy: { [BLACK_HOLE_CARD]: 'black-hole-cards' },
  partOf(table, card): string | undefined {
    const mission = table.scenario.variant === 'family' ? missionOn(table, card) : undefined;
    return mission && `${mission.crystal} crystal`;
  },
  backOf({ deck, mission }: Card & { mission?: MissionText }): ReturnType<DeckRules['backOf']> {
    if (deck === 'events' || deck === 'coordinates') return { deck: 'coordinates', colour: 'violet' };
    // As their faces are.
    if (deck === 'bonus' || deck === 'pirates') return { colour: deck === 'bonus' ? 'teal' : 'red' };
    return deck === 'missions' && mission ? { part: `${mission.crystal} crystal`, colour: mission.crystal } : {};
  },
  pilesOf(table, deck): Pile[] | undefined {
    if (deck !== 'coordinates') return undefined;
    const cards = pile(table, 'decks.coordinates');
    const isEvent = (id: string): boolean => table.scenario.program.card(id).deck === 'events';
    const isPlaced = (id: string): boolean => id === BLACK_HOLE_CARD || isEvent(id);
    const loose = cards.filter((id) => !isPlaced(id));
    const planned = coordinatePiles(table, loose, cards.filter(isEvent));
    const rest = [...cards];
    const piles = planned.map(({ length }) => ({ size: length, placed: rest.splice(0, length).filter(isPlaced) }));
    // An effect may have disturbed the deck during set-up.
    const asPlanned = piles.every(({ placed }, index) => placed.length === planned[index]?.filter(isPlaced).length);
    return asPlanned && rest.length === 0 ? piles : undefined;
  },
};
