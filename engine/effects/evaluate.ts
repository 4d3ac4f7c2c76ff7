// Amounts, conditions and queries, which nest in one another.

import { clamp, isMapping, type Json, own, type Scalar } from '../core/data';
import { type FactType, sameValue } from '../core/fact-types';
import { LIMITS } from '../core/limits';
import { inTurnOrder, rollDie } from '../core/run';
import { look, metered } from './budget';
import type { Amount, CardFilter, Condition, PlayerFilter, Query, Reach, Sum, TileFilter, Who } from './language';
import { binding, meaning, placeOf, readFact, spelledOut } from './scope';
import { setting } from './settings';
import { tokenPlaces } from './tokens';
import type { EffectTable, Scope } from './vocabulary';

export function amountOf(table: EffectTable, scope: Scope, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const base = baseOf(table, scope, amount);
  const scaled = amount.times === undefined ? base : Math.floor(base * amount.times);
  const total = scaled + amountOf(table, scope, amount.plus ?? 0);
  return clamp(total, amount.min ?? -LIMITS.number, amount.max ?? LIMITS.number) + 0;
}

function baseOf(table: EffectTable, scope: Scope, { fact, rule, count, roll }: Sum): number {
  if (fact !== undefined) return Number(readFact(table, scope, fact).value ?? 0);
  if (rule !== undefined) return Number(setting(table, rule, scope.you));
  if (count !== undefined) return found(table, scope, count).length;
  return roll === undefined ? 0 : rollDie(table, roll);
}

/** An amount of things: whole, never negative, and 1 unless stated. */
export function howMany(table: EffectTable, scope: Scope, amount: Amount = 1): number {
  return Math.max(0, Math.floor(amountOf(table, scope, amount)));
}

/** A value to compare or set: an amount, a name, or just itself. */
export function valueIn(table: EffectTable, scope: Scope, value: Json, type: FactType | undefined): Json {
  if (isMapping(value)) return amountOf(table, scope, value);
  if (Array.isArray(value)) {
    return value.map((item) => valueIn(table, scope, item, type?.kind === 'list' ? type.of : type));
  }
  if (value === null) return value;
  return (
    (type?.kind === 'id' && type.of === 'place' ? placeOf(table, scope, value) : undefined) ??
    meaning(table, scope, value)
  );
}

export function holds(table: EffectTable, scope: Scope, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { at, all, any, not } = condition;
  if (all) return all.every((each) => holds(table, scope, each));
  if (any) return any.some((each) => holds(table, scope, each));
  if (not) return !holds(table, scope, not);
  if (at === undefined) return compares(table, scope, condition);
  const place = placeOf(table, scope, 'you');
  return place !== undefined && tilesFitting(table, scope, at, [place]).length > 0;
}

function compares(table: EffectTable, scope: Scope, { fact, count, is, has, above, below }: Condition): boolean {
  const { value, type } = count
    ? { value: found(table, scope, count).length, type: undefined }
    : readFact(table, scope, fact ?? '');
  if (value === undefined) return false;
  if (above !== undefined && !(Number(value) > amountOf(table, scope, above))) return false;
  if (below !== undefined && !(Number(value) < amountOf(table, scope, below))) return false;
  if (has !== undefined && type?.kind === 'list') {
    const wanted = valueIn(table, scope, has, type.of);
    if (!(value as Json[]).some((item) => sameValue(table, type.of, item, wanted))) return false;
  }
  if (is === undefined) return true;
  const wanted = valueIn(table, scope, is, type);
  return type ? sameValue(table, type, value, wanted) : value === wanted;
}

function inReach<T>(
  table: EffectTable,
  scope: Scope,
  reach: Reach,
  things: T[],
  at: (thing: T) => Scalar | undefined,
): T[] {
  const { within, of } = reach;
  if ((within === undefined && of === undefined) || things.length === 0) return things;
  const centre = placeOf(table, scope, of ?? 'you');
  if (centre === undefined) return [];
  const { board } = table.scenario.vocabulary;
  const radius = amountOf(table, scope, within ?? 0);
  return things.filter((thing) => {
    const place = at(thing);
    return place !== undefined && board.distance(centre, place, table) <= radius;
  });
}

function tilesFitting(table: EffectTable, scope: Scope, filter: TileFilter, places: Scalar[]): Scalar[] {
  const { board } = table.scenario.vocabulary;
  if (typeof filter === 'string') return places.filter((place) => board.is(table, place, filter));
  const { is, ring } = filter;
  const ofKind = is === undefined ? places : places.filter((place) => board.is(table, place, is));
  const inRing = ring === undefined ? ofKind : ofKind.filter((place) => board.ring?.(place) === ring);
  return inReach(table, scope, filter, inRing, (place) => place);
}

function playersFitting(table: EffectTable, scope: Scope, filter: PlayerFilter): string[] {
  const other = typeof filter === 'string' ? filter === 'other' : filter.other;
  const playing = table.scenario.vocabulary.playing(table);
  const players = inTurnOrder(table, scope.you).filter(
    (each) => playing.includes(each) && !(other && each === scope.you),
  );
  if (typeof filter === 'string') return players;
  return inReach(table, scope, filter, players, (player) => placeOf(table, scope, player));
}

function cardsFitting(table: EffectTable, scope: Scope, filter: CardFilter): string[] {
  const pile = own(table.state.piles, spelledOut(table, scope, filter.in)) ?? [];
  look(table, pile.length);
  return pile.slice(0, filter.top === undefined ? undefined : howMany(table, scope, filter.top)).filter((id) => {
    const { deck, tags } = table.scenario.program.card(id);
    return (filter.deck ?? deck) === deck && (filter.tag === undefined || tags.includes(filter.tag));
  });
}

/** The kind of id that a query gives. A token is given as its place. */
export function kindFound({ player, card }: Query): 'player' | 'card' | 'place' {
  if (player !== undefined) return 'player';
  return card === undefined ? 'place' : 'card';
}

/** With `most`, it may stop looking once it has that many. */
export function found(
  table: EffectTable,
  scope: Scope,
  query: Query,
  most: number = Number.POSITIVE_INFINITY,
): Scalar[] {
  return metered(() => {
    const { tile, player, card, token, at, where } = query;
    let things: Scalar[];
    if (player !== undefined) things = playersFitting(table, scope, player);
    else if (card !== undefined) things = cardsFitting(table, scope, card);
    else if (token !== undefined) {
      const place = at === undefined ? undefined : placeOf(table, scope, at);
      things = tokenPlaces(table, token).filter((each) => at === undefined || each === place);
    } else {
      things = tilesFitting(table, scope, tile ?? {}, table.scenario.vocabulary.board.places(table));
    }
    look(table, things.length);
    if (!where) return things;
    const name = query.as ?? 'it';
    const inner = binding(scope, name, 0);
    const fitting: Scalar[] = [];
    for (let each = 0; each < things.length && fitting.length < most; each++) {
      (inner.picked as Record<string, Scalar>)[name] = things[each] as Scalar;
      if (holds(table, inner, where)) fitting.push(things[each] as Scalar);
    }
    return fitting;
  });
}

export function playersIn(table: EffectTable, scope: Scope, who: Who = 'you'): string[] {
  if (typeof who !== 'string') return found(table, scope, who) as string[];
  if (who === 'each-player') return playersFitting(table, scope, 'any');
  if (who === 'each-other') return playersFitting(table, scope, 'other');
  const player = String(meaning(table, scope, who));
  return table.scenario.vocabulary.playing(table).includes(player) ? [player] : [];
}
