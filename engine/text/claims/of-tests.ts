// The claims of conditions, queries, places and computed amounts.
import type { Key } from '../../content/origins';
import { isMapping, own, type Scalar } from '../../core/data';
import { titled } from '../../core/words';
import { describeAmount, describePlace, describeReach, spaced } from '../../effects/english';
import { describeCondition, factSaying } from '../../effects/english-conditions';
import type { Amount, Condition, Query, Reach, TileFilter, Whose } from '../../effects/language';
import { wordsOf } from '../../effects/scope';
import { type Context, factKey, isNamed, sayingOfFact, spelt } from '../context';
import type { Claim, Party, Span, Test, Topic } from './claim';

/** The claims of one piece so far, and where in it the next one is. */
export interface Gathering {
  context: Context;
  claims: Claim[];
  home: object;
  /** The moment that the card or ability answers. */
  moment?: string;
  whose?: Whose;
  /** The ability is granted to others, so that `you` is not the reader. */
  lent?: boolean;
  /** What each picked or rolled name is: the sides of a die, whom it stands for, or some other thing. */
  bound: Map<string, number | Party | 'thing'>;
}

export const WHOSE: Record<Whose, Party> = { you: 'you', other: 'each-other', any: 'each-player' };

/** The player that a name at the head of a fact stands for, if it is one. */
export function holderOf({ bound, whose = 'you', lent }: Gathering, name: string): Party | undefined {
  if (name === 'you' || (name === 'event.player' && whose === 'you')) return lent ? undefined : 'you';
  return name === 'event.player' || name === 'chosen' || bound.get(name) === 'one' ? 'one' : undefined;
}

/** Every claim is made with the same keys in the same order, so that reading one stays quick. */
export function claim(
  { claims, home }: Gathering,
  topic: Topic,
  said: Pick<Claim, 'english' | 'path'> & Partial<Claim>,
): Claim {
  const made: Claim = {
    role: topic.role,
    name: topic.name,
    verb: topic.verb,
    plain: topic.plain,
    by: topic.by,
    unit: topic.unit,
    also: topic.also,
    need: 'must',
    english: said.english,
    path: said.path,
    home,
    amount: undefined,
    holds: undefined,
    domain: undefined,
    negated: undefined,
    who: undefined,
    target: undefined,
    interrupts: undefined,
    value: undefined,
    optional: undefined,
    voluntary: undefined,
    guards: undefined,
    ways: undefined,
    of: undefined,
  };
  claims.push(Object.assign(made, said));
  return made;
}

export function detail(
  into: Gathering,
  of: Claim,
  name: string,
  by: string[],
  english: string,
  more: Partial<Claim> = {},
): Claim {
  const made = claim(into, { role: 'detail', name, by }, { english: () => english, path: of.path, need: of.need, of });
  return Object.assign(made, more);
}

export function which(
  into: Gathering,
  of: Claim,
  kind: 'deck' | 'token' | 'tile',
  id: string,
  more: Partial<Claim> = {},
): Claim {
  const english = kind === 'deck' ? `the ${spaced(id)} deck` : `the ${spaced(id)}`;
  return detail(into, of, kind === 'tile' ? 'place' : kind, [`${kind}:${id}`], english, { also: kind, ...more });
}

export function placeClaims(into: Gathering, of: Claim, place: Scalar | undefined, path?: Key[]): void {
  const { context } = into;
  const name = String(place);
  if (context.vocabulary.board.words.includes(name)) {
    detail(into, of, 'place', [name], describePlace(name), { also: 'planet', path: path ?? of.path });
  } else if (isNamed(context, 'own-token', name)) which(into, of, 'token', name, { also: 'tile' });
  else if (isNamed(context, 'tile', name)) which(into, of, 'tile', name, { path: path ?? of.path });
  else if (/^\d+$/.test(name)) {
    detail(into, of, 'place', ['#'], describePlace(name), {
      amount: { value: Number(name) },
      need: 'should',
      also: 'tile place',
    });
  } else if (isNamed(context, 'player', name)) {
    detail(into, of, 'place', [name], name, { need: 'should', also: 'tile' });
  } else if (isNamed(context, 'place', name)) {
    detail(into, of, 'place', [spelt(context, name)], titled(name), { also: 'tile planet', path: path ?? of.path });
  } else detail(into, of, 'place', [], '', { need: 'may', also: 'tile same current location occupy' });
}

export const REACH = { unit: 'tile|range|distance', also: 'away tile range distance current location position far' };

