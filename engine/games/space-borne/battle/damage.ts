// Damage, and being Lost in Space.

import { distinct, takeOut } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { count, idOf } from '../../../core/fact-types';
import type { Decision, Step, StepRules } from '../../../core/game';
import { dropSteps, schedule } from '../../../core/run';
import { counted, titled } from '../../../core/words';
import type { Trigger } from '../../../effects/abilities';
import { cardsInPlay, endLasting } from '../../../effects/lasting';
import { abandon, happen } from '../../../effects/moments';
import { discardCard, draw, pile } from '../../../effects/piles';
import type { EffectFrame } from '../../../effects/runner';
import type { Happening } from '../../../effects/scope';
import type { Moment, Moments } from '../../../effects/vocabulary';
import type { Arrival } from '../flight/arrival';
import { fillTanks } from '../flight/fuel';
import type { RescueOffer } from '../flight/recovery';
import { homeOf } from '../galaxy/galaxy';
import type { Place } from '../galaxy/hex';
import { centreShip } from '../galaxy/zones';
import { cutTurnShort, isFullGame, report, rule, type SpaceTable, shipOf } from '../state';
import type { ReinforcementOffer } from './battle';
import type { Mission } from './mission';

interface Damage {
  player: string;
  amount: number;
  rule?: string;
}

export function damage(table: SpaceTable, player: string, amount: number, ruleId?: string): void {
  if (amount > 0) happen<Damage>(table, 'damage', { player, amount, rule: ruleId });
}

export function lose(table: SpaceTable, player: string): void {
  happen(table, 'lost', { player, at: shipOf(table, player).at });
}

const damaged: Moment<SpaceTable, Damage> = {
  description: 'A ship takes damage.',
  data: { player: idOf('player'), amount: count() },
  reads: (_, { player, amount }) => `${titled(player)} takes ${amount} damage.`,
  apply(table, { player, amount, rule: ruleId }): void {
    const ship = shipOf(table, player);
    if (amount === 0 || ship.pilots === 0) return;
    const left = ship.shields - amount;
    ship.shields = Math.max(0, left);
    report(
      table,
      'damage',
      ruleId,
      player,
      () => `takes ${amount} damage${left < 0 ? ', more than its shields' : ` (${counted(left, 'shield')} left)`}.`,
    );
    if (left < 0) lose(table, player);
  },
};

/** The old ship's troubles do not follow the new one home. */
function forgetShip(table: SpaceTable, player: string): void {
  const isMet = ({ scope }: EffectFrame | Trigger): boolean => scope.you === player && scope.here !== undefined;
  dropSteps(table, (any) => {
    const step = any as Arrival | Mission | RescueOffer | ReinforcementOffer | Trigger;
    if (step.kind === 'arrival') return step.player === player;
    if (step.kind === 'trigger') return isMet(step);
    if (step.kind === 'mission') return (step.helping ?? step.player) === player;
    return (step.kind === 'rescue' || step.kind === 'reinforce') && step.helping === player;
  });
  // A mine that destroys a ship is still used up.
  table.state.stack = table.state.stack.map((any) => {
    const step = any as EffectFrame;
    return step.kind === 'effect' && isMet(step) ? { ...step, scope: { ...step.scope, departed: true } } : step;
  });
  for (const step of table.state.stack as Mission[]) {
    if (step.kind === 'mission' && step.player === player) step.result = 'failed';
  }
  for (const step of table.state.stack as Happening[]) {
    if (['rest', 'fall'].includes(step.moment) && step.data.player === player) abandon(step);
  }
}

export function launchNewShip(table: SpaceTable, player: string): void {
  centreShip(table, player, homeOf(table, player));
  fillTanks(table, player);
  Object.assign(shipOf(table, player), {
    shields: rule.shields(table, player),
    weapons: rule.weapons(table, player),
  });
}

const lost: Moment<SpaceTable, { player: string; at: Place }> = {
  description: 'A ship is Lost in Space, or a family mission fails. Cancelled, the ship stays where it is.',
  data: { player: idOf('player'), at: idOf('place') },
  reads: (_, { player }) => `${titled(player)} is Lost in Space.`,
  apply(table, { player }): void {
    const { state } = table;
    const ship = shipOf(table, player);
    if (ship.pilots === 0) return;
    forgetShip(table, player);
    cutTurnShort(table, player);
    if (state.turn === player) state.now.lost = true;
    Object.assign(ship, { pilots: ship.pilots - 1, actions: 0, recons: 0, strikes: 0 });
    const fate = ship.pilots === 0 ? 'has no pilot left and is out' : `has ${counted(ship.pilots, 'pilot')} left`;
    if (isFullGame(table)) {
      report(table, 'lost', ship.pilots ? 'SB-LOST-2' : 'SB-LOST-4', player, () => `is Lost in Space, and ${fate}.`);
    } else report(table, 'lost', 'SB-FAMILY-4', player, () => `fails the mission, and ${fate}.`);
    for (const crystal of ship.carrying.splice(0)) {
      state.dropped.push(crystal);
      report(table, 'crystal', 'SB-LOST-3', player, () => `'s ${crystal} crystal goes back to its planet.`);
    }
    launchNewShip(table, player);
    if (isFullGame(table)) schedule<Salvage>(table, { kind: 'salvage', player, kept: [] });
  },
};

export const damageMoments: Moments<SpaceTable> = { damage: damaged, lost };

export interface Salvage extends Step {
  kind: 'salvage';
  player: string;
  kept: string[];
}

function keepable(table: SpaceTable, { player, kept }: Salvage): { cards: string[]; room: number } {
  const cards = pile(table, dotted(player, 'hand')).filter(
    (card) => table.scenario.program.card(card).deck === 'coordinates',
  );
  for (const card of kept) takeOut(cards, card);
  const keeps = shipOf(table, player).pilots > 0 && !rule['lost-redraws-hand'](table, player);
  return { cards, room: keeps ? rule['lost-keeps-cards'](table, player) - kept.length : 0 };
}

export const damageSteps: StepRules<SpaceTable, Salvage> = {
  salvage: {
    decision(table, step): Decision | undefined {
      const { cards, room } = keepable(table, step);
      if (room <= 0) return undefined;
      return {
        id: 'keep',
        players: [step.player],
        rule: 'SB-LOST-2',
        about: 'card',
        answers: distinct(cards).slice(0, cards.length <= room ? 1 : undefined),
        label: (card) => `Keep ${table.scenario.program.card(card).name}`,
        prompt: () => `Lost in Space. Choose ${counted(room, 'coordinate card')} to keep.`,
      };
    },
    answer(table, step, card = ''): void {
      step.kept.push(card);
      schedule(table, step);
    },
    run(table, { player, kept }): void {
      for (const hand of table.scenario.vocabulary.cards.hands) {
        for (const card of [...pile(table, dotted(player, hand))]) {
          if (!takeOut(kept, card)) discardCard(table, player, hand, card, 'SB-LOST-2');
        }
      }
      endLasting(table, cardsInPlay(table, player));
      if (shipOf(table, player).pilots === 0) return;
      if (rule['lost-redraws-hand'](table, player)) {
        draw(table, player, 'coordinates', rule['lost-keeps-cards'](table, player), 'SB-RULING-4');
      }
      draw(table, player, 'bonus', rule['lost-bonus-cards'](table, player), 'SB-LOST-2');
    },
  },
};
