// What a word names. A fact such as `whale.at`, or a use such as `red/tilt/retakes`, names several things.
import { alsoAllowed } from '../content/checks/effect-names';
import { asId, kindUnder } from '../core/words';
import { wordsOf } from '../effects/scope';
import { type FactName, factNamed, kindHeldBy, typeInEffect } from './fact-names';
import { pieceKinds, sourcesOf } from './kinds';
import { child, type Range, type Word } from './nodes';
import { roleOf } from './roles';
import { type Scope, type Thing, thingDefinedBy } from './scope';
import type { Setting } from './setting';
import { isKeyedByFacts, type Slot } from './slots';

export interface Term extends Range, Thing {
  /** For a picked name, whose kind is `name`: the `as` that gave it. */
  given?: Word;
}

type Meaning = Omit<Term, 'start' | 'end'>;

const FACT_KINDS = ['fact', 'number-fact', 'pile'];

/** The kind of id that a slot takes. `fact`, `number-fact` and `pile` are names of facts. */
export function kindWanted(scope: Scope, { spot, value }: Slot): string | undefined {
  if (value && isKeyedByFacts(spot)) return 'fact';
  if (spot.fact !== undefined) return kindHeldBy(factNamed(scope, spot.setting, spot.fact)?.type);
  const kind: string | undefined = spot.schema[value ? 'x-keys' : 'x-names'];
  if (kind !== 'place-or-pile') return kind;
  return child(spot.parent?.node, 'card') ? 'pile' : 'place';
}

export function isFactKind(kind: string | undefined): boolean {
  return FACT_KINDS.includes(kind ?? '');
}

export function factIn(scope: Scope, slot: Slot): FactName | undefined {
  const { word, spot } = slot;
  return isFactKind(kindWanted(scope, slot))
    ? factNamed(scope, spot.setting, word.text, spot.name === 'Cost')
    : undefined;
}

function firstDefined(scope: Scope, kinds: string[], id: string): Thing | undefined {
  return kinds.map((kind) => ({ kind, id })).find((thing) => scope.defines(thing));
}

/** The piece whose id an ability has, having none of its own. */
function ownerOf(scope: Scope, id: string): Thing | undefined {
  const kinds = pieceKinds(scope.definition);
  const able = kinds.filter((kind) => JSON.stringify(scope.entry({ kind, id }) ?? {}).includes('"abilities":'));
  return firstDefined(scope, able, id);
}

/** `named` says whether a name that the effect gave can stand here. */
function meaningOf(scope: Scope, setting: Setting, kind: string, id: string, named: boolean): Meaning {
  if (named && typeInEffect(setting, id)) return { kind: 'name', id, given: setting.bound.get(id)?.at };
  if (kind === 'ability') return firstDefined(scope, [kind], id) ?? ownerOf(scope, id) ?? { kind, id };
  // In an effect a token names the place where it stands.
  const also = setting.effect && kind === 'place' ? ['token'] : [];
  return firstDefined(scope, [...also, ...sourcesOf(scope.definition, kind)], id) ?? { kind, id };
}

/** Only play knows the question, so this goes by what questions are about: cards, places and the game's own pieces. */
function answerMeant(scope: Scope, id: string): Thing {
  const { kinds, vocabulary } = scope.definition;
  const asked = ['card', ...Object.keys(kinds).map((key) => kindUnder(key))];
  if (Object.hasOwn(vocabulary.verbs, id)) return { kind: 'verb', id };
  if (scope.names(true).ids.get('player')?.has(id)) return { kind: 'player', id };
  return firstDefined(scope, asked, id) ?? { kind: /^\d+$/.test(id) ? 'place' : 'answer', id };
}

/** The parts are a player, a piece, and the piece's pool or ability. */
function useMeant(scope: Scope, [, piece = '', ability = '']: string[]): (Thing | undefined)[] {
  const owner = ownerOf(scope, piece);
  return [undefined, owner, firstDefined(scope, ['ability'], ability) ?? (ability === piece ? owner : undefined)];
}

function inParts({ start }: Word, parts: string[], meanings: (Meaning | undefined)[]): Term[] {
  let next = start;
  return parts.flatMap((part, index) => {
    const range = { start: next, end: next + part.length };
    const meaning = meanings[index];
    next = range.end + 1;
    return meaning ? [{ ...meaning, ...range }] : [];
  });
}

export function termsOf(scope: Scope, slot: Slot): Term[] {
  const { word, spot, value } = slot;
  const { text } = word;
  const { setting } = spot;
  const whole = (meaning: Meaning): Term[] => inParts(word, [text], [meaning]);
  // With an escape or a line break in it, the word is not letter for letter what the file holds.
  if (word.value === null || word.end - word.start !== text.length) return [];
  const defined = thingDefinedBy(slot);
  if (defined) return whole(defined);
  const role = value ? undefined : roleOf(spot);
  if (role === 'name') return whole({ kind: 'name', id: text, given: word });
  if (role === 'answer') return whole(answerMeant(scope, text));
  if (role === 'use') return inParts(word, text.split('/'), useMeant(scope, text.split('/')));
  if (role) return whole({ kind: role, id: text });
  const kind = kindWanted(scope, slot);
  if (isFactKind(kind)) {
    const parts = wordsOf(text);
    const meanings = factIn(scope, slot)?.kinds.map((each, at) =>
      each ? meaningOf(scope, setting, each, parts[at] ?? '', true) : undefined,
    );
    return inParts(word, parts, meanings ?? []);
  }
  if (kind === undefined) {
    const isName = spot.fact !== undefined && !value && typeInEffect(setting, text);
    return isName ? whole(meaningOf(scope, setting, 'name', text, true)) : [];
  }
  const naming = { definition: scope.definition, names: { ids: new Map() } };
  const named = spot.fact !== undefined || alsoAllowed(naming, kind).picked.length > 0;
  const meaning = meaningOf(scope, setting, kind, text, named);
  if (spot.fact === undefined || meaning.kind === 'name' || scope.defines(meaning)) return whole(meaning);
  // As the value of a fact, the gate reads `Big Gun` as `big-gun`.
  return whole(firstDefined(scope, sourcesOf(scope.definition, kind), asId(text)) ?? meaning);
}
