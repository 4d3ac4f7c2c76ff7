// The rules of the effect language that a schema cannot hold.

import { isMapping, type Json, type Mapping, own } from '../core/data';
import { count, type FactType, idOf } from '../core/fact-types';
import { joined, quoted, unknown } from '../core/words';
import { costFact } from '../effects/costs';
import { kindFound } from '../effects/evaluate';
import { isBroken } from './broken';
import { factMeant } from './check-names';
import { checkValue, eachFact } from './check-values';
import type { Report } from './definition';
import type { Key } from './origins';
import { settingMistake } from './validate';
import { type Check, type Context, oneOf, type Spot, unknownWord } from './walk';

const BRANCHES = ['then', 'else', 'do'];

function binding(context: Context, name: Json, type: FactType): Context {
  return { ...context, bound: new Map(context.bound).set(String(name), type) };
}

function bindingFound(context: Context, query: Json | undefined): Context {
  return isMapping(query) ? binding(context, query.as ?? 'it', idOf(kindFound(query))) : context;
}

/** Reports the first of some keys that a mapping has, though it should not. */
function forbid({ report }: Context, value: Mapping, keys: string[], why: string): void {
  const key = keys.find((each) => value[each] !== undefined);
  if (key !== undefined) report('schema', `${quoted(key)} ${why}`, value, key, 'key');
}

function Effect(context: Context, { value: steps }: Spot<Json[]>): (index: Key) => Context {
  let current: Context = { ...context, asking: false };
  const contexts = steps.map((step) => {
    if (isMapping(step) && Object.values(step).some((arg) => isMapping(arg) && arg.who === 'chosen')) {
      current = binding(current, 'chosen', idOf('player'));
    }
    const own = current;
    const roll = isMapping(step) ? step.roll : step === 'roll' || undefined;
    if (roll !== undefined) current = binding(current, (isMapping(roll) && roll.as) || 'die', count());
    if (isMapping(step)) current = bindingFound(current, step.pick);
    return own;
  });
  return (index) => contexts[index as number] ?? context;
}

function Step(context: Context, { parent, key, value }: Spot<string | Mapping>): ReturnType<Check> {
  const { report, definition } = context;
  const { verbs } = definition.vocabulary;
  const [name, second] = typeof value === 'string' ? [value] : Object.keys(value).filter((each) => own(verbs, each));
  const verb = own(verbs, name ?? '');
  if (typeof value === 'string') {
    if (!verb) report('unknown-id', unknownWord('verb', value, Object.keys(verbs)), parent, key);
    else if (!verb.schema['x-bare']) {
      report(
        'schema',
        `${quoted(value)} needs more: write \`${value}:\` and its value. ${verb.description}`,
        parent,
        key,
      );
    }
  } else if (second !== undefined) {
    report(
      'schema',
      `A step has one verb, and this has ${quoted(name)} and ${quoted(second)}. Start a new step with \`- \`.`,
      value,
      second,
      'key',
    );
  } else if (!verb && !isBroken(value)) {
    report(
      'schema',
      'This step has no verb. A `then`, `else` or `do` belongs in the same step as its verb.',
      parent,
      key,
      'key',
    );
  } else if (verb && !isBroken(value)) {
    const beside = Object.keys(verb.beside ?? {});
    forbid(
      context,
      value,
      BRANCHES.filter((each) => !beside.includes(each)),
      `does not go with ${quoted(name)}. Remove it, or check its indentation.`,
    );
    // A branch that strayed inside the verb, or into the next step, has been reported there.
    const hasBranch = (each: Json | undefined): boolean => isMapping(each) && BRANCHES.some((branch) => branch in each);
    const next = (parent as Json[])[Number(key) + 1];
    const strayed =
      hasBranch(value[name ?? '']) ||
      (hasBranch(next) && !Object.keys(next as Mapping).some((word) => own(verbs, word)));
    if (beside.length > 0 && !hasBranch(value) && !strayed) {
      report(
        'schema',
        `${quoted(name)} needs ${joined(beside.map(quoted), 'or')} beside it.`,
        value,
        name ?? '',
        'key',
      );
    }
  }
  if (verb?.interrupts && !context.event?.before) {
    report(
      'schema',
      `${quoted(name)} works only in an interrupt. Give the ability \`before: MOMENT\`, or the card \`play: {before: MOMENT}\`.`,
      parent,
      key,
      'key',
    );
  }
  return (entry) =>
    entry === 'do'
      ? bindingFound(context, (value as Mapping)['for-each'])
      : entry === 'pay'
        ? { ...context, asking: true }
        : context;
}

