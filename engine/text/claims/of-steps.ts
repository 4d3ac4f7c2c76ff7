// The claims of an effect's steps.
import type { Key } from '../../content/origins';
import { isMapping, type Json, listOf, type Mapping, own } from '../../core/data';
import { cardName, describeCost, spaced } from '../../effects/english';
import { describeUntil } from '../../effects/english-conditions';
import { describeStep } from '../../effects/english-effects';
import type {
  Ability,
  Amount,
  Condition,
  Cost,
  Effect,
  EffectStep,
  Ending,
  Modify,
  Query,
  Until,
  Who,
} from '../../effects/language';
import { parseStep } from '../../effects/runner';
import { wordsOf } from '../../effects/scope';
import { isNamed, spelt } from '../context';
import { type Claim, MOST_CLAIMS, type Party, type Topic } from './claim';
import {
  amountClaims,
  claim,
  detail,
  type Gathering,
  holderOf,
  partyOf,
  pileClaims,
  placeClaims,
  queryClaims,
  testClaims,
  WHOSE,
  which,
} from './of-tests';
import { addTopic, costTopic, modifyTopic, setTopic, untilTopic, verbTopic } from './topics';

/** What a step inherits from the steps and the ability round it. */
export interface Around extends Pick<Claim, 'optional' | 'voluntary' | 'guards' | 'ways' | 'who'> {
  /** The players that a `for-each` goes through, each of whom gets a roll of their own. */
  looped?: Party;
  /** Gathers the claims of a granted ability. */
  ability(into: Gathering, ability: Ability, path: Key[], around: Around): void;
}

function whom({ bound, whose = 'you' }: Gathering, who: Who): Party {
  if (typeof who !== 'string') return partyOf(who);
  if (who === 'event.player' && whose === 'you') return 'you';
  const found = bound.get(who) ?? who;
  return found === 'you' || found === 'each-player' || found === 'each-other' ? found : 'one';
}

function withAmount(
  into: Gathering,
  of: Claim,
  amount: Amount,
  path: Key[],
  change?: 'by' | 'to',
  from?: number,
): void {
  if (typeof amount === 'number') of.amount = { value: amount, path, change, from };
  else {
    if (amount.rule === undefined && Number.isInteger(amount.times ?? 1)) {
      Object.assign(of, { amount: { value: Math.abs(amount.times ?? 1) }, unit: `${of.unit}|time` });
    }
    amountClaims(into, of, amount, path);
  }
}

export function costClaims(into: Gathering, cost: Cost, path: Key[]): Claim[] {
  return Object.entries(cost).map(([key, amount]) => {
    const english = (): string => `pay ${describeCost({ [key]: amount }, into.context)}`;
    const made = claim(into, costTopic(into.context, key), { english, path: [...path, key] });
    made.who = holderOf(into, key.includes('.') ? (wordsOf(key)[0] ?? '') : 'you');
    withAmount(into, made, amount, [...path, key]);
    return made;
  });
}

export function untilClaims(into: Gathering, until: Until | undefined, path: Key[]): void {
  const { context } = into;
  for (const ending of listOf(until)) {
    const spelledOut: Exclude<Ending, string> = typeof ending === 'string' ? { when: ending, whose: 'any' } : ending;
    const { when, whose = 'you', if: condition } = spelledOut;
    const english = (): string => describeUntil(ending, context).trim();
    const need = context.vocabulary.wording.finePrint.includes(when) && listOf(until).length > 1 ? 'may' : 'must';
    claim(into, untilTopic(context, when), { english, path, need, who: WHOSE[whose] });
    if (condition) testClaims(into, condition, path);
  }
}

/** A value that is no number: a flag, a text, an id or a list. */
function valueClaims(into: Gathering, of: Claim, value: Json | undefined): void {
  if (typeof value === 'boolean') {
    Object.assign(of, { negated: !value, also: `${of.also} note switch rule true false ${value ? '' : 'off'}` });
  } else {
    const words = listOf(value)
      .map((each) => spelt(into.context, String(each)))
      .join(' ');
    const figure = /\d+/.exec(words)?.[0];
    of.also += ` ${words}`;
    if (figure) {
      detail(into, of, 'figure', ['#'], spaced(String(value)), {
        amount: { value: Number(figure) },
        unit: words.replace(/=/g, '').replaceAll(' ', '|'),
        need: 'may',
      });
    }
  }
}

