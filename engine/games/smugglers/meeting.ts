// Two ships in one sector: trades by consent, then perhaps an attack.
import { distinct } from '../../core/data';
import { idOf } from '../../core/fact-types';
import type { Decision, MoveRule, MoveRules, Refusal, Step, StepRules } from '../../core/game';
import type { Random } from '../../core/random';
import { schedule, waiting } from '../../core/run';
import { List, Maybe, Named, Shape, type TSchema, Whole } from '../../core/schema';
import { joined, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import { companyOf } from './board';
import { type Clash, startCombat } from './combat';
import { settle } from './damage';
import { VISIT } from './event-data';
import { changeFunds, goodNamed, keptBy, strength } from './ship';
import { handOverCard, handOverGood } from './spoils';
import { report, rule, type SmugglersTable, shipOf } from './state';

/** One side of a trade. */
export interface Lot {
  credits?: number;
  goods?: string[];
  equipment?: string[];
}

interface Proposal {
  give?: Lot;
  take?: Lot;
}

/** `player` may propose, attack or hold fire. The active player goes first (SG-RULING-6). */
export interface Meeting extends Step {
  kind: 'meeting';
  player: string;
  other: string;
  proposed: number;
}

interface Consent extends Step {
  kind: 'consent';
  from: string;
  to: string;
  proposal: Proposal;
}

export function meetingOn(table: SmugglersTable): Meeting | undefined {
  return waiting<Meeting>(table, 'meeting');
}

function tally(ids: string[], name: (id: string) => string): string[] {
  return distinct(ids).map((id) => `${ids.filter((each) => each === id).length} ${name(id)}`);
}

function describeLot(table: SmugglersTable, { credits = 0, goods = [], equipment = [] }: Lot = {}): string {
  const parts = [
    ...(credits > 0 ? [`${credits} credits`] : []),
    ...tally(goods, (good) => goodNamed(table, good).name),
    ...tally(equipment, (card) => table.scenario.program.card(card).name),
  ];
  return joined(parts) || 'nothing';
}

function holdsAll(held: string[], wanted: string[] = []): boolean {
  const copies = (list: string[], id: string): number => list.filter((each) => each === id).length;
  return distinct(wanted).every((id) => copies(held, id) >= copies(wanted, id));
}

function whyNotSwap(table: SmugglersTable, player: string, out: Lot = {}, back: Lot = {}): Refusal | undefined {
  const { credits, cargo } = shipOf(table, player);
  const has = credits >= (out.credits ?? 0) && holdsAll(cargo, out.goods);
  if (!has || !holdsAll(keptBy(table, player, 'equipment'), out.equipment)) {
    return { why: `${titled(player)} does not have ${describeLot(table, out)}.`, rule: 'SG-RULING-6' };
  }
  const more = (back.goods?.length ?? 0) - (out.goods?.length ?? 0);
  return more > 0 && cargo.length + more > strength(table, player, 'pods')
    ? { why: `${titled(player)}'s Pods cannot hold that many goods.`, rule: 'SG-PLANET-5' }
    : undefined;
}

function handOver(table: SmugglersTable, from: string, to: string, lot: Lot = {}): void {
  changeFunds(shipOf(table, to), 'credits', -changeFunds(shipOf(table, from), 'credits', -(lot.credits ?? 0)));
  for (const good of lot.goods ?? []) handOverGood(table, good, from, to);
  for (const card of lot.equipment ?? []) handOverCard(table, card, from, to);
}

function someOf(table: SmugglersTable, player: string, random: Random): Lot {
  const { credits, cargo } = shipOf(table, player);
  const some = (ids: string[]): string[] => ids.filter(() => random() < 0.3);
  return {
    credits: Math.floor(random() * Math.min(credits, 200)),
    goods: some(cargo),
    equipment: some(keptBy(table, player, 'equipment')),
  };
}

const aLot = (description: string): TSchema =>
  Maybe(
    Shape(
      {
        credits: Maybe(Whole('Credits.')),
        goods: Maybe(List(Named('good', 'A good.'), 'A good for each unit.', { maxItems: 200 })),
        equipment: Maybe(List(Named('equipment', 'A card.'), 'Equipment cards.', { maxItems: 100 })),
      },
      description,
    ),
  );

const propose: MoveRule<SmugglersTable, Proposal> = {
  description: 'Proposes a trade at a meeting. The other player answers `choose: yes` or `decline`.',
  schema: Shape({ give: aLot('What you hand over.'), take: aLot('What you ask for.') }, 'A trade.'),
  during: ['meeting'],
  closed: (table, player) =>
    (meetingOn(table) as Meeting).proposed >= rule(table, 'proposals', player)
      ? { why: 'No more trades can be proposed at this meeting.', rule: 'SG-RULING-6' }
      : undefined,
  sample: (table, player, random) => ({
    give: someOf(table, player, random),
    take: someOf(table, (meetingOn(table) as Meeting).other, random),
  }),
  refuse(table, player, { give, take }): Refusal | undefined {
    if (describeLot(table, give) === 'nothing' && describeLot(table, take) === 'nothing') {
      return { why: 'A trade needs something to `give` or `take`.', rule: 'SG-RULING-6' };
    }
    return whyNotSwap(table, player, give, take) ?? whyNotSwap(table, (meetingOn(table) as Meeting).other, take, give);
  },
  label: () => 'Propose a trade',
  apply(table, from, proposal): void {
    const meeting = meetingOn(table) as Meeting;
    meeting.proposed += 1;
    const terms = (): string => `${describeLot(table, proposal.give)} for ${describeLot(table, proposal.take)}`;
    report(table, 'propose', 'SG-RULING-6', from, () => `offers ${titled(meeting.other)} ${terms()}.`);
    schedule<Consent>(table, { kind: 'consent', from, to: meeting.other, proposal });
  },
};

const meet: MoveRule<SmugglersTable, string> = {
  description: "Encounters another ship in the same sector. It is the turn's one encounter.",
  schema: Named('player', 'Whose ship.'),
  during: ['turn'],
  closed: (table, player) =>
    companyOf(table, player).length === 0 ? { why: 'No other ship is here.', rule: 'SG-TURN-8' } : undefined,
  offers: companyOf,
  refuse: (table, player, other) =>
    companyOf(table, player).includes(other)
      ? undefined
      : { why: `${titled(other)} is not another ship in this sector.`, rule: 'SG-TURN-8' },
  label: (_, __, other) => (other ? `Meet ${titled(other)}` : 'Meet a ship'),
  apply(table, player, other): void {
    table.state.now.over = true;
    report(table, 'meet', 'SG-TURN-9', player, () => `meets ${titled(other)}.`);
    schedule<Meeting>(table, { kind: 'meeting', player, other, proposed: 0 });
  },
};

export const meetingMoves: MoveRules<SmugglersTable> = {
  meet,
  propose,
  attack: {
    description: 'Attacks the other ship at a meeting, which ends the trading.',
    during: ['meeting'],
    label: (table) => `Attack ${titled(meetingOn(table)?.other ?? '')}`,
    apply(table, player): void {
      const { other } = table.state.stack.pop() as Meeting;
      happen<Clash>(table, 'attack', { player, enemy: other, at: shipOf(table, player).at });
    },
  },
};

export const meetingSteps: StepRules<SmugglersTable, Meeting | Consent> = {
  meeting: {
    decision: (_, { player, other }): Decision => ({
      id: 'meeting',
      players: [player],
      rule: 'SG-TURN-9',
      decline: 'Hold fire',
      prompt: () => `Trade with ${titled(other)}, attack, or hold fire.`,
    }),
    answer(table, { player, other }): void {
      report(table, 'hold-fire', 'SG-TURN-9', player, () => 'holds fire.');
      if (player !== table.state.turn) return;
      schedule<Meeting>(table, { kind: 'meeting', player: other, other: player, proposed: 0 });
    },
  },
  consent: {
    decision: (table, { from, to, proposal: { give, take } }): Decision => ({
      id: 'trade',
      players: [to],
      rule: 'SG-RULING-6',
      answers: whyNotSwap(table, from, give, take) || whyNotSwap(table, to, take, give) ? [] : ['yes'],
      label: () => 'Accept the trade',
      decline: 'Refuse it',
      prompt: () => `${titled(from)} offers ${describeLot(table, give)} for ${describeLot(table, take)}.`,
    }),
    answer(table, { from, to, proposal }, answer): void {
      report(table, 'trade', 'SG-RULING-6', to, () => `${answer ? 'accepts' : 'refuses'} the trade.`);
      if (!answer) return;
      handOver(table, to, from, proposal.take);
      handOver(table, from, to, proposal.give);
      settle(table);
    },
  },
};

const attack: Moment<SmugglersTable, Clash> = {
  description: 'A player attacks another. Cancelled, the meeting is over.',
  data: { ...VISIT, enemy: idOf('player') },
  reads: (_, { player, enemy }) => `${titled(player)} attacks ${titled(enemy)}.`,
  apply(table, { player, enemy }): void {
    report(table, 'attack', 'SG-TURN-9', player, () => `attacks ${titled(enemy)}.`);
    startCombat(table, player, enemy);
  },
};

export const meetingMoments: Moments<SmugglersTable> = { attack };
