// Conditions, amounts and queries, which nest in one another.
import { isMapping, type Json, type Mapping } from '../../core/data';
import { count, type FactType, idOf } from '../../core/fact-types';
import { joined, quoted } from '../../core/words';
import { kindFound } from '../../effects/evaluate';
import { isBroken } from './broken';
import { factMeant } from './effect-names';
import { checkValue } from './values';
import { type Check, type Context, forbid, oneOf, type Spot } from './walk';

export function binding(context: Context, name: Json, type: FactType): Context {
  return { ...context, bound: new Map(context.bound).set(String(name), type) };
}

export function bindingFound(context: Context, query: Json | undefined): Context {
  return isMapping(query) ? binding(context, query.as ?? 'it', idOf(kindFound(query))) : context;
}

export function Condition(outer: Context, spot: Spot<Mapping>): ReturnType<Check> {
  const context = { ...outer, asking: true };
  const { value } = spot;
  const comparisons = ['is', 'has', 'above', 'below'];
  const form = oneOf(context, spot, ['at', 'fact', 'count', 'all', 'any', 'not'], 'A condition');
  if (form !== 'fact' && form !== 'count') {
    forbid(context, form ? value : {}, comparisons, 'goes only with `fact` or `count`. Remove it.');
  } else if (!isBroken(value)) {
    const fact = form === 'fact' ? factMeant(context, String(value.fact)) : { type: count() };
    if (comparisons.every((each) => value[each] === undefined)) {
      const advice =
        typeof fact !== 'string' && fact.type.kind === 'flag'
          ? 'Add `is: true` or `is: false` beside it.'
          : `Add ${joined(comparisons.map(quoted), 'or')} beside it.`;
      context.report('schema', `${quoted(form)} needs something to compare with. ${advice}`, value, form, 'key');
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

export function Amount(context: Context, spot: Spot<number | Mapping>): void {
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

export function Query(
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
