// Steps and abilities in plain English, for prompts, buttons and card text. Each verb words itself.

import { isMapping, type Mapping } from '../core/data';
import { allowance } from './costs';
import { describeCost, inOwnWords } from './english';
import { describeFound, describeOccasion } from './english-conditions';
import type { Ability, Effect, EffectStep, Modify, Query, Uses } from './language';
import { parseStep } from './runner';
import type { Phrasing } from './vocabulary';

export function describeStep(written: EffectStep, phrasing: Phrasing): string {
  const { verb, arg, step } = parseStep(phrasing, written);
  // "Have each player" has no room for a test of its own.
  const who = isMapping(arg) && isMapping(arg.who) && arg.who.where ? (arg.who as Query) : undefined;
  const english = who
    ? `for each ${describeFound(who, phrasing)}, ${verb.reads({ ...(arg as Mapping), who: 'them' }, phrasing, step)}`
    : verb.reads(arg, phrasing, step);
  return inOwnWords(english, phrasing);
}

export function describeEffect(effect: Effect = [], phrasing: Phrasing): string {
  const phrases = effect.map((step) => describeStep(step, phrasing));
  return phrases.filter(Boolean).join(', then ') || 'do nothing';
}

/** What choosing an ability gives, and at what price. */
export function describeOffer({ effect, cost }: Ability, phrasing: Phrasing): string {
  return describeEffect(effect, phrasing) + (cost ? ` (${describeCost(cost, phrasing)})` : '');
}

export function describeUses(uses: Uses): string {
  const { times, per } = allowance(uses);
  return `${['once', 'twice'][times - 1] ?? `${times} times`} a ${per}`;
}

/** What holds all game is a statement, not an order: "your hand limit is 9". */
function describeStanding(modify: Modify, phrasing: Phrasing): string {
  const order = describeStep({ modify } as unknown as EffectStep, phrasing);
  if (modify.by !== undefined) return order;
  const [, name = '', value] = /^set (.*?) to (.*)$/.exec(order) ?? [];
  return value
    ? `${name} ${/s( at | each | needed |$)/.test(name) ? 'are' : 'is'} ${value}`
    : order.replace(/^note that /, '');
}

export function describeAbility(ability: Ability, phrasing: Phrasing): string {
  const { uses, cost, optional, modify, effect } = ability;
  const price = cost ? `pay ${describeCost(cost, phrasing)} to ` : '';
  const parts = [
    uses && describeUses(uses),
    ...describeOccasion(ability, phrasing),
    (optional ? 'you may ' : '') +
      price +
      (modify ? describeStanding(modify, phrasing) : describeEffect(effect, phrasing)),
  ];
  return parts.filter(Boolean).join(', ');
}
