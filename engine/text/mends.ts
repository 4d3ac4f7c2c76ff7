// The smallest change to a text, or to an effect, that settles one difference between them.
import type { Key } from '../content/origins';
import { isMapping, type Json, type Mapping, own, valueAt } from '../core/data';
import { allowance } from '../effects/costs';
import { sentenceOf } from '../effects/english-pieces';
import type { Uses } from '../effects/language';
import type { Claim } from './claims/claim';
import type { Piece } from './claims/claims';
import type { Context } from './context';
import type { Finding } from './finding';
import { COMPARATIVES, directionOf, isNewValue, TRANSFERS } from './reading/amounts';
import { NUMBER_WORDS } from './words/common-words';
import type { Word } from './words/words';

/** A piece whose text is being checked. */
export interface Subject {
  context: Context;
  /** Where it is in a pack: `cards`, `tiles`. */
  key: string;
  id: string;
  /** The piece, or the part of it that is `within`. */
  piece: Piece;
  within?: { whole: Piece; path: Key[]; part: Mapping };
  text: string;
  /** It acts on whoever comes to it. */
  onBoard: boolean;
  /** Every player has its abilities, so "each player" is `you`. */
  forAll: boolean;
}

/** In the style of the number that it replaces, with the noun made to agree. */
export function amountInText({ text }: Subject, { amount, role }: Claim, number: Word): Finding['retext'] {
  const { count } = number;
  if (!amount || !count || (count.factor && role !== 'uses') || count.value === 0) return undefined;
  const { value, change, from = Number.NaN } = amount;
  const relative = change !== undefined && !isNewValue(number);
  const strictness = count.value - (Number.isFinite(count.low) ? count.low : count.high);
  const wanted = Math.abs(change === 'to' && relative ? value - from : value) + (change ? 0 : strictness);
  const [start, end] = count.digits;
  const old = text.slice(start, end);
  const word = [...NUMBER_WORDS].find(([, each]) => each === wanted)?.[0];
  let written = /\d/.test(old) ? old.replace(/[\d.,]+/, String(wanted)) : (word ?? String(wanted));
  if (count.factor) written = ['once', 'twice'][wanted - 1] ?? `${wanted} times`;
  if (/^\p{Lu}/u.test(old)) written = written.charAt(0).toUpperCase() + written.slice(1);
  const noun = count.units.find(
    (unit, at) => unit !== number && (at === count.units.length - 1 || !unit.senses.includes('DECK')),
  );
  const inflects =
    noun &&
    (wanted === 1) !== (count.value === 1) &&
    !/damage|fuel/.test(noun.text) &&
    !old.includes('$') &&
    !noun.senses.includes('COUNTER');
  const between = inflects ? text.slice(end, noun.end).replace(/s?$/, wanted === 1 ? '' : 's') : '';
  return {
    title: `Change the text to ${wanted}`,
    text:
      text.slice(0, start) +
      written +
      between +
      (inflects ? text.slice(noun.end).replace(/^ (is|are)\b/, wanted === 1 ? ' is' : ' are') : text.slice(end)),
  };
}

export function amountInEffect({ piece }: Subject, { amount, role }: Claim, number: Word): Finding['reeffect'] {
  const { count } = number;
  if (!amount?.path || !count) return undefined;
  const { path, change, from = Number.NaN } = amount;
  let value = change || !Number.isFinite(count.high) ? count.value : count.high;
  if (change) {
    const shift = value * (directionOf(number, ...COMPARATIVES, TRANSFERS) ?? 1);
    const absolute = count.factor ? from * value : isNewValue(number) && !Number.isNaN(from) ? value : from + shift;
    value = change === 'to' ? absolute : Number.isNaN(from) ? shift : absolute - from;
  }
  const old = valueAt(piece as Mapping, path);
  const uses = role === 'uses' && { ...allowance(old as Uses), times: value };
  const bare = typeof valueAt(piece as Mapping, path.slice(0, -2)) === 'string';
  return bare || !Number.isFinite(value)
    ? undefined
    : { title: `Change the effect to ${value}`, changes: [{ path, value: uses || value }] };
}

export function whoInEffect({ context, piece }: Subject, { path, verb = '' }: Claim, who: string): Finding['reeffect'] {
  const step = valueAt(piece as Mapping, path);
  const arg = isMapping(step) ? step[verb] : true;
  const title = `Change the effect to \`who: ${who}\``;
  if (!own(context.vocabulary.verbs, verb)?.schema.properties?.who && verb !== 'modify') return undefined;
  if (isMapping(arg) && (who !== 'you' || Object.keys(arg).length > 1)) {
    return { title, changes: [{ path: [...path, verb, 'who'], value: who === 'you' ? undefined : who }] };
  }
  return { title, changes: [{ path, value: { [verb]: { ...(typeof arg === 'number' && { amount: arg }), who } } }] };
}

/** Wraps a step in `may`, or unwraps it. */
export function mayInEffect({ piece }: Subject, { path, optional }: Claim): Finding['reeffect'] {
  const step = valueAt(piece as Mapping, path) as Json;
  if (!optional) return { title: 'Make the effect optional', changes: [{ path, value: { may: [step] } }] };
  const alone = path.at(-2) === 'may' && (valueAt(piece as Mapping, path.slice(0, -1)) as Json[]).length === 1;
  return alone ? { title: 'Make the effect a must', changes: [{ path: path.slice(0, -2), value: step }] } : undefined;
}

export function addedToText({ text }: Subject, claim: Claim): Finding['retext'] {
  if (claim.role !== 'step' || claim.guards?.length || claim.ways) return undefined;
  const sentence = sentenceOf(`${claim.optional ? 'you may ' : ''}${claim.english()}`);
  return {
    title: `Add "${sentence}" to the text`,
    text: text.replace(/([.!)]?)(\s*)$/, (_, stop, space) => `${stop || '.'} ${sentence}${space}`),
  };
}

export function removedFromEffect({ role, path }: Claim): Finding['reeffect'] {
  return ['step', 'cost', 'until', 'uses'].includes(role)
    ? { title: 'Remove it from the effect', changes: [{ path }] }
    : undefined;
}
