// The words that can stand in a slot: ids, picked names, facts, paths and rules.
import { alsoAllowed, eventData } from '../content/checks/effect-names';
import { isBasePack, kindOf, relativePath } from '../content/files';
import { distinct, listOf, own } from '../core/data';
import { holdsCards } from '../core/fact-types';
import { type FactFamily, factNames, kindIn } from '../core/facts';
import { EVENT } from '../effects/scope';
import { GAMES } from '../games';
import { summaryOf } from './about';
import { factNamed, typeInEffect } from './fact-names';
import type { Focus } from './focus';
import type { Library } from './library';
import { escaped } from './markdown';
import { type Role, roleOf } from './roles';
import type { Setting } from './setting';
import { isFactKind, kindWanted } from './terms';

export interface Offer {
  label: string;
  sort: 'key' | 'verb' | 'name' | 'id' | 'fact' | 'value' | 'file' | 'snippet';
  /** A few words beside it, as plain text. */
  detail?: string;
  /** Markdown. */
  about?: string;
  /** It is only the start of a name, such as `pirates.`. */
  partial?: boolean;
}

/** A family with more ids than this is offered by its first word, until that has been typed. */
const MANY = 40;

/** Picked names come first, the latest first. */
function namesInScope(setting: Setting): string[] {
  if (!setting.effect) return [];
  const data = Object.keys(eventData(setting)).map((key) => EVENT + key);
  return [...[...setting.bound.keys()].reverse(), 'you', 'here', ...data];
}

function namesOf(setting: Setting, kinds: string[]): string[] {
  return namesInScope(setting).filter((name) => {
    const type = typeInEffect(setting, name);
    return type?.kind === 'id' && kinds.includes(type.of);
  });
}

function idOffers({ scope, slot: { spot } }: Focus, kind: string): Offer[] {
  const { definition } = scope;
  const { setting } = spot;
  const names = scope.names();
  const { picked, words } = setting.effect ? alsoAllowed({ definition, names }, kind) : { picked: [], words: [] };
  const local = namesOf(setting, spot.fact === undefined ? picked : [kind, ...picked]);
  const ids = distinct([...words, ...(names.ids.get(kind) ?? [])]).filter((id) => !local.includes(id));
  return [
    ...local.map((id): Offer => ({ label: id, sort: 'name', ...summaryOf(scope, setting, 'name', id) })),
    ...ids.map((id): Offer => ({ label: id, sort: 'id', ...summaryOf(scope, setting, kind, id) })),
  ];
}

function factOffers({ scope, slot: { spot, value } }: Focus, kind: string, typed: string): Offer[] {
  const { setting } = spot;
  const use = value ? spot.name : kind;
  const changes = value !== undefined && use !== 'expect';
  const numbers = use === 'number-fact' || use === 'add' || use === 'Cost';
  const ids = new Map(scope.names().ids);
  for (const each of ['player', 'place']) {
    const local = namesOf(setting, [each]);
    // An effect seldom means one seat, so seats are offered once one has been typed.
    const fixed = [...(ids.get(each) ?? [])].filter(
      (id) => !setting.effect || each !== 'player' || typed.startsWith(`${id}.`),
    );
    ids.set(each, new Set([...local, ...fixed]));
  }
  const offersOf = (family: FactFamily): Offer[] => {
    const { type, offLimits = {}, description: about } = family;
    const barred = setting.effect && (offLimits.reading || (changes && offLimits.setting));
    if (barred || (changes && !family.set) || (use === 'pile' && !holdsCards(type))) return [];
    const endings = [
      ...(!numbers || type.kind === 'number' ? [''] : []),
      ...(type.kind === 'list' && !changes && use !== 'pile' ? ['.size'] : []),
    ];
    const [first = '', second = ''] = family.name.split('.');
    const isVast = (ids.get(kindIn(second) ?? '')?.size ?? 0) > MANY && !kindIn(first);
    if (isVast && endings.length > 0 && !typed.startsWith(`${first}.`)) {
      return [{ label: `${first}.`, sort: 'fact', about, partial: true }];
    }
    return factNames({ game: scope.definition.game, names: { ids } }, [family]).flatMap((name) =>
      endings.map((ending): Offer => {
        const label = (use === 'Cost' ? name.replace(/^you\./, '') : name) + ending;
        return { label, sort: 'fact', about: ending ? `Its length. ${about}` : about };
      }),
    );
  };
  const local = namesInScope(setting).filter((name) => {
    const type = typeInEffect(setting, name)?.kind;
    const changeable = name.startsWith(EVENT) && setting.event?.before && type !== 'id' && type !== 'text';
    return use !== 'pile' && (!numbers || type === 'number') && (!changes || changeable);
  });
  const facts = scope.definition.game.facts.flatMap(offersOf);
  const isYours = ({ label }: Offer): boolean => label.startsWith('you.');
  return [
    ...local.map((id): Offer => ({ label: id, sort: 'name', ...summaryOf(scope, setting, 'name', id) })),
    ...facts.filter(isYours),
    ...facts.filter((offer) => !isYours(offer)),
  ];
}

function plain(words: unknown[]): Offer[] {
  return words.map((word) => ({ label: String(word), sort: 'value' }));
}

function roleOffers(library: Library, focus: Focus, role: Role): Offer[] {
  const { tree, scope } = focus;
  if (role === 'pack' || role === 'scenario') {
    return library.paths
      .filter((path) => kindOf(path) === role && path !== tree.file && !isBasePack(path))
      .map((path) => ({ label: relativePath(tree.file, path), sort: 'file' }));
  }
  if (role === 'rule') {
    const rules = [...library.rulesOf(scope.definition.game.id)];
    return rules.map(([label, text]) => ({ label, sort: 'value', detail: text, about: escaped(text) }));
  }
  if (role === 'tag') {
    const cards = Object.keys(scope.table('cards'));
    return plain(distinct(cards.flatMap((id) => listOf(scope.entry({ kind: 'card', id })?.tags))));
  }
  if (role !== 'answer') return [];
  return [...plain(['yes']), ...['player', 'verb', 'card', 'place'].flatMap((kind) => idOffers(focus, kind))];
}

/** For a key, only where keys are ids or facts. */
export function offersFor(library: Library, focus: Focus, typed: string): Offer[] {
  const { scope, slot } = focus;
  const { spot, value } = slot;
  const kind = kindWanted(scope, slot);
  if (kind && isFactKind(kind)) return factOffers(focus, kind, typed);
  const type = spot.fact === undefined ? undefined : factNamed(scope, spot.setting, spot.fact)?.type;
  const ids = kind ? idOffers(focus, kind) : [];
  if (value) return ids;
  const role = roleOf(spot);
  const isFlag = type ? type.kind === 'flag' : spot.schema.type === 'boolean';
  const ownMoment = own({ Ability: 'activated', Play: 'drawn' }, spot.parent?.name ?? '');
  return [
    ...plain(ownMoment && spot.key === 'when' ? [ownMoment] : []),
    ...ids,
    ...(role ? roleOffers(library, focus, role) : []),
    ...plain(spot.key === 'game' && spot.schema.enum ? [...GAMES.keys()] : (spot.schema.enum ?? [])),
    ...plain(isFlag ? [true, false] : []),
    ...plain(type?.kind === 'id' && type.orNone ? ['none'] : []),
  ];
}
