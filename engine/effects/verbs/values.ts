// Verbs that change facts and settings.

import { clone, type Json, type Mapping, own } from '../../core/data';
import { tell, tellOfFact } from '../../core/events';
import { Anything, Keyed, Maybe, Shape } from '../../core/schema';
import { written } from '../../core/script';
import { joined, titled } from '../../core/words';
import { describeAmount, describeFact, describeUnits, describeValue, forWhom, negation, spaced } from '../english';
import { describeCondition, describeUntil, factSaying } from '../english-conditions';
import { describeAbility } from '../english-effects';
import { amountOf, playersIn, valueIn } from '../evaluate';
import { Abilities, AModify, AnAmount, AnUntil, AWho } from '../grammar';
import type { Ability, Amount, Modify, Until, Who } from '../language';
import { keep } from '../lasting';
import { EVENT, happeningOf, readFact, spelledOut, wordsOf, writeFact } from '../scope';
import type { Call, EffectTable, Phrasing, Scope, Verb, Verbs } from '../vocabulary';

/** "Red's scrap", for the log. A name with other ids in it is left as files spell it. */
function subjectOf(table: EffectTable, scope: Scope, fact: string): string {
  if (fact.startsWith(EVENT) && wordsOf(fact).length === 1) {
    return `The ${spaced(happeningOf(table, scope)?.moment ?? 'event')}'s ${spaced(fact.slice(EVENT.length))}`;
  }
  const name = spelledOut(table, scope, fact);
  const [first = '', key, ...more] = name.split('.');
  if (key === undefined) return titled(name);
  if (more.length > 0) return name;
  if (table.scenario.players.includes(first)) return `${titled(first)}'s ${key === 'at' ? 'place' : spaced(key)}`;
  return first === 'campaign' ? `The campaign's ${spaced(key)}` : name;
}

/** Told in the past tense, which fits `shields` and `fuel` alike. `set` gives no `old`, since what it replaces may be secret. */
function change({ table, scope }: Call<EffectTable, unknown>, fact: string, value: Json, old?: number): void {
  writeFact(table, scope, fact, value);
  if (!table.events) return;
  const { value: now = 'unknown', type } = readFact(table, scope, fact);
  const subject = subjectOf(table, scope, fact);
  const how = old === undefined ? 'became' : old === now ? 'stayed at' : `went from ${old} to`;
  const isSaid = typeof now === 'boolean' && fact.startsWith(EVENT) && factSaying(table.scenario, fact)?.reads;
  const text = isSaid
    ? `Now ${describeCondition({ fact, is: now }, table.scenario)}.`
    : `${subject} ${how} ${written(now)}.`;
  const details = { type: 'fact', player: scope.you };
  tellOfFact(table, details, spelledOut(table, scope, fact), type, text, `${subject} changed.`);
}

/** Plain numbers, for counters that no player owns. */
function impersonal({ table, arg }: Call<EffectTable, object>): boolean {
  return Object.entries(arg).every(([fact, value]) => {
    const counter = table.scenario.program.counters.get(fact.replace(/^campaign\./, ''));
    return counter !== undefined && counter.per !== 'player' && typeof value === 'number';
  });
}

const set: Verb = {
  description:
    "Sets facts, or the numbers and flags of the event that it interrupts. It triggers nothing, and ignores a ship's maximums.",
  schema: {
    ...Keyed(Anything('A value, an amount or a picked name.'), 'Facts and their new values.'),
    'x-check': 'set',
  },
  reads: (facts, phrasing) =>
    joined(
      Object.entries(facts).map(([fact, value]) =>
        typeof value === 'boolean'
          ? describeCondition({ fact, is: value }, phrasing)
          : `set ${describeFact(fact)} to ${describeValue(value)}`,
      ),
    ),
  impersonal,
  run(call: Call<EffectTable, Mapping>): void {
    const { table, scope } = call;
    for (const [fact, value] of Object.entries(call.arg)) {
      change(call, fact, valueIn(table, scope, value, readFact(table, scope, fact).type));
    }
  },
};

function describeAdding(fact: string, amount: Amount): string {
  const less = typeof amount === 'number' && amount < 0;
  const size = less ? -amount : amount;
  if (fact.startsWith('you.')) return `${less ? 'lose' : 'gain'} ${describeUnits(size, fact.slice('you.'.length))}`;
  return `${less ? 'lower' : 'raise'} ${describeFact(fact)} by ${describeAmount(size)}`;
}

