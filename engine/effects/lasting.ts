// Cards in play, granted abilities and changed settings, and when each ends.

import { clone, has, listOf } from '../core/data';
import { tell } from '../core/events';
import { titled } from '../core/words';
import { holds } from './evaluate';
import type { Until } from './language';
import { lastingIndex } from './lasting-index';
import { concerns } from './moments';
import { toDiscards } from './piles';
import type { Card } from './program';
import type { Happening } from './scope';
import type { EffectTable, Lasting, Scope } from './vocabulary';

export function keep(table: EffectTable, scope: Scope, until: Until | undefined, what: Partial<Lasting>): void {
  const { you, here, forAll, picked } = scope;
  const { card, abilities = [], modify } = what;
  const lasting: Lasting = {
    serial: ++table.state.serial,
    scope: { you, here, event: undefined, forAll, picked },
    until: clone(listOf(until)),
    cause: table.cause,
    card,
    abilities,
    modify,
  };
  table.state.lasting = [...table.state.lasting, lasting];
}

export function keepInPlay(table: EffectTable, you: string, card: Card): void {
  keep(table, { you }, card.lasts, { card: card.id, abilities: card.abilities });
}

export function cardsInPlay(table: EffectTable, player: string): Lasting[] {
  return table.state.lasting.filter(({ card, scope }) => card !== undefined && scope.you === player);
}

export function endLasting(table: EffectTable, ended: Lasting[]): void {
  table.state.lasting = table.state.lasting.filter((lasting) => !ended.includes(lasting));
  for (const { card, scope } of ended) {
    if (card === undefined) continue;
    toDiscards(table, card);
    tell(
      table,
      { type: 'expire', player: scope.you },
      () => `${titled(scope.you)}'s ${table.scenario.program.card(card).name} leaves play.`,
    );
  }
}

/** Whether anything that lasts waits for this moment. */
export function isAwaited(table: EffectTable, moment: string): boolean {
  return has(lastingIndex(table).awaited, moment);
}

export function expire(table: EffectTable, { moment, data, serial }: Happening): void {
  // What began during this very event waits for the next of its kind.
  const endsNow = (lasting: Lasting): boolean =>
    lasting.serial < serial &&
    lasting.until.some((ending) =>
      typeof ending === 'string'
        ? ending === moment
        : ending.when === moment &&
          (lasting.scope.forAll || concerns(ending.whose, data, lasting.scope.you)) &&
          holds(table, { ...lasting.scope, event: serial }, ending.if),
    );
  const ended = table.state.lasting.filter(endsNow);
  if (ended.length > 0) endLasting(table, ended);
}