export function modifyClaims(into: Gathering, modify: Modify, path: Key[], around: Around): void {
  const { context } = into;
  const { rule, by, to, until, who } = modify;
  const english = (): string =>
    describeStep({ modify: { ...modify, until: undefined } } as unknown as EffectStep, context);
  const made = stepClaim(into, modifyTopic(context, rule), english, path, around, who);
  const [printed] = listOf(own(context.content.rules, rule));
  const from = typeof printed === 'number' ? printed : undefined;
  const [only, second] = listOf(to);
  if (by !== undefined) withAmount(into, made, by, [...path, 'modify', 'by'], 'by', from);
  else if (typeof only === 'number' && second === undefined) {
    withAmount(into, made, only, [...path, 'modify', 'to', ...(Array.isArray(to) ? [0] : [])], 'to', from);
  } else valueClaims(into, made, to);
  if (until === undefined) made.also += ' for-good';
  untilClaims(into, until, [...path, 'modify', 'until']);
}

function stepClaim(
  into: Gathering,
  topic: Topic,
  english: () => string,
  path: Key[],
  around: Around,
  who?: Who,
): Claim {
  const { optional, voluntary, guards, ways } = around;
  const party = who === undefined ? (around.who ?? 'you') : whom(into, who);
  const made = claim(into, topic, { english, path, optional, voluntary, guards, ways, who: party, target: who });
  if (isMapping(who)) queryClaims(into, made, who, path);
  return made;
}

function factClaims(into: Gathering, verb: 'set' | 'add', facts: Mapping, path: Key[], around: Around): void {
  for (const [fact, value] of Object.entries(facts)) {
    const english = (): string => describeStep({ [verb]: { [fact]: value } }, into.context);
    const topic = (verb === 'set' ? setTopic : addTopic)(into.context, fact, into.moment);
    const [owner = ''] = wordsOf(fact);
    const made = stepClaim(
      into,
      topic,
      english,
      path,
      around,
      into.bound.has(owner) || owner === 'chosen' || owner === 'event.player' ? owner : undefined,
    );
    if (typeof value !== 'number' && !isMapping(value)) valueClaims(into, made, value);
    else withAmount(into, made, value, [...path, verb, fact], verb === 'set' ? 'to' : 'by');
    const { max } = own(into.context.content.counters, topic.name) ?? {};
    if (max !== undefined) detail(into, made, 'max', ['#'], `at most ${max}`, { amount: { value: max }, need: 'may' });
  }
}

function verbClaims(into: Gathering, written: EffectStep, path: Key[], around: Around): void {
  const { context } = into;
  const { name, verb, step, arg: given } = parseStep(context, written);
  const arg = given as Mapping;
  const at = (key: string): Key[] => [...path, name, key];
  const english = (): string => describeStep(written, context);
  const made = stepClaim(
    into,
    verbTopic(context, name, arg, into.moment),
    english,
    path,
    around,
    arg.who as Who | undefined,
  );
  const short = typeof step[name] === 'number';
  if (name === 'roll') {
    const sides = Number(arg.sides ?? arg.amount ?? 6);
    made.amount = { value: sides, path: short ? [...path, name] : at('sides') };
    made.who = around.looped ?? made.who;
    into.bound.set(String(arg.as ?? 'die'), sides);
  } else if (verb.schema.properties?.amount || made.unit) {
    withAmount(
      into,
      made,
      (arg.amount ?? 1) as Amount,
      short ? [...path, name] : at('amount'),
      verb.said?.adds ? 'by' : undefined,
    );
  }
  // "Take it instead" leaves the noun to the event.
  if (isMapping(arg.amount) && arg.amount.fact === 'event.amount') {
    Object.assign(made, {
      by: [...made.by, ...(name === into.moment ? ['~VERB it|instead|that|place'] : [])],
      plain: false,
    });
  }
  for (const { key, reads, by, unit, also, amount, implied } of verb.particulars?.(arg) ?? []) {
    const number = amount === undefined ? undefined : { value: amount, path: at(key) };
    const more = { unit, also, amount: number, path: at(key), need: implied ? 'may' : made.need } as const;
    detail(into, made, key, by ?? [spelt(context, reads)], reads, more);
  }
  if (typeof arg.deck === 'string') which(into, made, 'deck', arg.deck, { need: 'should', path: at('deck') });
  if (typeof arg.enemy === 'string') {
    detail(into, made, 'enemy', [spelt(context, arg.enemy)], `the ${spaced(arg.enemy)}`, { need: 'should' });
  }
  if (typeof arg.target === 'string') valueClaims(into, made, arg.target);
  if (typeof arg.tile === 'string') which(into, made, 'tile', arg.tile);
  if (arg.until) {
    detail(into, made, 'until', ['campaign|for-good'], 'for the rest of the campaign', { also: 'rest each game' });
  }
  if (arg.position) detail(into, made, 'position', [String(arg.position)], `the ${arg.position}`);
  if (isNamed(context, 'card', arg.card) && !into.bound.has(String(arg.card))) {
    const title = cardName(context, String(arg.card));
    const deck = own(context.content.cards, String(arg.card))?.deck;
    detail(into, made, 'card', [spelt(context, title)], title, {
      need: 'should',
      also: `deck:${deck} ${spelt(context, String(arg.card))}`,
    });
  }
  for (const key of ['at', 'from', 'to', 'in'].filter((each) => arg[each] !== undefined)) {
    if (arg.card === undefined) placeClaims(into, made, arg[key] as string, at(key));
    else pileClaims(into, made, arg[key]);
  }
}