const add: Verb<EffectTable, Record<string, Amount>> = {
  description: 'Adds to facts that are numbers. A negative amount takes away. Like `set`, it triggers nothing.',
  schema: { ...Keyed(AnAmount, 'Facts and what to add to each.'), 'x-check': 'add' },
  reads: (facts) => joined(Object.entries(facts).map(([fact, amount]) => describeAdding(fact, amount))),
  impersonal,
  run(call): void {
    const { table, scope } = call;
    for (const [fact, amount] of Object.entries(call.arg)) {
      const old = Number(readFact(table, scope, fact).value ?? 0);
      change(call, fact, old + amountOf(table, scope, amount), old);
    }
  },
};

/** Whom a lasting effect is for: those named, or else the effect's owner. */
function owners({ table, scope }: Call<EffectTable, unknown>, who: Who | undefined): Scope[] {
  return who === undefined ? [scope] : playersIn(table, scope, who).map((you) => ({ ...scope, you, forAll: false }));
}

function describeModify({ rule, by, to, until }: Modify, phrasing: Phrasing): string {
  const { reads } = own(phrasing.vocabulary.wording.settings, rule) ?? {};
  if (typeof to === 'boolean') {
    const change = reads
      ? `note that ${to ? reads : negation(reads)}`
      : `switch ${to ? 'on' : 'off'} the ${spaced(rule)} rule`;
    return change + describeUntil(until, phrasing);
  }
  const name = `your ${reads ?? spaced(rule)}`;
  const shift = typeof by === 'number' && by < 0 ? `lower ${name} by ${-by}` : `raise ${name} by ${describeAmount(by)}`;
  const changes = [to !== undefined && `set ${name} to ${describeValue(to)}`, by !== undefined && shift];
  return (changes.filter(Boolean).join(' and ') || `keep ${name} as it is`) + describeUntil(until, phrasing);
}

function whomOf({ forAll, you }: Scope): string {
  return forAll ? 'everyone' : titled(you);
}

const modify: Verb<EffectTable, Modify> = {
  description: 'Changes a setting, for the rest of the game unless it says `until`.',
  schema: AModify,
  reads: (arg, phrasing) => forWhom(arg.who, describeModify(arg, phrasing)),
  run(call): void {
    const { table, scope, arg } = call;
    const by = amountOf(table, scope, arg.by ?? 0);
    const { program, vocabulary } = table.scenario;
    const isShared = program.topics.setting(arg.rule, vocabulary).shared;
    for (const owner of owners(call, arg.who)) {
      keep(table, owner, arg.until, { modify: { rule: arg.rule, by, to: clone(arg.to) } });
      tell(
        table,
        { type: 'modify', player: owner.you },
        () =>
          `For ${isShared ? 'everyone' : whomOf(owner)}, ${describeModify({ ...arg, by: by || undefined }, table.scenario).replaceAll('your ', '')}.`,
      );
    }
  },
};

function describeAll(abilities: Ability[], phrasing: Phrasing): string {
  return abilities.map((each) => describeAbility(each, phrasing)).join('; ');
}

const grant: Verb<EffectTable, { abilities: Ability[]; until?: Until; who?: Who }> = {
  description: 'Gives abilities, for the rest of the game unless it says `until`.',
  schema: Shape({ abilities: Abilities, until: Maybe(AnUntil), who: Maybe(AWho) }, 'Lasting abilities.'),
  reads: ({ until, who, abilities }, phrasing) =>
    `${describeUntil(until, phrasing).trim() || 'from now on'}, ${who === undefined || who === 'you' ? '' : `${forWhom(who, 'have this')}: `}${describeAll(abilities, phrasing)}`,
  run(call): void {
    const { table, arg } = call;
    const abilities = table.scenario.program.numbersOf(arg.abilities);
    for (const owner of owners(call, arg.who)) {
      keep(table, owner, arg.until, { abilities });
      tell(
        table,
        { type: 'grant', player: owner.you },
        () =>
          `For ${whomOf(owner)}${describeUntil(arg.until, table.scenario)}: ${describeAll(arg.abilities, table.scenario)}.`,
      );
    }
  },
};

export const valueVerbs: Verbs<EffectTable> = { set, add, modify, grant };
