// Completing a job: pay, bonuses, cuts, immorality and reputation, in that order (FF-RULING-15).

import { sum, takeOut } from '../../../core/data';
import { count, idOf } from '../../../core/fact-types';
import type { Decision, MoveRule, MoveRules, Step, StepRules } from '../../../core/game';
import { schedule, topStep } from '../../../core/run';
import { Named } from '../../../core/schema';
import { titled } from '../../../core/words';
import { spaced } from '../../../effects/english';
import { happen } from '../../../effects/moments';
import { runEffect } from '../../../effects/runner';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { isLegal, JOB_KINDS } from '../content';
import { disgruntle, handsOf, hasProfession, memberName, namesOf } from '../ship/crew';
import { changeMoney, whyPoor } from '../ship/hold';
import { activeJob, earnRespect, loseSolid } from '../ship/reputation';
import {
  attemptBy,
  cardOf,
  DOING,
  type Doing,
  doing,
  dollars,
  type FireflyTable,
  type Member,
  NONE,
  nameOf,
  report,
  rule,
  shipOf,
} from '../state';

interface Payday extends Doing {
  card: string;
  contact: string;
  amount: number;
  challenge: string;
}

/** `withheld` are those whose cut has been refused. */
type Cuts = Step & { kind: 'cuts'; player: string; withheld: string[] };
type Paid = Step & { kind: 'paid'; player: string; card: string; immoral: boolean };
type Conscience = Step & { kind: 'conscience'; player: string };
type Respect = Step & { kind: 'respect'; player: string; card: string; rule: string };

export function troubleMoralCrew(table: FireflyTable, player: string): void {
  schedule<Conscience>(table, { kind: 'conscience', player });
}

/** The data of a job's `complete`, but for who does it and where. */
export function paydayOf(table: FireflyTable, card: string, challenge: string = NONE): Omit<Payday, keyof Doing> {
  const { pay = 0, deck, kinds = [] } = cardOf(table, card);
  const sorts = {
    ...Object.fromEntries(JOB_KINDS.map((kind) => [kind, kinds.includes(kind)])),
    legal: isLegal(cardOf(table, card)),
  };
  return { ...sorts, card, contact: deck, amount: pay, challenge };
}

/** The job stays active until it has paid, so that its own abilities and its challenge's hear of it. */
export function complete(table: FireflyTable, player: string, card: string, immoral: boolean = false): void {
  const { kinds = [], ...printed } = cardOf(table, card);
  const { challenge } = activeJob(table, player, card) ?? {};
  happen<Payday>(table, 'complete', { ...doing(table, player), ...paydayOf(table, card, challenge) });
  if (kinds.includes('salvage')) happen(table, 'salvage', doing(table, player));
  schedule<Paid>(table, { kind: 'paid', player, card, immoral: immoral || printed.immoral === true });
}

function settle(table: FireflyTable, { player, card, immoral }: Paid): void {
  const job = activeJob(table, player, card);
  const { challenge = NONE } = job ?? {};
  takeOut(shipOf(table, player).jobs, job);
  schedule<Cuts>(table, { kind: 'cuts', player, withheld: [] });
  if (immoral) troubleMoralCrew(table, player);
  schedule<Respect>(table, { kind: 'respect', player, card, rule: 'FF-REP-1' });
  if (challenge !== NONE) schedule<Respect>(table, { kind: 'respect', player, card: challenge, rule: 'FF-BLU-20' });
}

function payOut(table: FireflyTable, { player, card, amount, challenge }: Payday): void {
  const ship = shipOf(table, player);
  const { name, bonus, kinds = [] } = cardOf(table, card);
  const earn = (money: number, ruleId: string, why: string): void => {
    if (money === 0) return;
    const change = changeMoney(ship, money);
    report(table, 'pay', ruleId, player, () => `${money > 0 ? 'gets' : 'loses'} ${dollars(change)} ${why}.`);
  };
  changeMoney(ship, amount);
  report(
    table,
    'complete',
    'FF-PAY-1',
    player,
    () => `completes ${name}${amount > 0 ? `, for ${dollars(amount)}` : ''}.`,
  );
  if (challenge !== NONE) earn(cardOf(table, challenge).pay ?? 0, 'FF-BLU-19', `for ${nameOf(table, challenge)}`);
  if (bonus && hasProfession(table, ship.crew, bonus.profession))
    earn(bonus.pay, 'FF-PAY-2', `as the ${spaced(bonus.profession)} bonus`);
  for (const kind of new Set(kinds)) earn(rule(table, `${kind}-bonus`, player), 'FF-KAL-14', `extra for ${kind}`);
  for (const each of [card, challenge])
    if (each !== NONE) runEffect(table, cardOf(table, each).effect, { you: player });
}

