// What the names in an effect stand for.

import { clamp, dictionary, indexIn, type Json, own, type Scalar } from '../core/data';
import { dotted, interned } from '../core/dotted';
import type { FactType } from '../core/fact-types';
import { type Fact, findFact, type Names, setFact } from '../core/facts';
import type { Step } from '../core/game';
import type { EffectTable, EventData, Scope } from './vocabulary';

/** An event under way. It stays on the stack while the abilities that it set off run above it. */
export interface Happening extends Step {
  kind: 'happening';
  moment: string;
  data: EventData;
  serial: number;
  phase: number;
  cancelled?: boolean;
}

export const EVENT = 'event.';

function isOfEvent(name: string): boolean {
  return name.length >= EVENT.length && name[EVENT.length - 1] === '.' && name.startsWith(EVENT);
}

const eventKeys = dictionary<string>();

/** `amount` for `event.amount`. */
function eventKey(name: string): string {
  eventKeys[name] ??= interned(name.slice(EVENT.length));
  return eventKeys[name];
}

export function happeningOf(table: EffectTable, scope: Scope): Happening | undefined {
  const stack = table.state.stack as Happening[];
  for (let at = stack.length - 1; at >= 0; at--) {
    if (stack[at]?.kind === 'happening' && stack[at]?.serial === scope.event) return stack[at];
  }
  return undefined;
}

/** Every scope has the same keys, which makes reading them several times faster. */
export function scopeOf(you: string, here?: Scalar, forAll?: boolean): Scope {
  return { you, here, event: undefined, forAll, picked: undefined };
}

export function binding(scope: Scope, name: string, value: Scalar): Scope {
  const { you, here, event, forAll } = scope;
  const picked = scope.picked ? { ...scope.picked } : {};
  picked[name] = value;
  return { you, here, event, forAll, picked };
}

export function withEvent({ you, here, forAll, picked }: Scope, event: number): Scope {
  return { you, here, event, forAll, picked };
}

function bound(table: EffectTable, scope: Scope, name: string): Scalar | undefined {
  if (name === 'you') return scope.you;
  if (name === 'here') return scope.here ?? table.scenario.vocabulary.board.find(table, scope.you, scope.you);
  if (isOfEvent(name)) return own(happeningOf(table, scope)?.data, eventKey(name));
  return scope.picked && own(scope.picked, name);
}

/** A picked name, `you`, `here` or `event.*` gives its value; any other word stands for itself. */
export function meaning(table: EffectTable, scope: Scope, name: Scalar): Scalar {
  return (typeof name === 'string' ? bound(table, scope, name) : undefined) ?? name;
}

/** A place may also be named by a player or a token that stands on it. */
export function placeOf(table: EffectTable, scope: Scope, name: Scalar): Scalar | undefined {
  const meant = meaning(table, scope, name);
  const tokens = own(table.state.tokens, String(meant));
  return tokens ? tokens[0] : table.scenario.vocabulary.board.find(table, meant, scope.you);
}

/** The words of a fact's name, with `event.player` kept together as one. */
export function wordsOf(name: string): string[] {
  return name.match(/(?:\bevent\.)?[^.]+/g) ?? [];
}

/** A name in an effect, taken apart once. */
export interface Spelling {
  words: string[];
  /** With nothing picked, it depends on `you` alone. */
  personal: boolean;
  /** For a personal one, its fact for each seat of the scenario that asked last. */
  names: Names | undefined;
  players: string[] | undefined;
  facts: (Fact | undefined)[];
}

function spellingOf({ scenario: { program } }: EffectTable, name: string): Spelling {
  const known = program.spellings[name];
  if (known) return known;
  const words = (name.includes('.') ? wordsOf(name) : [name]).map(interned);
  const personal = name !== 'you' && !words.some((word) => word === 'here' || isOfEvent(word));
  program.spellings[name] = { words, personal, names: undefined, players: undefined, facts: [] };
  return program.spellings[name];
}

function spell(table: EffectTable, scope: Scope, { words }: Spelling): string {
  let spelled = String(meaning(table, scope, words[0] ?? ''));
  for (let at = 1; at < words.length; at++) spelled = dotted(spelled, meaning(table, scope, words[at] as string));
  return spelled;
}

/** `you.shields` becomes `red.shields`. */
export function spelledOut(table: EffectTable, scope: Scope, name: string): string {
  return spell(table, scope, spellingOf(table, name));
}

/** The fact that a name stands for. Undefined if that is not at this table, or if the name is itself a value. */
function factIn(table: EffectTable, scope: Scope, name: string): Fact | undefined {
  const { scenario } = table;
  const spelling = spellingOf(table, name);
  const seat = spelling.personal && !scope.picked ? indexIn(scenario.players, scope.you) : -1;
  if (seat < 0) {
    const isValue = spelling.words.length === 1 && bound(table, scope, name) !== undefined;
    return isValue ? undefined : findFact(scenario, spell(table, scope, spelling));
  }
  if (spelling.players !== scenario.players || spelling.names !== scenario.names) {
    spelling.players = scenario.players;
    spelling.names = scenario.names;
    spelling.facts = scenario.players.map((you) => findFact(scenario, spell(table, scopeOf(you), spelling)));
  }
  return spelling.facts[seat];
}

interface Reading {
  value: Json | undefined;
  type?: FactType;
}

/** The value is undefined for a fact about something that is not at this table, such as an empty seat. */
export function readFact(table: EffectTable, scope: Scope, name: string): Reading {
  const fact = factIn(table, scope, name);
  if (fact) return { value: fact.get(table), type: fact.type };
  const value = bound(table, scope, name);
  return { value, type: value === undefined ? undefined : eventType(table, scope, name) };
}

function eventType(table: EffectTable, scope: Scope, name: string): FactType | undefined {
  const happening = isOfEvent(name) ? happeningOf(table, scope) : undefined;
  return happening && own(table.scenario.vocabulary.moments[happening.moment]?.data, eventKey(name));
}

/** Unlike a playtest's `set`, an effect that overshoots a number's range stops at its end. */
export function writeFact(table: EffectTable, scope: Scope, name: string, wanted: Json): void {
  const { type } = readFact(table, scope, name);
  if (!type) return;
  const value =
    type.kind === 'number'
      ? clamp(type.whole ? Math.floor(Number(wanted)) : Number(wanted), type.min, type.max) + 0
      : wanted;
  const happening = eventType(table, scope, name) && happeningOf(table, scope);
  if (happening) happening.data[eventKey(name)] = value as Scalar;
  else setFact(table, spelledOut(table, scope, name), value);
}
