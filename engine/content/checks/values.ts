// The facts that an effect changes, and the values that it gives them or compares them with.
import { isMapping, type Json, type Mapping } from '../../core/data';
import { type Complaint, complainOf, type FactType } from '../../core/fact-types';
import { findFact, readOnly } from '../../core/facts';
import { quoted } from '../../core/words';
import { AnAmount } from '../../effects/grammar';
import type { Report } from '../definition';
import { boundType, complainInEffect, factMeant, hiddenBy } from './effect-names';
import { asFact } from './tidy';
import { amountMistake } from './validate';
import { type Context, walk } from './walk';

/** Reports on the part of a value that is at fault. */
export function reportComplaint(
  report: Report,
  { code, message, path, onKey }: Complaint,
  parent: Mapping,
  key: string,
): void {
  const holder = [key, ...path].slice(0, -1).reduce<Json>((inner, each) => (inner as Mapping)[each] as Json, parent);
  report(code, message, holder as object, path.at(-1) ?? key, onKey ? 'key' : 'value');
}

/** Checks a value that is compared with a fact, or given to one. */
export function checkValue(context: Context, type: FactType, parent: Mapping, key: string): void {
  const { report, definition, names } = context;
  const written = parent[key] as Json;
  const value = typeof written === 'string' && boundType(context, written) ? written : asFact(names, type, written);
  parent[key] = value;
  if (isMapping(value) && type.kind === 'number') {
    const mistake = amountMistake(definition, value);
    if (mistake) report('schema', mistake, parent, key);
    else walk(context, AnAmount, parent, key);
  } else if (type.kind === 'id' && type.of === 'place' && typeof value !== 'object' && value !== 'none') {
    const complaint = complainInEffect(context, 'place', { parent, key, value, schema: AnAmount });
    if (complaint) report('unknown-id', complaint, parent, key);
  } else if (isMapping(value) && type.kind === 'counts') {
    report('schema', 'An effect takes these one at a time. Name one place.', parent, key);
  } else if (typeof value !== 'string' || boundType(context, value)?.kind !== type.kind) {
    const complaint = complainOf(names, type, value, false);
    if (complaint) reportComplaint(report, complaint, parent, key);
  }
}

/** Checks that each key of a mapping is a fact that can be changed, and hands over its type. */
export function eachFact(
  context: Context,
  facts: Mapping,
  numbers: boolean,
  spell: (key: string) => string = String,
): [string, FactType][] {
  return Object.keys(facts).flatMap((key): [string, FactType][] => {
    const fact = factMeant(context, spell(key));
    if (typeof fact === 'string') context.report('unknown-id', fact, facts, key, 'key');
    else if (fact.advice) {
      context.report('schema', `An effect cannot set ${quoted(key)}. ${fact.advice}`, facts, key, 'key');
    } else if (context.bound.has(key) && findFact(context, key)) {
      context.report('unknown-id', hiddenBy(key, key), facts, key, 'key');
    } else if (!fact.settable) {
      context.report(
        'schema',
        boundType(context, key)
          ? `${quoted(key)} cannot be changed. Only the numbers and flags of an event can, in a \`before\`.`
          : readOnly(key),
        facts,
        key,
        'key',
      );
    } else if (numbers && fact.type.kind !== 'number') {
      context.report('schema', `${quoted(key)} is not a number. Name a fact that is.`, facts, key, 'key');
    } else return [[key, fact.type]];
    return [];
  });
}