const completing: Moment<FireflyTable, Payday> = {
  description:
    'A job is completed and paid. `amount` is its listed pay, and a flag for each kind says what it is. Cancelled, it pays nothing.',
  data: {
    ...DOING,
    card: idOf('card'),
    contact: idOf('contact'),
    amount: count(),
    ...Object.fromEntries([...JOB_KINDS, 'legal'].map((kind) => [kind, { kind: 'flag' }])),
  },
  reads: (table, { player, card }) => `${titled(player)} completes ${nameOf(table, card)}.`,
  apply: payOut,
};

export const payMoments: Moments<FireflyTable> = { complete: completing };

export function cutOf(table: FireflyTable, { card }: Member): number {
  const { price = 0, lawman } = cardOf(table, card);
  return lawman ? 0 : price;
}

/** Those who are still to be paid, while cuts are being decided. */
export function owedAt(table: FireflyTable, { player, withheld }: Cuts = topStep(table) as Cuts): Member[] {
  return handsOf(table, player).filter((member) => cutOf(table, member) > 0 && !withheld.includes(member.id));
}

function due(table: FireflyTable, step?: Cuts): number {
  return sum(owedAt(table, step).map((member) => cutOf(table, member)));
}

const payCuts: MoveRule<FireflyTable> = {
  description: 'Pays every cut that has not been withheld.',
  during: ['cuts'],
  closed: (table, player) => whyPoor(shipOf(table, player), due(table), 'FF-PAY-3'),
  label: (table) => `Pay the crew ${dollars(due(table))}`,
  apply(table, player): void {
    const [owed, paid] = [owedAt(table), changeMoney(shipOf(table, player), -due(table))];
    table.state.stack.pop();
    report(table, 'cuts', 'FF-PAY-3', player, () => `pays ${dollars(paid)} in cuts to ${namesOf(table, owed)}.`);
  },
};

const withhold: MoveRule<FireflyTable, string> = {
  description: "Withholds one crew member's cut, which disgruntles them.",
  schema: Named('member', 'One of the crew.'),
  during: ['cuts'],
  offers: (table) => owedAt(table).map(({ id }) => id),
  refuse: (table, _, id) =>
    owedAt(table).some((member) => member.id === id)
      ? undefined
      : { why: `${titled(id)} is owed no cut.`, rule: 'FF-PAY-3' },
  label(table, _, id): string {
    const member = owedAt(table).find((each) => each.id === id);
    return member ? `Withhold ${memberName(table, member)}'s ${dollars(cutOf(table, member))}` : 'Withhold a cut';
  },
  apply(table, player, id): void {
    disgruntle(
      table,
      player,
      owedAt(table).filter((member) => member.id === id),
      'FF-PAY-4',
    );
    (topStep(table) as Cuts).withheld.push(id);
  },
};

export const payMoves: MoveRules<FireflyTable> = { 'pay-cuts': payCuts, withhold };

export const paySteps: StepRules<FireflyTable, Paid | Cuts | Conscience | Respect> = {
  paid: { run: settle },
  cuts: {
    decision(table, step): Decision | undefined {
      if (owedAt(table, step).length === 0) return undefined;
      const prompt = (): string => `The crew is owed ${dollars(due(table, step))}. Pay, or withhold cuts.`;
      return { id: 'cuts', players: [step.player], rule: 'FF-PAY-3', prompt };
    },
  },
  conscience: {
    run(table, { player }): void {
      const moral = shipOf(table, player).crew.filter(({ card }) => cardOf(table, card).moral);
      disgruntle(table, player, moral, 'FF-PAY-5');
    },
  },
  respect: {
    run(table, { player, card, rule: ruleId }): void {
      if (attemptBy(table, player)?.ended === 'warrant') {
        // The job's own effect has brought a warrant.
        table.state.removed.push(card);
        loseSolid(table, player, cardOf(table, card).deck, 'FF-REP-3');
      } else earnRespect(table, player, card, ruleId);
    },
  },
};