function reachClaims(into: Gathering, of: Claim, reach: Reach, path: Key[]): void {
  const { within } = reach;
  if (typeof within === 'number' && within > 0) {
    const amount = { value: within, path: [...path, 'within'] };
    detail(into, of, 'reach', ['#'], describeReach({ within }).trim(), { ...REACH, amount });
  } else if (within !== undefined || reach.of !== undefined) {
    const by = ['same|share|tile|here|there'];
    detail(into, of, 'reach', by, describeReach(reach).trim(), {
      need: of.need === 'may' || reach.of ? 'may' : 'must',
      also: 'occupy',
    });
    if (isMapping(within)) amountClaims(into, of, within, [...path, 'within']);
  }
  if (reach.of !== undefined) placeClaims(into, of, reach.of);
}

function tileClaims(into: Gathering, of: Claim, filter: TileFilter, path: Key[]): void {
  const { is, ring, ...reach } = typeof filter === 'string' ? { is: filter, ring: undefined } : filter;
  if (is !== undefined) which(into, of, 'tile', is);
  if (ring !== undefined) {
    detail(into, of, 'ring', ['ring'], `ring ${ring}`, {
      unit: 'ring',
      amount: { value: ring, path: [...path, 'ring'] },
    });
  }
  reachClaims(into, of, reach, path);
}

export function pileClaims(into: Gathering, of: Claim, pile: unknown): void {
  const [first, deck = ''] = String(pile).split('.');
  if (first === 'decks' || first === 'discards') which(into, of, 'deck', deck, { also: 'deck pile top' });
  if (first === 'discards') detail(into, of, 'pile', ['discards|discard'], 'the discards', { also: 'back' });
  else detail(into, of, 'pile', [], '', { need: 'may', also: 'hand hold' });
}

export function partyOf({ player }: Query): Party {
  return player === 'other' || (isMapping(player) && player.other) ? 'each-other' : 'each-player';
}

export function queryClaims(into: Gathering, of: Claim, query: Query, path: Key[]): void {
  const { tile, player, card, token, at, where } = query;
  if (tile !== undefined) tileClaims(into, of, tile, [...path, 'tile']);
  if (isMapping(player)) reachClaims(into, of, player, [...path, 'player']);
  if (token !== undefined) which(into, of, 'token', token, { also: 'tile in-play board galaxy' });
  if (at !== undefined) placeClaims(into, of, at);
  if (card) {
    pileClaims(into, of, card.in);
    if (card.deck) which(into, of, 'deck', card.deck);
    if (card.tag) detail(into, of, 'tag', [spelt(into.context, card.tag)], `${card.tag} cards`);
    if (typeof card.top === 'number') {
      detail(into, of, 'top', ['top'], `the top ${card.top}`, { amount: { value: card.top }, unit: 'card' });
    }
  }
  into.bound.set(query.as ?? 'it', player === undefined ? 'thing' : of.name === 'each' ? partyOf(query) : 'one');
  if (where) for (const part of testClaims(into, where, [...path, 'where']).parts) part.of = of;
}

/** The parts of an amount that is worked out in play. `of` keeps the factor, as in "2 shields for each pirate". */
export function amountClaims(into: Gathering, of: Claim, amount: Exclude<Amount, number>, path: Key[]): void {
  const { fact, rule, count, roll, times, plus, min, max } = amount;
  const english = describeAmount(amount);
  const part = (name: string, by: string[], key: string, value: number, words: string): void => {
    detail(into, of, name, by, words, {
      amount: { value, path: [...path, key] },
      also: 'but always never round down each',
    });
  };
  const rolled = roll !== undefined || typeof into.bound.get(fact ?? '') === 'number';
  const source = detail(into, of, 'source', ['equal|each|half|times'], english, {
    also: 'show roll die times round down nearest whole instead it multiply pip far x',
    need: fact === undefined && !count && !roll ? 'may' : rolled || fact?.startsWith('event.') ? 'should' : 'must',
  });
  if (rolled) source.by.push('die|roll');
  if (fact?.startsWith('event.')) source.by.push('it|that|instead');
  if (roll !== undefined) {
    detail(into, of, 'die', ['die|roll'], english, {
      unit: 'side',
      amount: { value: roll, path: [...path, 'roll'] },
      need: 'should',
    });
  } else if (count) queryClaims(into, source, count, [...path, 'count']);
  else if (rule !== undefined) source.also += ` full fully completely maximum limit ${spelt(into.context, rule)}`;
  else if (!rolled && !fact?.startsWith('event.')) {
    const { by, also, unit } = sayingOfFact(into.context, fact ?? '');
    detail(into, of, 'fact', by, english, { also: `${also ?? ''} ${unit ?? ''}`, need: 'should' });
  }
  if (times === 0.5) detail(into, of, 'half', ['half'], 'half');
  else if (times !== undefined && !Number.isInteger(times)) part('times', ['#'], 'times', times, `${times} times`);
  if (typeof plus === 'number') part('plus', ['plus #', 'more #'], 'plus', plus, `plus ${plus}`);
  else if (plus) amountClaims(into, of, plus, [...path, 'plus']);
  if (min !== undefined) part('min', ['#'], 'min', min, `at least ${min}`);
  if (max !== undefined) part('max', ['#'], 'max', max, `at most ${max}`);
}