function Condition(outer: Context, spot: Spot<Mapping>): ReturnType<Check> {
  const context = { ...outer, asking: true };
  const { value } = spot;
  const comparisons = ['is', 'has', 'above', 'below'];
  const form = oneOf(context, spot, ['at', 'fact', 'count', 'all', 'any', 'not'], 'A condition');
  if (form !== 'fact' && form !== 'count') {
    forbid(context, form ? value : {}, comparisons, 'goes only with `fact` or `count`. Remove it.');
  } else if (!isBroken(value)) {
    const fact = form === 'fact' ? factMeant(context, String(value.fact)) : { type: count() };
    if (comparisons.every((each) => value[each] === undefined)) {
      context.report('schema', `Compare it with ${joined(comparisons.map(quoted), 'or')}.`, value, form, 'key');
    } else if (typeof fact !== 'string') {
      if (fact.type.kind !== 'number') {
        forbid(context, value, ['above', 'below'], "compares numbers. Use `is`, or a list's `.size`.");
      }
      if (fact.type.kind !== 'list') forbid(context, value, ['has'], 'looks in a list. Use `is`.');
      else if (value.has !== undefined) checkValue(context, fact.type.of, value, 'has');
      if (value.is !== undefined && value.is !== null) checkValue(context, fact.type, value, 'is');
    }
  }
  return () => context;
}

function Amount(context: Context, spot: Spot<number | Mapping>): void {
  if (typeof spot.value === 'number') return;
  oneOf(context, spot as Spot<Mapping>, ['fact', 'rule', 'count', 'roll'], 'A computed amount');
  if (context.asking) {
    forbid(
      context,
      spot.value,
      ['roll'],
      'cannot be here, where it would be rolled again and again. Use a `roll` step first.',
    );
  }
}

function Query(
  context: Context,
  spot: Spot<string | Mapping>,
  subjects: string[] = ['tile', 'player', 'card', 'token'],
): ReturnType<Check> {
  const { value } = spot;
  if (typeof value === 'string') return undefined;
  if (oneOf(context, spot as Spot<Mapping>, subjects, 'This query') !== 'token') {
    forbid(context, value, ['at'], 'goes only with `token`. Use `within` and `of`.');
  }
  return (key) => ({ ...(key === 'where' ? bindingFound(context, value) : context), asking: true });
}

function eventOf(timing: Json | undefined): Context['event'] {
  const moment = isMapping(timing) ? (timing.when ?? timing.before) : undefined;
  if (typeof moment !== 'string' || moment === 'activated' || moment === 'drawn') return undefined;
  return { moment, before: (timing as Mapping).before !== undefined };
}

/** The context inside something with a moment. `extra` is a `when` that only it may have. */
function timed(context: Context, timing: Json | undefined, extra?: string): (key: Key) => Context {
  const event = eventOf(timing);
  const unknownMoment = event && !own(context.definition.vocabulary.moments, event.moment);
  // Until the moment is spelt right, nothing that reads `event.*` can be judged.
  const inner: Context = unknownMoment ? { ...context, event, report: () => undefined } : { ...context, event };
  const moments = [...(context.names.ids.get('moment') ?? []), ...(extra ? [extra] : [])];
  const naming: Context = {
    ...context,
    complain: (_, __, { value }) =>
      moments.includes(String(value)) ? undefined : unknown('moment', String(value), moments),
  };
  return (key) => (key === 'when' ? naming : key === 'before' ? context : inner);
}

function Ability(context: Context, spot: Spot<Mapping>): ReturnType<Check> {
  const { value } = spot;
  const form = oneOf(context, spot, ['when', 'before', 'modify'], 'An ability');
  if (form === 'modify') {
    forbid(
      context,
      value,
      ['effect', 'cost', 'uses', 'optional', 'during', 'whose'],
      'does not go with a standing `modify`. Use `when`, and put the `modify` in its `effect`.',
    );
    forbid(
      context,
      isMapping(value.modify) ? value.modify : {},
      ['until', 'who'],
      'is for a `modify` step. An ability holds for its owner while it is in play.',
    );
    return () => ({ ...context, event: undefined, asking: true });
  }
  if (form && value.effect === undefined && !isBroken(value)) {
    context.report('schema', 'This ability needs an `effect`.', value, form, 'key');
  }
  if (form && value.when !== 'activated') forbid(context, value, ['during'], 'goes only with `when: activated`.');
  return timed(context, value, 'activated');
}

