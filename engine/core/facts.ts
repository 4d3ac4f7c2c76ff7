// Facts are the public names for state. Files and views use them; only a game sees its own state.

import { dictionary, type Json } from './data';
import { canonical, complainOf, complainOfId, count, type FactType, idOf, idsOf } from './fact-types';
import type { Table } from './game';
import { oncePer } from './once';
import { pendingDecision } from './run';
import { PlayError } from './source';
import { didYouMean, nearest, quoted } from './words';

/** Every id that a scenario knows, by kind: `player`, `card`, `place` and so on. */
export interface Names {
  ids: Map<string, Set<string>>;
  /** Kinds whose ids are only offered: any other word will do. */
  open?: readonly string[];
  /** A better message than "unknown" for an id that is wrong for a reason. */
  explain?(kind: string, id: string): string | undefined;
}

/** Facts that differ only in ids. A word in capitals stands for each id of that kind. */
export interface FactFamily<T extends Table = Table> {
  name: string;
  description: string;
  type: FactType;
  get(table: T, ...ids: string[]): Json;
  /** Why an effect may not read it, or may not set it, though a playtest may. */
  offLimits?: { reading?: string; setting?: string };
  /** The fact to save in its place, where setting this one would lose the rest of that. */
  partOf?(name: string): string;
  /** Left out for a fact that follows from others. */
  set?(table: T, value: Json, ...ids: string[]): void;
}

export interface Fact {
  name: string;
  family: FactFamily;
  type: FactType;
  get(table: Table): Json;
  set?(table: Table, value: Json): void;
}

/** Enough of a scenario to know its facts, which the gate has before it has a scenario. */
export interface FactScope {
  game: { facts: FactFamily[] };
  names: Names;
}

const factsOf = oncePer((_: Names) => dictionary<Fact | null>());

export function findFact(scope: FactScope, name: string): Fact | undefined {
  const facts = factsOf(scope.names);
  let fact = facts[name];
  if (fact === undefined) {
    fact = matchFamily(scope, name) ?? sizeOf(scope, name) ?? null;
    facts[name] = fact;
  }
  return fact ?? undefined;
}

export function kindIn(word: string): string | undefined {
  return word === word.toUpperCase() ? word.toLowerCase() : undefined;
}

interface PatternWord {
  word: string;
  kind?: string;
}

const patternOf = oncePer((family: FactFamily): PatternWord[] =>
  family.name.split('.').map((word) => ({ word, kind: kindIn(word) })),
);

function matchFamily({ game, names }: FactScope, name: string): Fact | undefined {
  const words = name.split('.');
  const fits = ({ word, kind }: PatternWord, at: number): boolean =>
    kind ? (names.ids.get(kind)?.has(words[at] ?? '') ?? false) : word === words[at];
  for (const family of game.facts) {
    const pattern = patternOf(family);
    if (pattern.length !== words.length || !pattern.every(fits)) continue;
    const ids = words.filter((_, at) => pattern[at]?.kind);
    const [id = ''] = ids;
    const ofOne = (table: Table): Json => family.get(table, id);
    const get = [family.get, ofOne][ids.length] ?? ((table: Table): Json => family.get(table, ...ids));
    const set = (table: Table, value: Json): void => family.set?.(table, value, ...ids);
    return { name, family, type: family.type, get, set: family.set && set };
  }
  return undefined;
}

function sizeOf(scope: FactScope, name: string): Fact | undefined {
  const list = name.endsWith('.size') ? matchFamily(scope, name.slice(0, -'.size'.length)) : undefined;
  if (list?.type.kind !== 'list') return undefined;
  const { family, get } = list;
  return { name, family, type: count(), get: (table) => (get(table) as Json[]).length, set: undefined };
}

export function factNames({ game, names }: FactScope, families: FactFamily[] = game.facts): string[] {
  return families.flatMap((family) =>
    family.name.split('.').reduce<string[]>(
      (starts, word) => {
        const kind = kindIn(word);
        const words = kind ? [...(names.ids.get(kind) ?? [])] : [word];
        return starts.flatMap((start) => words.map((each) => (start ? `${start}.${each}` : each)));
      },
      [''],
    ),
  );
}

