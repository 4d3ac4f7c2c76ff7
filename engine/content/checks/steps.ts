// Lists of steps: one verb each, its branches, and the names that it leaves to later steps.
import { isMapping, type Json, type Mapping, own } from '../../core/data';
import { count, idOf } from '../../core/fact-types';
import { asId, joined, quoted } from '../../core/words';
import type { Key } from '../origins';
import { isBroken } from './broken';
import { binding, bindingFound } from './conditions';
import { asBareWord } from './tidy';
import { type Check, type Context, forbid, oneOf, reportWord, type Spot } from './walk';

const BRANCHES = ['then', 'else', 'do'];

export function Effect(context: Context, { value: steps }: Spot<Json[]>): (index: Key) => Context {
  let current: Context = context.asking ? { ...context, asking: false } : context;
  const contexts = steps.map((step) => {
    if (isMapping(step) && Object.values(step).some((arg) => isMapping(arg) && arg.who === 'chosen')) {
      current = binding(current, 'chosen', idOf('player'));
    }
    const own = current;
    const roll = isMapping(step) ? step.roll : (typeof step === 'string' && asId(step) === 'roll') || undefined;
    if (roll !== undefined) current = binding(current, (isMapping(roll) && roll.as) || 'die', count());
    if (isMapping(step)) current = bindingFound(current, step.pick);
    return own;
  });
  return (index) => contexts[index as number] ?? context;
}

export function Step(context: Context, spot: Spot<string | Mapping>): ReturnType<Check> {
  const { report, definition } = context;
  const { verbs } = definition.vocabulary;
  const { parent, key } = spot;
  const value = asBareWord(spot, verbs);
  const [name, second] = typeof value === 'string' ? [value] : Object.keys(value).filter((each) => own(verbs, each));
  const verb = own(verbs, name ?? '');
  if (typeof value === 'string') {
    if (!verb) reportWord(report, 'verb', { parent, key, value }, Object.keys(verbs));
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

export function handling(subjects: string[], needs: Record<string, string[]>): Check {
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
