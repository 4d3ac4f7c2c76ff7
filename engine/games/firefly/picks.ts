// The choices of set-up: a leader, a ship, a haven, a place to start and jobs to keep.

import { distinct, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import type { Decision, Step, StepRule } from '../../core/game';
import { schedule } from '../../core/run';
import { copiesIn, pile } from '../../effects/piles';
import { LEADERS, SHIPS } from './content';
import { meetAlliance } from './flight/boarders';
import { playersAt, sectorName, sectorsWhere } from './flight/map';
import { grubstake, stakeOf } from './grubstake';
import { leaderOf } from './ship/crew';
import { acquire } from './ship/outfit';
import { consideredBy, type FireflyTable, handOf, NONE, nameOf, report, rule, shipOf } from './state';
import { discardConsidered } from './trade/visits';

export type Choice = 'leader' | 'ship' | 'haven' | 'start' | 'keep';
export type Choosing = Step & { player: string };

function picking(
  deck: string,
  id: string,
  ownedBy: (table: FireflyTable, player: string) => string,
): StepRule<FireflyTable, Choosing> {
  return {
    decision(table, { player }): Decision | undefined {
      if (ownedBy(table, player) !== NONE) return undefined;
      const left = copiesIn(table.scenario.program, deck);
      for (const other of table.scenario.players) takeOut(left, ownedBy(table, other));
      const label = (card: string): string => nameOf(table, card);
      return {
        id,
        players: [player],
        rule: 'FF-SET-3',
        about: 'card',
        answers: distinct(left),
        label,
        prompt: () => `Pick a ${id}.`,
      };
    },
    answer(table, { player }, card = ''): void {
      takeOut(pile(table, dotted('decks', deck)), card);
      report(table, 'pick', 'FF-SET-3', player, () => `picks ${nameOf(table, card)}.`);
      const had = stakeOf(table, player);
      acquire(table, player, card);
      grubstake(table, player, had);
    },
  };
}

function siting(
  table: FireflyTable,
  id: string,
  player: string,
  ruleId: string,
  answers: string[],
  prompt: string,
): Decision {
  return {
    id,
    players: [player],
    rule: ruleId,
    about: 'place',
    answers,
    label: (at) => sectorName(table, at),
    prompt: () => prompt,
  };
}

export const pickSteps: Record<`pick-${Choice}`, StepRule<FireflyTable, Choosing>> = {
  'pick-leader': picking(LEADERS, 'leader', (table, player) => leaderOf(table, player)?.card ?? NONE),
  'pick-ship': picking(SHIPS, 'ship', (table, player) => shipOf(table, player).model),
  'pick-haven': {
    decision(table, { player }): Decision | undefined {
      if (!rule(table, 'havens') || shipOf(table, player).haven !== NONE) return undefined;
      const taken = [...table.scenario.players.map((each) => shipOf(table, each).haven), ...table.state.cutters];
      const free = sectorsWhere(
        table.scenario,
        ({ id, planet, supply, contact }) => planet && !supply && !contact && !taken.includes(id),
      );
      return siting(table, 'haven', player, 'FF-PBH-21', free, 'Claim a haven.');
    },
    answer(table, { player }, at = ''): void {
      shipOf(table, player).haven = at;
      report(table, 'haven', 'FF-PBH-21', player, () => `claims ${sectorName(table, at)} as a haven.`);
    },
  },
  'pick-start': {
    decision(table, { player }): Decision | undefined {
      const { at, haven } = shipOf(table, player);
      if (at !== NONE) return undefined;
      const free = sectorsWhere(
        table.scenario,
        ({ id }) => playersAt(table, id).length === 0 && !table.state.cutters.includes(id),
      );
      return siting(
        table,
        'start',
        player,
        'FF-SET-4',
        haven !== NONE && rule(table, 'start-at-haven') ? [haven] : free,
        'Place your ship.',
      );
    },
    answer(table, { player }, at = ''): void {
      const ship = shipOf(table, player);
      ship.at = at;
      report(
        table,
        'start',
        at === ship.haven ? 'FF-BLU-3' : 'FF-SET-4',
        player,
        () => `starts at ${sectorName(table, at)}.`,
      );
      // Set-up can make an outlaw, as a wanted leader does.
      for (const patrol of ['cruiser', 'corvette'] as const)
        if (table.state[patrol] === at) meetAlliance(table, player, patrol);
    },
  },
  'pick-keep': {
    decision(table, { player }): Decision | undefined {
      const room = rule(table, 'hand-limit', player) - handOf(table, player).length;
      return {
        id: 'keep',
        players: [player],
        rule: 'FF-SET-7',
        about: 'card',
        answers: room > 0 ? distinct(consideredBy(table, player)) : [],
        label: (card) => `Keep ${nameOf(table, card)}`,
        decline: 'Keep no more',
        prompt: () => `Keep up to ${room} more of these jobs.`,
      };
    },
    answer(table, step, card): void {
      const { player } = step;
      if (card === undefined) {
        discardConsidered(table, player, 'FF-SET-7');
        return;
      }
      takeOut(consideredBy(table, player), card);
      report(
        table,
        'take',
        'FF-SET-7',
        player,
        () => 'keeps a job.',
        () => `keeps ${nameOf(table, card)}.`,
      );
      acquire(table, player, card);
      schedule(table, step);
    },
    run: (table, { player }) => discardConsidered(table, player, 'FF-SET-7'),
  },
};
