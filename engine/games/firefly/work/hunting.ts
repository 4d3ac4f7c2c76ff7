// Bounty hunting: capturing a fugitive, jumping a rival's bounty, and turning captives in.
import { distinct, sum, takeOut } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { idOf } from '../../../core/fact-types';
import type { MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { Maybe, Named, Shape } from '../../../core/schema';
import { counted, titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import { pile } from '../../../effects/piles';
import { runEffect } from '../../../effects/runner';
import type { Moments } from '../../../effects/vocabulary';
import { takeAction, whyNoAction } from '../actions';
import { siteName } from '../cards/faces';
import { BOUNTIES } from '../content';
import { companyOf, isAtSite, sectorUnder } from '../flight/map';
import { disgruntle, handsOf, memberOf } from '../ship/crew';
import { changeMoney } from '../ship/hold';
import { cardOf, DOING, doing, dollars, type FireflyTable, NONE, nameOf, report, shipOf } from '../state';
import { attempt, isAttemptOver, whyUnfit } from './attempts';
import { giveUp, isOn, renewBounties } from './bounties';
import type { Working } from './jobs';
import { troubleMoralCrew } from './pay';
import { whyNotAlongside } from './piracy';
import { type Freed, type Rescue, rescueSteps } from './rescue';
import { showdown } from './showdown';

/** With no `from`, the fugitive is in the discards of the supply planet. */
interface Capture {
  bounty: string;
  fugitive: string;
  from?: string;
}
interface Jump {
  bounty: string;
  from: string;
}

type Caught = Step & Capture & { kind: 'caught' };
type Jumped = Step & Jump & { kind: 'jumped' };

export function bountiesHeld(table: FireflyTable, player: string): string[] {
  return distinct(shipOf(table, player).captives.map(({ bounty }) => bounty));
}

/** Those face up, and any cortex alert that the player holds already. */
function openTo(table: FireflyTable, player: string): string[] {
  return distinct([
    ...table.state.bounties,
    ...bountiesHeld(table, player).filter((bounty) => cardOf(table, bounty).class),
  ]);
}

function discardsHere(table: FireflyTable, player: string): string[] {
  const supply = sectorUnder(table, player)?.supply;
  return supply === undefined ? [] : pile(table, dotted('discards', supply));
}

function capturesFor(table: FireflyTable, player: string): Capture[] {
  return openTo(table, player).flatMap((bounty) => [
    ...distinct(discardsHere(table, player)).flatMap((card) =>
      isOn(table, bounty, card) ? { bounty, fugitive: card } : [],
    ),
    ...[player, ...companyOf(table, player)].flatMap((from) =>
      handsOf(table, from).flatMap(({ id, card }) => (isOn(table, bounty, card) ? { bounty, fugitive: id, from } : [])),
    ),
  ]);
}

function crewCard(table: FireflyTable, { fugitive, from }: Omit<Capture, 'bounty'>): string {
  return (from && memberOf(shipOf(table, from), fugitive)?.card) || fugitive;
}

const aBounty = Named('bounty', 'A bounty.');

/** The frame of the three Works of a hunter. */
const hunting: Pick<MoveRule<FireflyTable>, 'during' | 'absent'> = {
  during: ['turn'],
  absent: ({ scenario }) =>
    scenario.program.decks.has(BOUNTIES) ? undefined : { why: 'This game has no bounties.', rule: 'FF-PBH-8' },
};

const capture: MoveRule<FireflyTable, Capture> = {
  description: "A Work that tries to capture a bounty's fugitive in this sector.",
  schema: Shape(
    {
      bounty: aBounty,
      fugitive: Named('member', 'The crew card.'),
      from: Maybe(Named('player', "Whose crew it is in. Left out for one in the supply planet's discards.")),
    },
    'A capture.',
  ),
  ...hunting,
  offers: capturesFor,
  refuse(table, player, { bounty, fugitive, from }): Refusal | undefined {
    if (!openTo(table, player).includes(bounty))
      return { why: `${nameOf(table, bounty)} is not face up.`, rule: 'FF-PBH-8' };
    const found = capturesFor(table, player).some(
      (each) => each.bounty === bounty && each.fugitive === fugitive && each.from === from,
    );
    const where = from ? `in ${titled(from)}'s crew in this sector` : 'in the discards of a supply planet here';
    if (!found) return { why: `That bounty is on no ${titled(fugitive)} ${where}.`, rule: 'FF-PBH-11' };
    return whyNoAction(table, 'work') ?? whyUnfit(table, player, true);
  },
  label: (table, _, arg) =>
    arg
      ? `Capture ${arg.from ? `${titled(arg.from)}'s ` : ''}${nameOf(table, crewCard(table, arg))} (${nameOf(table, arg.bounty)})`
      : 'Capture',
  apply(table, player, { bounty, fugitive, from }): void {
    report(
      table,
      'hunt',
      'FF-PBH-11',
      player,
      () => `goes after ${nameOf(table, crewCard(table, { fugitive, from }))}.`,
    );
    attempt(table, player, true, { of: 'bounty', card: bounty, rival: from === player ? NONE : (from ?? NONE) }, () => {
      if (from !== player) showdown(table, bounty, from ? { rival: from } : { fugitive });
      schedule<Caught>(table, { kind: 'caught', bounty, fugitive, from });
    });
  },
};

function takeCaptive(table: FireflyTable, { bounty, fugitive, from }: Caught): void {
  const player = table.state.turn;
  const crew = crewCard(table, { fugitive, from });
  if (isAttemptOver(table, player) || !openTo(table, player).includes(bounty)) return;
  const taken = from
    ? takeOut(shipOf(table, from).crew, memberOf(shipOf(table, from), fugitive))
    : takeOut(discardsHere(table, player), crew);
  if (!taken) return;
  if (!bountiesHeld(table, player).includes(bounty)) takeOut(table.state.bounties, bounty);
  shipOf(table, player).captives.push({ bounty, crew });
  report(table, 'capture', 'FF-PBH-14', player, () => `holds ${nameOf(table, crew)} captive.`);
  renewBounties(table);
  if (from === player) disgruntle(table, player, handsOf(table, player), 'FF-PBH-13');
  happen<Working>(table, 'capture', { ...doing(table, player), card: bounty });
}

const jump: MoveRule<FireflyTable, Jump> = {
  description: "A Work that tries to take one of a rival's bounties, with all its captives.",
  schema: Shape({ bounty: aBounty, from: Named('player', 'Who holds it.') }, 'A jump.'),
  ...hunting,
  offers: (table, player) =>
    companyOf(table, player).flatMap((from) => bountiesHeld(table, from).map((bounty) => ({ bounty, from }))),
  refuse: (table, player, { bounty, from }) =>
    bountiesHeld(table, from).includes(bounty)
      ? (whyNoAction(table, 'work') ?? whyNotAlongside(table, player, from) ?? whyUnfit(table, player, true))
      : { why: `${titled(from)} does not hold ${nameOf(table, bounty)}.`, rule: 'FF-PBH-17' },
  label: (table, _, arg) => (arg ? `Jump ${titled(arg.from)}'s ${nameOf(table, arg.bounty)}` : 'Jump a bounty'),
  apply(table, player, { bounty, from }): void {
    report(table, 'hunt', 'FF-PBH-17', player, () => `jumps ${titled(from)} for ${nameOf(table, bounty)}.`);
    attempt(table, player, true, { of: 'bounty', card: bounty, rival: from }, () => {
      showdown(table, bounty, { rival: from });
      schedule<Jumped>(table, { kind: 'jumped', bounty, from });
    });
  },
};

/** What each captive brings, with every lawman's bonus (FF-PBH-24). */
export function rewardFor(table: FireflyTable, player: string, bounty: string): number {
  const bonuses = shipOf(table, player).crew.map(({ card }) => cardOf(table, card)['bounty-bonus'] ?? 0);
  return (cardOf(table, bounty).pay ?? 0) + sum(bonuses);
}

const turnIn: MoveRule<FireflyTable, string> = {
  description: "A Work that delivers a bounty's captives at its drop-off.",
  schema: aBounty,
  ...hunting,
  offers: bountiesHeld,
  refuse(table, player, bounty): Refusal | undefined {
    const { name, 'drop-off': site = NONE } = cardOf(table, bounty);
    if (!bountiesHeld(table, player).includes(bounty)) return { why: `You do not hold ${name}.`, rule: 'FF-PBH-16' };
    return isAtSite(table, player, site)
      ? whyNoAction(table, 'work')
      : { why: `It is turned in at ${siteName(site, table.scenario)}.`, rule: 'FF-PBH-16' };
  },
  label: (table, _, bounty = '') => `Turn in ${nameOf(table, bounty)}`,
  apply(table, player, bounty): void {
    const { name, immoral, effect } = cardOf(table, bounty);
    const captives = giveUp(table, player, bounty);
    const paid = changeMoney(shipOf(table, player), captives.length * rewardFor(table, player, bounty));
    takeAction(table, 'work');
    table.state.removed.push(bounty, ...captives.map(({ crew }) => crew));
    report(
      table,
      'turn-in',
      'FF-PBH-16',
      player,
      () => `turns in ${counted(captives.length, 'captive')} on ${name}, for ${dollars(paid)}.`,
    );
    renewBounties(table);
    runEffect(table, effect, { you: player });
    happen<Working>(table, 'turn-in', { ...doing(table, player), card: bounty });
    if (immoral) troubleMoralCrew(table, player);
  },
};

export const huntingMoves: MoveRules<FireflyTable> = { capture, jump, 'turn-in': turnIn };

export const huntingSteps: StepRules<FireflyTable, Caught | Jumped | Rescue | Freed> = {
  caught: { run: takeCaptive },
  jumped: {
    run(table, { bounty, from }): void {
      const player = table.state.turn;
      if (isAttemptOver(table, player)) return;
      shipOf(table, player).captives.push(...giveUp(table, from, bounty));
      report(table, 'jump', 'FF-PBH-17', player, () => `takes ${nameOf(table, bounty)} from ${titled(from)}.`);
      schedule<Rescue>(table, { kind: 'rescue', bounty });
    },
  },
  ...rescueSteps,
};

const OF_BOUNTY = { ...DOING, card: idOf('card') };

export const huntingMoments: Moments<FireflyTable> = {
  capture: { description: 'A fugitive has been captured. `card` is the bounty.', data: OF_BOUNTY },
  'turn-in': { description: 'A bounty has been turned in and paid.', data: OF_BOUNTY },
};
