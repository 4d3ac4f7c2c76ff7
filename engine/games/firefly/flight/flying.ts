// The Fly action: a mosey, or a full burn step by step.

import type { Decision, MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { Named } from '../../../core/schema';
import { counted, titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { takeAction, whyNoAction } from '../actions';
import { encounter } from '../cards/encounters';
import { navDeckOf } from '../content';
import { unstow } from '../ship/hold';
import {
  ALARMS,
  cardOf,
  DOING,
  type Doing,
  type FireflyTable,
  type Flight,
  NONE,
  report,
  rule,
  shipOf,
} from '../state';
import { hurry } from '../trade/visits';
import { alarmsAt, rollAlarms } from './alarms';
import { meetAlliance } from './boarders';
import { companyOf, routesFrom, sectorName, sectorOf } from './map';

type Flying = Step & { kind: 'flight' };
type Navigating = Step & { kind: 'navigate' };
type Stride = Step & { kind: 'stride'; to: string; first: boolean };
type OfPlayer = (Step & { kind: 'evade'; player: string }) | (Step & { kind: 'meet'; player: string; at: string });

export function rangeOf(table: FireflyTable, player: string): number {
  const { drive } = shipOf(table, player);
  return drive === NONE ? 0 : Math.max(1, (cardOf(table, drive).range ?? 1) + rule(table, 'range-bonus', player));
}

export function flightOf({ state }: FireflyTable, player: string): Flight | null {
  return state.turn === player ? state.now.flight : null;
}

export function fullStop(table: FireflyTable, player: string, ruleId: string): void {
  const flight = flightOf(table, player);
  if (!flight || flight.stopped) return;
  flight.stopped = true;
  if (flight.manner === 'burn') report(table, 'full-stop', ruleId, player, () => 'comes to a Full Stop.');
}

export function evade(table: FireflyTable, player: string): void {
  const flight = flightOf(table, player);
  if (flight) flight.stopped = true;
  schedule<OfPlayer>(table, { kind: 'evade', player });
}

interface Entering extends Doing {
  /** Alert tokens are rolled for only by a ship that flies in. */
  flown: boolean;
}

function enter(table: FireflyTable, player: string, at: string, flown: boolean = false): void {
  happen<Entering>(table, 'enter', { player, at, flown });
}

const entering: Moment<FireflyTable, Entering> = {
  description: 'A ship enters a sector. Cancelled, it stays where it is and its Fly ends.',
  data: DOING,
  reads: (table, { player, at }) => `${titled(player)} enters ${sectorName(table, at)}.`,
  apply(table, { player, at, flown }): void {
    shipOf(table, player).at = at;
    for (const rival of companyOf(table, player)) hurry(table, rival);
    // An Alliance ship that is here already is met before any token can bring another.
    schedule<OfPlayer>(table, { kind: 'meet', player, at });
    if (flown) rollAlarms(table, player, at);
  },
  cancelled: (table, { player }) => fullStop(table, player, 'FF-FLY-4'),
};

export const flyingMoments: Moments<FireflyTable> = {
  enter: entering,
  burn: { description: 'A full burn begins, and its fuel has been spent.', data: DOING },
};

function whyNotTo(table: FireflyTable, player: string, to: string, manner: 'mosey' | 'burn'): Refusal | undefined {
  if (!routesFrom(table, shipOf(table, player).at).includes(to)) {
    return {
      why: `No route leads from here to ${sectorName(table, to)}.`,
      rule: manner === 'mosey' ? 'FF-FLY-1' : 'FF-FLY-2',
    };
  }
  if (!table.state.cutters.includes(to)) return undefined;
  if (!rule(table, 'mosey-into-cutter', player))
    return { why: "No ship enters the Cutter's sector.", rule: 'FF-NPC-9' };
  return manner === 'mosey' ? undefined : { why: "Only a mosey enters a Cutter's sector.", rule: 'FF-BLU-10' };
}

function whyGrounded(table: FireflyTable): Refusal | undefined {
  return table.state.now.flight ? undefined : whyNoAction(table, 'fly');
}

/** The Fly under way, or a new one. Its own step goes on the stack at once, to wait for all that the move schedules. */
function aloft(table: FireflyTable): Flight {
  const { now, stack } = table.state;
  if (!now.flight) {
    takeAction(table, 'fly');
    now.flight = { manner: 'open', left: 0, stopped: false, scanned: [] };
    stack.push({ kind: 'flight' });
  }
  return now.flight;
}

const toAdjacent = {
  schema: Named('sector', 'An adjacent sector.'),
  during: ['turn', 'fly'],
  offers: (table: FireflyTable, player: string): string[] => routesFrom(table, shipOf(table, player).at),
};

const mosey: MoveRule<FireflyTable, string> = {
  ...toAdjacent,
  description: 'Flies one sector, with no fuel and no Nav card.',
  closed: (table) =>
    table.state.now.flight?.manner === 'burn'
      ? { why: 'This Fly is a full burn.', rule: 'FF-FLY-1' }
      : whyGrounded(table),
  refuse: (table, player, to) => whyNotTo(table, player, to, 'mosey'),
  label: (table, _, to) => (to ? `Mosey to ${sectorName(table, to)}` : 'Mosey'),
  apply(table, player, to): void {
    aloft(table).manner = 'mosey';
    report(table, 'mosey', 'FF-FLY-1', player, () => `moseys to ${sectorName(table, to)}.`);
    enter(table, player, to, true);
  },
};

const burn: MoveRule<FireflyTable, string> = {
  ...toAdjacent,
  description: 'Takes one step of a full burn. The first costs the fuel.',
  closed(table, player): Refusal | undefined {
    if (table.state.now.flight?.manner === 'burn') return undefined;
    if (rangeOf(table, player) === 0) return { why: 'A full burn takes a drive.', rule: 'FF-FLY-2' };
    const fuel = rule(table, 'burn-fuel', player);
    const dry = shipOf(table, player).freight.fuel < fuel;
    return whyGrounded(table) ?? (dry ? { why: `A full burn takes ${fuel} fuel.`, rule: 'FF-FLY-2' } : undefined);
  },
  refuse: (table, player, to) => whyNotTo(table, player, to, 'burn'),
  label: (table, _, to) => (to ? `Burn to ${sectorName(table, to)}` : 'Full burn'),
  apply(table, player, to): void {
    const flight = aloft(table);
    const ship = shipOf(table, player);
    const first = flight.manner !== 'burn';
    if (first) {
      const fuel = unstow(ship, 'fuel', rule(table, 'burn-fuel', player));
      flight.manner = 'burn';
      report(table, 'burn', 'FF-FLY-2', player, () => `goes to full burn, for ${fuel} fuel.`);
      happen(table, 'burn', { player, at: ship.at });
    }
    schedule<Stride>(table, { kind: 'stride', to, first });
  },
};

const scan: MoveRule<FireflyTable, string> = {
  ...toAdjacent,
  description: "With a scanner, rolls for an adjacent sector's alert tokens as part of a Fly.",
  absent: ({ scenario: { program } }) =>
    program.rules.scanner || program.modified.has('scanner')
      ? undefined
      : { why: 'This game has no scanner.', rule: 'FF-BLU-15' },
  closed: (table, player) =>
    rule(table, 'scanner', player) ? whyGrounded(table) : { why: 'The ship has no scanner.', rule: 'FF-BLU-15' },
  refuse: (table, player, at) =>
    toAdjacent.offers(table, player).includes(at) &&
    !table.state.now.flight?.scanned.includes(at) &&
    ALARMS.some((alarm) => alarmsAt(table, alarm, at) > 0)
      ? undefined
      : {
          why: `${sectorName(table, at)} is not an adjacent sector with alert tokens still to scan.`,
          rule: 'FF-BLU-15',
        },
  label: (table, _, at) => (at ? `Scan ${sectorName(table, at)}` : 'Scan'),
  apply(table, player, at): void {
    aloft(table).scanned.push(at);
    report(table, 'scan', 'FF-BLU-15', player, () => `scans ${sectorName(table, at)}.`);
    rollAlarms(table, player, at);
  },
};

export const flyingMoves: MoveRules<FireflyTable> = {
  mosey,
  burn,
  scan,
  stop: {
    description: 'Ends a Fly that could go on.',
    during: ['fly'],
    label: () => 'Stop here',
    apply(table, player): void {
      aloft(table).stopped = true;
      report(table, 'stop', 'FF-FLY-2', player, () => `stops at ${sectorName(table, shipOf(table, player).at)}.`);
    },
  },
};

export const flyingSteps: StepRules<FireflyTable, Flying | Stride | Navigating | OfPlayer> = {
  flight: {
    decision({ state: { turn, now } }): Decision | undefined {
      const { manner, left = 0, stopped } = now.flight ?? {};
      if (stopped || (manner !== 'open' && left <= 0)) return undefined;
      const prompt = (): string =>
        manner === 'open'
          ? 'Mosey, burn or scan again.'
          : `Full burn: fly up to ${counted(left, 'more sector')}, or stop.`;
      return { id: 'fly', players: [turn], rule: 'FF-FLY-2', prompt };
    },
    run({ state }): void {
      state.now.flight = null;
    },
  },
  stride: {
    run(table, { to, first }): void {
      const { turn, now } = table.state;
      // An ability that hears of the burn can change its range, or stop it before its first step.
      if (!now.flight || now.flight.stopped) return;
      now.flight.left = (first ? rangeOf(table, turn) : now.flight.left) - 1;
      report(table, 'step', 'FF-FLY-2', turn, () => `flies to ${sectorName(table, to)}.`);
      enter(table, turn, to, true);
      schedule<Navigating>(table, { kind: 'navigate' });
    },
  },
  navigate: {
    run(table): void {
      const { turn, now } = table.state;
      if (!now.flight?.stopped) encounter(table, turn, navDeckOf(sectorOf(table, shipOf(table, turn).at).zone));
    },
  },
  meet: {
    run(table, { player, at }): void {
      for (const ship of ['cruiser', 'corvette'] as const)
        if (table.state[ship] === at) meetAlliance(table, player, ship);
    },
  },
  evade: {
    decision: (table, { player }): Decision => ({
      id: 'evade',
      players: [player],
      rule: 'FF-FLY-5',
      about: 'place',
      answers: routesFrom(table, shipOf(table, player).at).filter((to) => !table.state.cutters.includes(to)),
      label: (to) => sectorName(table, to),
      prompt: () => 'Evade: go to an adjacent sector.',
    }),
    answer(table, { player }, to = ''): void {
      report(table, 'evade', 'FF-FLY-5', player, () => `evades to ${sectorName(table, to)}.`);
      enter(table, player, to);
    },
    run: (table, { player }) => report(table, 'evade', 'FF-RULING-10', player, () => 'has nowhere to evade to.'),
  },
};