function Play(context: Context, spot: Spot<string | Mapping>): ReturnType<Check> {
  const { value } = spot;
  if (typeof value === 'string') return undefined;
  if (value.when ?? value.before ?? value.during) {
    oneOf(context, spot as Spot<Mapping>, ['when', 'before', 'during'], '`play`');
  }
  return timed(context, value, 'drawn');
}

function Modify(context: Context, { parent, key, value }: Spot<Mapping>): void {
  const { report, definition } = context;
  const name = String(value.rule);
  const schema = own(definition.vocabulary.settings, name);
  if (!schema || isBroken(value)) return;
  const mistake = value.to === undefined || value.to === null ? undefined : settingMistake(definition, name, value.to);
  if (schema['x-fixed']) {
    report('schema', `${quoted(name)} cannot change during a game. Set it under \`rules\`.`, value, 'rule');
  } else if (value.by === undefined && value.to === undefined) {
    report('schema', '`modify` needs `by` or `to`.', parent, key, 'key');
  } else if (mistake) report('schema', mistake, value, 'to');
  else if (schema['x-setup'] && !context.asking) {
    report(
      'no-effect',
      `${quoted(name)} only counts in set-up, which is over before any step runs. Make this a standing \`modify\`, or \`add\` to a fact.`,
      value,
      'rule',
    );
  } else if ((schema.items ?? schema).minimum === undefined) {
    forbid(context, value, ['by'], `adds to a number, and ${quoted(name)} is not one. Use \`to\`.`);
  }
}

function handling(subjects: string[], needs: Record<string, string[]>): Check {
  return (context, spot: Spot<Mapping>) => {
    const subject = oneOf(context, spot, subjects, quoted(spot.key));
    const missing = needs[subject ?? '']?.find((key) => spot.value[key] === undefined);
    if (missing && !isBroken(spot.value)) {
      context.report(
        'schema',
        `With a ${subject}, ${quoted(spot.key)} needs ${quoted(missing)}.`,
        spot.parent,
        spot.key,
        'key',
      );
    } else if (subject) {
      forbid(
        context,
        spot.value,
        { card: ['at', 'until'], token: ['in', 'position', 'until'] }[subject] ?? ['in', 'position', 'amount'],
        `does not go with a ${subject}. Remove it.`,
      );
    }
  };
}

export const effectChecks: Record<string, Check> = {
  Effect,
  Step,
  Condition,
  Amount,
  Query: (context, spot) => Query(context, spot),
  Who: (context, spot) => Query(context, spot, ['player']),
  Ability,
  Play,
  Modify,
  Card:
    (context, { value }: Spot<Mapping>) =>
    (key) =>
      key === 'effect' || key === 'cost' ? timed(context, value.play)(key) : context,
  Goal(context, { parent, key, value }: Spot<Mapping>) {
    if (!value.when && !value.if && !isBroken(value)) {
      context.report('schema', 'A goal needs `if`, `when` or both.', parent, key, 'key');
    }
    if (value.when === 'setup' || value.when === 'game-end') {
      context.report(
        'schema',
        'A game cannot end before it begins, or once it is over. Choose another moment.',
        value,
        'when',
      );
    }
    return timed(context, value);
  },
  ending: (context, { value }: Spot) => (Array.isArray(value) ? undefined : timed(context, value)),
  Cost(context, { value }: Spot<Mapping>) {
    const [anyone = ''] = context.names.ids.get('player') ?? [];
    const asKey: Report = (code, message, ...where) => context.report(code, message.replaceAll('`you.', '`'), ...where);
    eachFact({ ...context, report: asKey }, value, true, (key) =>
      typeof factMeant(context, key) === 'string' ? `you.${key}` : costFact(context, anyone, key),
    );
    const gain = Object.keys(value).find((key) => Number(value[key]) < 0);
    if (gain) context.report('schema', 'A cost cannot be negative. Put a gain in the `effect`.', value, gain);
    return () => ({ ...context, asking: true });
  },
  Zone(context, { value }: Spot<Mapping>) {
    if (value.bounce !== undefined && !value.solid) {
      context.report('no-effect', 'Nothing bounces off this zone. Add `solid: true`.', value, 'bounce', 'key');
    }
  },
  add: (context, { value }: Spot<Mapping>) => void eachFact(context, value, true),
  set(context, { value }: Spot<Mapping>) {
    for (const [key, type] of eachFact(context, value, false)) checkValue(context, type, value, key);
    return 'stop';
  },
  asked: (context) => () => ({ ...context, asking: true }),
  place: handling(['token', 'card', 'tile'], { card: ['in'] }),
  move: handling(['token', 'card'], { card: ['from', 'to'], token: ['to'] }),
  remove: handling(['token', 'card'], { card: ['from'] }),
};
