// Damage and the Bounty that it earns; lost and stranded ships; more aboard than a ship may hold.

import { distinct, takeOut } from '../../core/data';
import { count, idOf } from '../../core/fact-types';
import type { Decision, Step, StepRules } from '../../core/game';
import { inTurnOrder, schedule, waiting } from '../../core/run';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import { nearestPlanets, sectorName } from './board';
import type { Part } from './content';
import { die, show } from './dice';
import { NOBODY, RIVAL, VISIT, type Visit } from './event-data';
import { changeFunds, checkRun, discardKept, goodNamed, keptBy, newShipParts, strength } from './ship';
import { endTurnOf, report, rule, type SmugglersTable, shipOf } from './state';

interface Damage extends Visit {
  part: Part;
  amount: number;
  /** The player who earns any Bounty by it, or `none`. */
  by: string;
  rule?: string;
}

type DamageStep =
  | (Step & { kind: 'settle' })
  | (Step & { kind: 'tow'; player: string; rule: string })
  | (Step & { kind: 'dump'; player: string })
  | (Step & { kind: 'shed'; player: string });

export function damage(table: SmugglersTable, hit: Omit<Damage, 'at'>): void {
  if (hit.amount > 0) happen<Damage>(table, 'damage', { ...hit, at: shipOf(table, hit.player).at });
}

/** Point by point, on the current figure (SG-RULING-7). */
function collectBounty(table: SmugglersTable, hunter: string, victim: string): void {
  const ship = shipOf(table, victim);
  const last = ship.hull === 0;
  const earned = last ? ship.bounty : Math.floor((ship.bounty * rule(table, 'bounty-share', hunter)) / 100);
  if (earned === 0) return;
  ship.bounty -= earned;
  changeFunds(shipOf(table, hunter), 'credits', earned);
  const text = (): string => `collects ${earned} of the Bounty on ${titled(victim)}, leaving ${ship.bounty}.`;
  report(table, 'bounty', last ? 'SG-BOUNTY-3' : 'SG-BOUNTY-2', hunter, text);
}

const damaged: Moment<SmugglersTable, Damage> = {
  description: 'A ship loses points of Hull or of a system.',
  data: { ...VISIT, part: idOf('part'), amount: count(), by: RIVAL },
  reads: (_, { player, amount, part }) => `${titled(player)} loses ${amount} ${titled(part)}.`,
  apply(table, { player, part, amount, by, rule: ruleId }): void {
    const ship = shipOf(table, player);
    const points = Math.min(amount, ship[part]);
    report(table, 'damage', ruleId, player, () => `loses ${points} ${titled(part)}, leaving ${ship[part] - points}.`);
    for (let point = 0; point < points; point++) {
      ship[part] -= 1;
      if (part === 'hull' && by !== NOBODY) collectBounty(table, by, player);
    }
  },
};

export function loseShip(table: SmugglersTable, player: string): void {
  happen<Visit>(table, 'lost', { player, at: shipOf(table, player).at });
}

function rollForFriends(table: SmugglersTable, player: string): void {
  const risk = rule(table, 'friend-risk', player);
  for (const friend of keptBy(table, player, 'friend')) {
    const face = die(table, 'friend', player);
    const result = `${table.scenario.program.card(friend).name} ${face <= risk ? 'leaves' : 'stays'}`;
    show(table, 'SG-LOST-3', { purpose: 'friend', player, dice: [face], result });
    if (face <= risk) discardKept(table, player, friend, 'SG-LOST-3');
  }
}

const lost: Moment<SmugglersTable, Visit> = {
  description: 'A ship is lost. Cancelled, it is left with at least 1 Hull.',
  data: VISIT,
  reads: (_, { player }) => `${titled(player)}'s ship is lost.`,
  apply(table, { player }): void {
    const ship = shipOf(table, player);
    // What is about to be discarded still has its say.
    const [floor, keepsCargo] = [rule(table, 'loss-credits', player), rule(table, 'loss-keeps-cargo', player)];
    if (rule(table, 'loss-clears-bounty', player)) ship.bounty = 0;
    report(table, 'lost', 'SG-LOST-1', player, () => "'s ship is lost, and a new one takes its place.");
    for (const card of keptBy(table, player, 'equipment')) discardKept(table, player, card, 'SG-LOST-2');
    rollForFriends(table, player);
    const cargo = keepsCargo ? ship.cargo.filter((good) => !goodNamed(table, good).run) : [];
    Object.assign(ship, newShipParts(table, player), { cargo, run: 0 });
    if (ship.credits < floor) {
      ship.credits = floor;
      report(table, 'credits', 'SG-LOST-4', player, () => `'s credits rise to ${floor}.`);
    }
    endTurnOf(table, player);
    schedule<DamageStep>(table, { kind: 'tow', player, rule: 'SG-LOST-1' });
  },
  cancelled(table, { player }): void {
    shipOf(table, player).hull ||= 1;
  },
};

