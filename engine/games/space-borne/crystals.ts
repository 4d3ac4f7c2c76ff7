// Finding, collecting and delivering the four crystals.

import { has, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import { idOf } from '../../core/fact-types';
import type { MoveRules, Refusal } from '../../core/game';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { pile, toDiscards } from '../../effects/piles';
import type { Moment, Moments } from '../../effects/vocabulary';
import { baseOn } from './battle/pirates';
import { earnFlags } from './flags';
import { landedOn } from './galaxy/galaxy';
import { isFullGame, lacksActions, onlyInFullGame, report, rule, type SpaceTable, shipOf } from './state';

interface Crystal {
  player: string;
  crystal: string;
}

/** The colour of the planet where the ship has landed. */
export function planetUnder(table: SpaceTable, player: string): string | undefined {
  const body = landedOn(table, player);
  return body?.type === 'planet' ? body.color : undefined;
}

export function crystalsFound(table: SpaceTable): readonly string[] {
  const { delivered, dropped } = table.state;
  let found = dropped.length === 0 ? delivered : [...delivered, ...dropped];
  for (const player of table.scenario.players) {
    const { carrying } = shipOf(table, player);
    if (carrying.length > 0) found = [...found, ...carrying];
  }
  return found;
}

export function isFound(table: SpaceTable, crystal: string): boolean {
  return has(crystalsFound(table), crystal);
}

/** Held cards that count as this colour, with the wild ones last. */
function coordinatesFor(table: SpaceTable, player: string, colour: string): { hand: string[]; card: string }[] {
  const { program, vocabulary } = table.scenario;
  const cards: { hand: string[]; card: string; colours: number }[] = [];
  for (const name of vocabulary.cards.hands) {
    const hand = pile(table, dotted(player, name));
    for (const card of hand) {
      const { tags } = program.card(card);
      if (has(tags, colour)) cards.push({ hand, card, colours: tags.length });
    }
  }
  return cards.sort((a, b) => a.colours - b.colours);
}

function docked(table: SpaceTable, player: string): boolean {
  return landedOn(table, player)?.type === 'secret-satellite';
}

export function deliver(table: SpaceTable, player: string, crystal: string): void {
  happen<Crystal>(table, 'deliver', { player, crystal });
}

/** What a landing does with no action. */
export function collectCrystals(table: SpaceTable, player: string): void {
  const { carrying } = shipOf(table, player);
  const planet = planetUnder(table, player);
  if (planet && !baseOn(table, 'planet', planet) && takeOut(table.state.dropped, planet)) {
    carrying.push(planet);
    report(table, 'crystal', 'SB-RULING-26', player, () => `collects the ${planet} crystal.`);
  }
  if (docked(table, player) && rule['auto-deliver'](table, player)) {
    for (const crystal of carrying) deliver(table, player, crystal);
  }
}

const data = { player: idOf('player'), crystal: idOf('colour') };

const found: Moment<SpaceTable, Crystal> = {
  description: 'A player finds a crystal.',
  data,
  reads: (_, { player, crystal }) => `${titled(player)} finds the ${crystal} crystal.`,
  apply(table, { player, crystal }): void {
    shipOf(table, player).carrying.push(crystal);
    report(table, 'crystal', 'SB-ACT-8', player, () => `finds the ${crystal} crystal.`);
  },
};

const delivered: Moment<SpaceTable, Crystal> = {
  description: 'A player delivers a crystal.',
  data,
  reads: (_, { player, crystal }) => `${titled(player)} delivers the ${crystal} crystal.`,
  apply(table, { player, crystal }): void {
    if (!takeOut(shipOf(table, player).carrying, crystal) && isFullGame(table)) return;
    table.state.delivered.push(crystal);
    table.state.deliverers.push(player);
    report(
      table,
      'deliver',
      isFullGame(table) ? 'SB-ACT-9' : 'SB-FAMILY-3',
      player,
      () => `delivers the ${crystal} crystal.`,
    );
    if (table.scenario.variant === 'coop') earnFlags(table, player, rule['delivery-flags'](table, player), 'SB-COOP-1');
  },
};

export const crystalMoments: Moments<SpaceTable> = { 'find-crystal': found, deliver: delivered };

export const crystalMoves: MoveRules<SpaceTable> = {
  'find-crystal': {
    description: 'On a planet, an action to discard coordinate cards of its colour and carry its crystal.',
    during: ['turn'],
    absent: onlyInFullGame,
    closed(table, player): Refusal | undefined {
      const planet = planetUnder(table, player);
      if (!planet) return { why: 'The ship must have landed on a planet.', rule: 'SB-ACT-8' };
      if (isFound(table, planet)) return { why: `The ${planet} crystal has been found already.`, rule: 'SB-RULING-26' };
      if (baseOn(table, 'planet', planet)) return { why: 'A base stands on this planet.', rule: 'SB-PIRATE-5' };
      const [needed, held] = [rule['crystal-cards'](table, player), coordinatesFor(table, player, planet).length];
      if (held < needed) {
        return { why: `It takes ${counted(needed, `${planet} card`)}, and you have ${held}.`, rule: 'SB-ACT-8' };
      }
      return lacksActions(table, player);
    },
    label: () => 'Find crystal',
    apply(table, player): void {
      const crystal = planetUnder(table, player) ?? '';
      shipOf(table, player).actions -= 1;
      for (const { hand, card } of coordinatesFor(table, player, crystal).slice(
        0,
        rule['crystal-cards'](table, player),
      )) {
        takeOut(hand, card);
        toDiscards(table, card);
      }
      happen<Crystal>(table, 'find-crystal', { player, crystal });
    },
  },
  deliver: {
    description: 'At the Secret Satellite, an action to deliver one crystal: the one carried longest.',
    during: ['turn'],
    absent: onlyInFullGame,
    closed(table, player): Refusal | undefined {
      if (shipOf(table, player).carrying.length === 0) return { why: 'The ship carries no crystal.', rule: 'SB-ACT-9' };
      return docked(table, player)
        ? lacksActions(table, player)
        : { why: 'The ship must touch the Secret Satellite.', rule: 'SB-ACT-9' };
    },
    label: () => 'Deliver',
    apply(table, player): void {
      const ship = shipOf(table, player);
      ship.actions -= 1;
      deliver(table, player, ship.carrying[0] ?? '');
    },
  },
};