function findClaims(into: Gathering, name: string, written: EffectStep, query: Query, path: Key[]): void {
  const english = (): string =>
    describeStep(name === 'pick' ? written : { 'for-each': query as Mapping, do: [] }, into.context).replace(
      /, do nothing$/,
      '',
    );
  const topic: Topic = {
    role: 'detail',
    name: name === 'pick' ? 'place' : 'each',
    by:
      name === 'pick'
        ? ['choose|any|tile|a|an|another|one-player|other-player|one|TILE|card']
        : ['each|each-player|each-other|wherever|everywhere'],
    also: `choose search look any tile anywhere wherever galaxy board like want wish may such contain hold already other different ${
      query.player
        ? 'one-player other-player they each-player each-other player wherever regardless distance location position matter not'
        : ''
    }`,
  };
  queryClaims(into, claim(into, topic, { english, path }), query, [...path, name]);
}

export function effectClaims(into: Gathering, effect: Effect | undefined, path: Key[], outer: Around): void {
  let around = outer;
  // One branch or way may well be empty, but anything else that is has been left half written.
  if (effect?.length === 0 && /^(effect|do|may)$/.test(String(path.at(-1)))) {
    stepClaim(into, { role: 'step', name: 'nothing', by: ['nothing'], plain: true }, () => 'do nothing', path, {
      ...around,
      optional: false,
    });
  }
  for (const [index, written] of (effect ?? []).entries()) {
    if (into.claims.length > MOST_CLAIMS) return;
    const { name, arg, step } = parseStep(into.context, written);
    const here = [...path, index];
    const inside = (key: string, more: Partial<Around>): void =>
      effectClaims(into, step[key] as Effect, [...here, key], { ...around, ...more });
    if (name === 'if' || name === 'pay') {
      const test =
        name === 'if'
          ? testClaims(into, arg as Condition, [...here, name])
          : { parts: costClaims(into, arg as Cost, [...here, name]) };
      const guards = (holds: boolean): Around['guards'] => [...(around.guards ?? []), { test, holds }];
      inside('then', { guards: guards(true), voluntary: around.voluntary || name === 'pay' });
      inside('else', { guards: guards(false), voluntary: around.voluntary || name === 'pay' });
    } else if (name === 'may') inside('may', { optional: true });
    else if (name === 'choose') {
      const optional = around.optional || (arg as Effect[]).some(({ length }) => length === 0);
      for (const [way, steps] of (arg as Effect[]).entries()) {
        const ways = [...(around.ways ?? []), { choice: step, way }];
        effectClaims(into, steps, [...here, name, way], { ...around, ways, optional, voluntary: true });
      }
    } else if (name === 'pick' || name === 'for-each') {
      findClaims(into, name, written, arg as Query, here);
      const looped = (arg as Query).player === undefined ? around.looped : partyOf(arg as Query);
      if (name === 'for-each') inside('do', { looped });
      continue;
    } else if (name === 'grant') {
      const { abilities, until, who } = arg as { abilities: Ability[]; until?: Until; who?: Who };
      untilClaims(into, until, [...here, name, 'until']);
      const granted = { ...around, who: who === undefined ? around.who : whom(into, who) };
      for (const [at, ability] of abilities.entries()) {
        around.ability(into, ability, [...here, name, 'abilities', at], granted);
      }
    } else if (name === 'modify') modifyClaims(into, arg as Modify, here, around);
    else if (name === 'set' || name === 'add') factClaims(into, name, arg as Mapping, here, around);
    else if (name !== 'say') verbClaims(into, written, here, around);
    // The choice to begin covers the first step. After that, "may" is a claim of its own.
    if (name !== 'say' && around.voluntary) around = { ...around, voluntary: false };
  }
}