function spanOf({ is, above, below }: Condition): Span | undefined {
  if (typeof is === 'number') return { low: is, high: is };
  if (is !== undefined || isMapping(above) || isMapping(below) || (above ?? below) === undefined) return undefined;
  return { low: Number(above ?? -Infinity) + 1, high: Number(below ?? Infinity) - 1 };
}

/** The words for an id that a fact is compared with. */
function valueSignature({ context, bound }: Gathering, fact: string, value: string): string | undefined {
  if (bound.has(value) || value === 'none' || value.startsWith('event.') || value === 'you') return undefined;
  if (fact === 'event.deck' || factSaying(context, fact)?.namesDeck) return `deck:${value}`;
  return /^event\.(token|body)$/.test(fact) && isNamed(context, 'token', value)
    ? `token:${value}`
    : spelt(context, value);
}

function partClaim(into: Gathering, condition: Condition, path: Key[], negated: boolean): Claim {
  const { context, bound } = into;
  const { at, fact = '', count, is, has } = condition;
  const english = (): string => describeCondition(condition, context, negated);
  const holds = spanOf(condition);
  const test = (topic: Omit<Topic, 'role'>, more?: Partial<Claim>): Claim => {
    const domain = { low: 0, high: Infinity };
    return Object.assign(claim(into, { role: 'if', ...topic }, { english, path, negated, holds, domain }), more);
  };
  if (at !== undefined) {
    const { is: kind, ...rest } = typeof at === 'string' ? { is: at } : at;
    const by = kind === undefined ? [] : [`tile:${kind}`];
    const also = 'tile sit stand park locate land dock rest currently';
    const part = test({ name: 'at', by, plain: true, also }, { who: holderOf(into, 'you') });
    tileClaims(into, part, rest, [...path, 'at']);
    if (kind === undefined) part.need = 'may';
    return part;
  }
  if (count) {
    const noun = count.token
      ? `token:${count.token}`
      : count.player
        ? 'player|one-player|other-player'
        : count.card
          ? 'card'
          : 'tile|TILE';
    const part = test({ name: 'count', by: [noun], unit: noun, also: 'any tile' });
    queryClaims(into, part, count, [...path, 'count']);
    return part;
  }
  const sides = bound.get(fact);
  if (typeof sides === 'number') {
    const also = 'roll result die show come score number';
    return test({ name: fact, by: ['#'], also, plain: true }, { domain: { low: 1, high: sides } });
  }
  const saying = sayingOfFact(context, fact, into.moment);
  const [owner = ''] = wordsOf(fact);
  const value = typeof (has ?? is) === 'string' ? String(has ?? is) : undefined;
  const named = value === undefined ? undefined : valueSignature(into, fact, value);
  const unsaid = context.vocabulary.wording.finePrint.includes(fact) || (value !== undefined && !named);
  const name = factKey(context, fact);
  const counter = own(context.content.counters, name);
  return test(
    { name, ...saying },
    {
      who: fact === owner ? undefined : holderOf(into, owner),
      value,
      ...(named && { by: [named], also: `${saying.also ?? ''} mode target against enemy ${fact.split('.').at(-1)}` }),
      ...(unsaid && { need: 'may', also: `${saying.also ?? ''} other another different else except` }),
      ...(isMapping(condition.above ?? condition.below) && { also: `${saying.also ?? ''} less-than more-than` }),
      ...(counter && { domain: { low: counter.min ?? 0, high: counter.max ?? Infinity } }),
      negated: negated !== (is === false),
      plain: owner === 'you' && holds !== undefined,
    },
  );
}

export function testClaims(into: Gathering, condition: Condition, path: Key[], negated: boolean = false): Test {
  const { all, any, not } = condition;
  if (not) return testClaims(into, not, [...path, 'not'], !negated);
  if (!all && !any) return { parts: [partClaim(into, condition, path, negated)] };
  const inner = (all ?? any ?? []).map((each, at) =>
    testClaims(into, each, [...path, all ? 'all' : 'any', at], negated),
  );
  const joint = inner.some((test) => test.joint) ? undefined : Boolean(all) === negated ? 'or' : 'and';
  return { parts: inner.flatMap(({ parts }) => parts), joint };
}