export function unknownFact(scope: FactScope, name: string, spell: (fact: string) => string = String): string {
  const words = name.split('.');
  const whole = words.at(-1) === 'size' ? matchFamily(scope, words.slice(0, -1).join('.')) : undefined;
  if (whole) {
    const hint = whole.type.kind === 'counts' ? 'In an effect or a goal, `count` gives a total.' : 'Leave it off.';
    return `${quoted(spell(whole.name))} is not a list, so it has no \`size\`. ${hint}`;
  }
  // A fact that is right but for one id has a better story to tell, such as a colour with no seat.
  for (const family of scope.game.facts) {
    const pattern = family.name.split('.');
    const fits = pattern.every((word, at) => kindIn(word) || word === words[at]);
    if (pattern.length !== words.length || !fits || pattern.every(kindIn)) continue;
    for (const [at, word] of pattern.entries()) {
      const kind = kindIn(word);
      const complaint = kind && complainOfId(scope.names, kind, words[at] ?? '');
      if (complaint) return complaint.message;
    }
  }
  const all = factNames(scope);
  const sizes = name.endsWith('.size') ? all.map((each) => `${each}.size`) : [];
  const near = nearest(name, [...all, ...sizes.filter((each) => sizeOf(scope, each))]);
  const hint = near ? didYouMean(spell(near)) : "The manual's reference lists every fact.";
  return `Unknown fact ${quoted(spell(name))}. ${hint}`;
}

export function requireFact(scope: FactScope, name: string): Fact {
  const fact = findFact(scope, name);
  if (!fact) throw new PlayError(unknownFact(scope, name));
  return fact;
}

export function readOnly(name: string): string {
  return `${quoted(name)} follows from other facts and cannot be set. Set those instead.`;
}

export function setFact(table: Table, name: string, value: Json): void {
  const fact = requireFact(table.scenario, name);
  if (!fact.set) throw new PlayError(readOnly(name));
  const complaint = complainOf(table.scenario.names, fact.type, value, true);
  if (complaint) throw new PlayError(`${name}: ${complaint.message}`);
  fact.set(table, canonical(table, fact.type, value, false));
}

export function allFacts(table: Table): Record<string, Json> {
  const { scenario } = table;
  return Object.fromEntries(factNames(scenario).map((name) => [name, requireFact(scenario, name).get(table)]));
}

/** `set` may take its value as whatever type the fact has, since that has been checked. */
export function factFamily<T extends Table>(
  name: string,
  description: string,
  type: FactType,
  get: FactFamily<T>['get'],
  set?: (table: T, value: never, ...ids: string[]) => void,
): FactFamily<T> {
  return { name, description, type, get, set };
}

/** A fact that is one field of some part of the state. */
export function fieldFact<T extends Table, H>(
  name: string,
  description: string,
  type: FactType,
  holder: (table: T, id: string) => H,
  field: keyof H,
): FactFamily<T> {
  return {
    name,
    description,
    type,
    get: (table, id = '') => holder(table, id)[field] as Json,
    set: (table, value, id = '') => {
      holder(table, id)[field] = value as H[keyof H];
    },
  };
}

const ABOUT_QUESTIONS = {
  reading: 'It depends on what effects allow, so an effect cannot depend on it. Use `during`.',
};
const stateOf = (table: Table): Table['state'] => table.state;

/** Each game adds `turn`, since only it knows what a fresh turn is. */
export const coreFacts: FactFamily[] = [
  fieldFact('turn-number', 'Turns begun so far.', count(undefined, 1), stateOf, 'turnNumber'),
  fieldFact('round', 'Times that the first player has begun a turn.', count(undefined, 1), stateOf, 'round'),
  {
    name: 'outcome',
    description: '`playing`, `won`, `lost`, `drawn` or `abandoned`.',
    type: idOf('outcome'),
    get: ({ state }) => state.outcome,
  },
  {
    name: 'reason',
    description: 'The id of the goal that ended the game, or `none`.',
    type: idOf('goal', true),
    get: ({ state }) => state.reason,
  },
  { name: 'winners', description: 'Who won.', type: idsOf('player'), get: ({ state }) => state.winners },
  {
    name: 'question',
    offLimits: ABOUT_QUESTIONS,
    description: 'The id of the pending decision, or `none` once the game is over.',
    type: { kind: 'text' },
    get: (table) => pendingDecision(table)?.id ?? 'none',
  },
  {
    name: 'deciding',
    offLimits: ABOUT_QUESTIONS,
    description: 'Who must decide now.',
    type: idsOf('player'),
    get: (table) => pendingDecision(table)?.players ?? [],
  },
  fieldFact('dice', 'The next rolls, queued.', { kind: 'list', of: count(1000, 1), ordered: true }, stateOf, 'dice'),
];