const stranded: Moment<SmugglersTable, Visit> = {
  description: 'A ship has no Lightspeed, and is towed. Cancelled, it stays where it is with 1 Lightspeed.',
  data: VISIT,
  reads: (_, { player }) => `${titled(player)} is stranded.`,
  apply(table, { player }): void {
    const ship = shipOf(table, player);
    const fee = Math.min(rule(table, 'tow-fee', player), Math.max(0, ship.credits - rule(table, 'tow-floor', player)));
    ship.credits -= fee;
    ship.lightspeed = rule(table, 'tow-lightspeed', player);
    const ruleId = fee < rule(table, 'tow-fee', player) ? 'SG-LOST-6' : 'SG-LOST-5';
    report(table, 'stranded', ruleId, player, () => `is stranded, and pays ${fee} for Lightspeed ${ship.lightspeed}.`);
    endTurnOf(table, player);
    schedule<DamageStep>(table, { kind: 'tow', player, rule: 'SG-LOST-5' });
  },
  cancelled(table, { player }): void {
    shipOf(table, player).lightspeed ||= 1;
  },
};

export const damageMoments: Moments<SmugglersTable> = { damage: damaged, lost, stranded };

/** What is wrong with a ship, worst first. Loss and stranding wait for the end of a combat (SG-RULING-9). */
function troubleOf(table: SmugglersTable, player: string): 'lost' | 'stranded' | 'shed' | 'dump' | undefined {
  const { hull, lightspeed, cargo } = shipOf(table, player);
  if ((hull === 0 || lightspeed === 0) && !waiting(table, 'combat')) return hull === 0 ? 'lost' : 'stranded';
  const limit = rule(table, 'equipment-limit', player);
  if (table.state.lasting.length > limit && keptBy(table, player, 'equipment').length > limit) return 'shed';
  return cargo.length > 0 && cargo.length > strength(table, player, 'pods') ? 'dump' : undefined;
}

export function isUnsettled(table: SmugglersTable): boolean {
  return table.scenario.players.some((player) => troubleOf(table, player) !== undefined);
}

/** Deals with every ship that is lost, stranded or holds too much. */
export function settle(table: SmugglersTable): void {
  schedule<DamageStep>(table, { kind: 'settle' });
}

export const damageSteps: StepRules<SmugglersTable, DamageStep> = {
  settle: {
    run(table): void {
      for (const player of inTurnOrder(table)) {
        const trouble = troubleOf(table, player);
        if (trouble === undefined) continue;
        table.cause = undefined;
        if (trouble === 'shed' || trouble === 'dump') schedule<DamageStep>(table, { kind: trouble, player });
        else happen<Visit>(table, trouble, { player, at: shipOf(table, player).at });
        settle(table);
        return;
      }
    },
  },
  tow: {
    decision: (table, { player }): Decision => ({
      id: 'nearest-planet',
      players: [player],
      rule: 'SG-RULING-9',
      about: 'place',
      answers: nearestPlanets(table, shipOf(table, player).at),
      label: (sector) => sectorName(table, sector),
      prompt: () => 'These planets are equally near. Which does the ship go to?',
    }),
    answer(table, { player, rule: ruleId }, at = ''): void {
      Object.assign(shipOf(table, player), { at, away: false });
      report(table, 'tow', ruleId, player, () => `goes to ${sectorName(table, at)}.`);
    },
  },
  dump: {
    decision(table, { player }): Decision {
      const { cargo } = shipOf(table, player);
      const excess = cargo.length - strength(table, player, 'pods');
      return {
        id: 'dump',
        players: [player],
        rule: 'SG-RULING-8',
        about: 'good',
        // When all of them must go, the order is no choice.
        answers: excess > 0 ? distinct(cargo).slice(0, excess === cargo.length ? 1 : undefined) : [],
        label: (good) => `Dump 1 ${goodNamed(table, good).name}`,
        prompt: () => `The Pods cannot hold it all. Dump ${counted(excess, 'good')}.`,
      };
    },
    answer(table, { player }, good = ''): void {
      takeOut(shipOf(table, player).cargo, good);
      checkRun(table, player);
      report(table, 'dump', 'SG-RULING-8', player, () => `dumps 1 ${goodNamed(table, good).name}.`);
    },
  },
  shed: {
    decision(table, { player }): Decision {
      const [cards, limit] = [keptBy(table, player, 'equipment'), rule(table, 'equipment-limit', player)];
      return {
        id: 'equipment-limit',
        players: [player],
        rule: 'SG-RULING-14',
        about: 'card',
        answers: cards.length > limit ? distinct(cards) : [],
        label: (card) => `Discard ${table.scenario.program.card(card).name}`,
        prompt: () => `A ship holds at most ${limit} Equipment. Discard one.`,
      };
    },
    answer: (table, { player }, card = '') => discardKept(table, player, card, 'SG-RULING-14'),
  },
};
