import type { Scalar } from './data';
import { type FactType, holdsCards } from './fact-types';
import type { Table } from './game';
import type { Cause, Span } from './source';

/** What changed, under which rule, and because of which YAML. Rules never read these. */
export interface GameEvent extends EventDetails {
  text: string;
  /** The card, tile or other piece whose effect this was; or the setting behind the rule. */
  via?: string;
  source?: Span;
}

export interface EventDetails {
  type: string;
  rule?: string;
  player?: string;
  places?: Scalar[];
  /** A fuller text, for the eyes of `player` alone. */
  secret?: string;
  /** What the game's board plays out before the table moves on, such as the path of a flick. */
  shown?: object;
}

/** The YAML behind the step that is running, if an effect led to it. */
export function causeOf(table: Table): Cause | undefined {
  return table.cause === undefined ? undefined : table.scenario.cause(table.cause);
}

/** The wording is a function so that a table with no log never pays for it. */
export function tell(table: Table, details: EventDetails, text: () => string): void {
  if (!table.events) return;
  const effect = causeOf(table);
  const rule = details.rule ?? effect?.rule;
  const cause = effect ?? (rule === undefined ? undefined : table.scenario.settingFor(rule));
  table.events.push({ ...details, rule, text: text(), via: cause?.name, source: cause?.source });
}

/** Tells of a fact's new value. Only their owner may read which cards it holds: the others get `veiled`. */
export function tellOfFact(
  table: Table,
  details: EventDetails,
  fact: string,
  type: FactType | undefined,
  text: string,
  veiled: string,
): void {
  if (type && holdsCards(type)) tell(table, { ...details, player: fact.split('.')[0], secret: text }, () => veiled);
  else tell(table, details, () => text);
}
